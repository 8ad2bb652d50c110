/**
 * The box in which a learner's program runs. A link can carry a program, so it may be a stranger's.
 *
 * It is a worker made from a data: address, which has no origin and so no storage or cache. Its
 * frame's policy allows no request, so the page hands it Python's files. Removing the frame ends it.
 */

import { make } from "../dom.js";
import { appFile } from "../site.js";
import { fetchParts, fetchPartsForRunning } from "./box-parts.js";
import { startCompiler, stopCompiler } from "./compiler.js";

/**
 * @typedef {"Crashed" | "Stuck" | "NoCompiler" | "SlowCompiler"} Cause
 * @typedef {import("./compiler.js").Progress} Progress
 */

const START_SECONDS = 120;
/** Added to each message's length, so that a flood of empty ones reaches the limit too. */
const CHARACTERS_PER_MESSAGE = 500;

export class Box {
  isClosed = false;
  #frame = make("iframe", "");
  /** @type {Worker | null} */
  #worker = null;
  /** Told of each message, and with nothing of the box's end. @type {(message?: unknown) => void} */
  #listener = () => {};

  #isCompiling = false;

  /** @param {string} runner The function of Python's that serves the language. */
  constructor(runner) {
    this.runner = runner;
    /** Whether it has started. */
    this.ready = this.#start().catch(() => false);
    this.ready.then((isReady) => isReady || this.close());
  }

  async #start() {
    const [window, { main, modules, files }] = await Promise.all([this.#openFrame(), fetchParts()]);
    if (this.isClosed) {
      return false;
    }
    const worker = new window.Worker(main, { type: "module" });
    this.#worker = worker;
    worker.addEventListener("message", ({ data }) => this.#listener(data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.close();
    });
    worker.postMessage({ runner: this.runner, modules, files }, Object.values(files));
    const timer = setTimeout(() => this.close(), START_SECONDS * 1000);
    const answer = await new Promise((resolve) => {
      this.#listener = resolve;
    });
    clearTimeout(timer);
    this.#beIdle();
    return answer === true;
  }

  async #openFrame() {
    const frame = Object.assign(this.#frame, { hidden: true });
    frame.src = appFile("static/js/code/box.html");
    await new Promise((resolve) =>
      document.body.appendChild(frame).addEventListener("load", resolve),
    );
    // A host's page for what it lacks would have no policy.
    if (frame.contentDocument?.documentElement.id !== "box") {
      throw new Error("The frame is not the box");
    }
    return /** @type {typeof globalThis} */ (/** @type {unknown} */ (frame.contentWindow));
  }

  /**
   * @param {py.RunRequest} request
   * @param {(batch: string) => void} hear
   * @param {Progress} tell Of the compiler's download, which is complete while it compiles.
   * @returns {Promise<Cause>} Why it is over, unless its last batch has said so.
   */
  run(request, hear, tell) {
    return new Promise((resolve) => {
      let [silentSeconds, characters] = [0, 0];
      const end = (/** @type {Cause} */ cause, isFit = false) => {
        clearInterval(clock);
        this.#beIdle();
        resolve(cause);
        isFit || this.close();
      };
      // It counts beats, so that a laptop waking from sleep is not taken for a slow program.
      const clock = setInterval(() => {
        silentSeconds += this.#isCompiling ? 0 : 1;
        if (silentSeconds > request.most_silent_seconds) {
          end("Stuck");
        }
      }, 1000);
      this.#listener = (message) => {
        if (Array.isArray(message) && !this.#isCompiling) {
          this.#compile(message, request, tell).then((cause) => cause && end(cause));
          return;
        }
        if (typeof message !== "string") {
          end("Crashed", message === true);
          return;
        }
        silentSeconds = 0;
        characters += message.length + CHARACTERS_PER_MESSAGE;
        if (characters > request.most_characters) {
          end("Crashed");
        } else if (message) {
          hear(message);
        }
      };
      this.#worker?.postMessage(JSON.stringify(request));
    });
  }

  /**
   * @param {any[]} command See building.py.
   * @param {py.RunRequest} request
   * @param {Progress} tell
   * @returns {Promise<Cause | null>}
   */
  async #compile(command, request, tell) {
    let [timer, isLate] = [0, false];
    const giveUp = () => {
      isLate = true;
      stopCompiler();
    };
    this.#isCompiling = true;
    try {
      const carryOut = await startCompiler(command[0][0] === "clang++", tell);
      tell(1, 1);
      timer = setTimeout(giveUp, request.most_compiling_seconds * 1000);
      const output = await carryOut(command);
      this.#worker?.postMessage({ output, modules: await fetchPartsForRunning() });
      return null;
    } catch {
      return isLate ? "SlowCompiler" : "NoCompiler";
    } finally {
      clearTimeout(timer);
      this.#isCompiling = false;
    }
  }

  /** Between runs it has no business to say anything. */
  #beIdle() {
    this.#listener = () => this.close();
  }

  close() {
    if (!this.isClosed) {
      this.isClosed = true;
      if (this.#isCompiling) {
        stopCompiler();
      }
      this.#worker?.terminate();
      this.#frame.remove();
      this.#listener();
    }
  }
}
