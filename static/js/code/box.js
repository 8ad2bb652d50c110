/**
 * The box in which a learner's program runs. A link can carry a program, so it may be a stranger's.
 *
 * It is a worker made from a data: address, which has no origin and so no storage or cache. Its
 * frame's policy allows no request, so the page hands it Python's files. Removing the frame ends it.
 */

import { make } from "../dom.js";
import { unpacked } from "../python/archives.js";
import { appFile, runtimeFile } from "../site.js";

/** @typedef {"Crashed" | "Stuck"} Cause */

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

  constructor() {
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
    worker.postMessage({ modules, files }, Object.values(files));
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
   * @returns {Promise<Cause>} Why it is over, unless its last batch has said so.
   */
  run(request, hear) {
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
        silentSeconds += 1;
        if (silentSeconds > request.most_silent_seconds) {
          end("Stuck");
        }
      }, 1000);
      this.#listener = (message) => {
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

  /** Between runs it has no business to say anything. */
  #beIdle() {
    this.#listener = () => this.close();
  }

  close() {
    if (!this.isClosed) {
      this.isClosed = true;
      this.#worker?.terminate();
      this.#frame.remove();
      this.#listener();
    }
  }
}

async function fetchParts() {
  const [main, webassembly, loader, emscripten, ...contents] = await Promise.all([
    asModule(appFile("static/js/code/in-the-box.js")),
    asModule(appFile("static/js/python/webassembly.js")),
    asModule(runtimeFile("pyodide/pyodide.mjs")),
    asModule(runtimeFile("pyodide/pyodide.asm.mjs")),
    asFile(runtimeFile("pyodide/pyodide.asm.wasm")),
    asFile(runtimeFile("pyodide/pyodide-lock.json")),
    asZip(runtimeFile("stdlib.pack"), "python_stdlib.zip"),
    asFile(runtimeFile("libraries.zip")),
    asFile(runtimeFile("rest_of_stdlib.zip")),
    asZip(appFile("app.pack"), "app.zip"),
    asFile(appFile("later.zip")),
  ]);
  const modules = { webassembly, loader, emscripten };
  return { main, modules, files: Object.fromEntries(contents) };
}

/** @param {string} path */
async function asModule(path) {
  return `data:text/javascript,${encodeURIComponent(await (await get(path)).text())}`;
}

/**
 * @param {string} path
 * @returns {Promise<[string, ArrayBuffer]>}
 */
async function asFile(path) {
  return [path.slice(path.lastIndexOf("/") + 1), await (await get(path)).arrayBuffer()];
}

/**
 * @param {string} path
 * @param {string} name
 * @returns {Promise<[string, ArrayBuffer]>}
 */
async function asZip(path, name) {
  return [name, await unpacked(await get(path)).arrayBuffer()];
}

/** @param {string} path */
async function get(path) {
  const response = await fetch(path);
  if (!response.ok) {
    throw new Error(`${path}: HTTP ${response.status}`);
  }
  return response;
}
