/** The line to Python, which runs in a PyScript worker. py/worker.py is its other end. */

import { state, update } from "../state.js";

/** @typedef {import("./launch.js").PythonWorker} PythonWorker */

const SILENT_SECONDS = 8;
/** Reading a file is the one long piece of work that is not done in slices. */
const SILENT_SECONDS_WHILE_READING = 90;
const LARGE_CALL_BYTES = 20_000;

/** @type {PythonWorker | null} */
let worker = null;
/** @type {(cause: unknown) => void} */
let fail = () => {};
let silentSeconds = 0;
/** A dead worker settles no call, so each can be given up. @type {Set<{giveUp: () => void, size: number}>} */
const pending = new Set();

/**
 * @param {PythonWorker} started
 * @param {(cause: unknown) => void} onLost Told once, after the worker has been ended.
 */
export function connect(started, onLost) {
  worker = started;
  silentSeconds = 0;
  const heartbeat = setInterval(checkPulse, 1000);
  fail = (cause) => {
    fail = () => {};
    clearInterval(heartbeat);
    started.terminate();
    worker = null;
    update({ is_fetching: false });
    for (const { giveUp } of pending) {
      giveUp();
    }
    onLost(cause);
  };
  started.addEventListener("error", (event) => fail(event.message));
  started.addEventListener("message", (event) => receive(event.data));
}

/** Counts beats, not clock time, so that a laptop waking from sleep is not taken for a failure. */
function checkPulse() {
  silentSeconds += 1;
  const isReading = [...pending].some(({ size }) => size > LARGE_CALL_BYTES);
  if (silentSeconds === 2) {
    call("ping", {});
  } else if (silentSeconds > (isReading ? SILENT_SECONDS_WHILE_READING : SILENT_SECONDS)) {
    fail(new Error("The worker stopped answering"));
  }
}

/** @param {unknown} message */
function receive(message) {
  if (!Array.isArray(message)) {
    return;
  }
  silentSeconds = 0;
  const [type, text, buffers] = message;
  if (type === "update") {
    const changes = JSON.parse(text);
    if (changes.scene) {
      const before = "kind" in changes ? {} : state.scene;
      changes.scene = { ...before, ...changes.scene, ...Object.fromEntries(buffers) };
    }
    update(changes);
  } else if (type === "fetching") {
    // The worker is deaf until its download has ended, or timed out.
    silentSeconds = text === "begun" ? -SILENT_SECONDS_WHILE_READING : 0;
    update({ is_fetching: text === "begun" });
  } else if (type === "failure") {
    fail(text);
  }
}

/** So that nothing has to wait for them, and a lost connection does no harm. */
export async function fetchLateModules() {
  await worker?.sync.fetch_early("later.zip");
  await worker?.sync.fetch_early("libraries.zip");
}

/**
 * Call a callback. Bad input gives null, and Python sends a notice.
 * @template {keyof py.Calls} Name
 * @param {Name} name
 * @param {py.Calls[Name]["arguments"]} args
 */
export function call(name, args) {
  return /** @type {Promise<py.Calls[Name]["result"] | null>} */ (callByName(name, args));
}

/**
 * For a name that Python gave, or that stands in the HTML.
 * @param {string} name
 * @param {object} args Only the one called "source" may be bytes.
 * @returns {Promise<unknown>}
 */
export async function callByName(name, args) {
  if (!worker) {
    return null;
  }
  const source = "source" in args && args.source instanceof Uint8Array ? args.source : undefined;
  const json = JSON.stringify(source ? { ...args, source: undefined } : args);
  const answer = worker.sync.call(state.kind ?? "", name, json, source);
  const entry = { giveUp: () => {}, size: json.length + (source?.length ?? 0) };
  pending.add(entry);
  try {
    /** @type {string} */
    const result = await new Promise((resolve, reject) => {
      entry.giveUp = () => resolve("null");
      answer.then(resolve, reject);
    });
    silentSeconds = 0;
    return JSON.parse(result);
  } catch (error) {
    fail(error);
    return null;
  } finally {
    pending.delete(entry);
  }
}

/**
 * For calls that may come faster than Python answers: while one is under way, only the newest of
 * the others is kept.
 * @template {keyof py.Calls} Name
 * @param {Name} name
 * @returns {(args: py.Calls[Name]["arguments"]) => Promise<void>}
 */
export function latestOnly(name) {
  /** @type {py.Calls[Name]["arguments"] | null} */
  let waiting = null;
  let isBusy = false;
  return async (args) => {
    waiting = args;
    while (waiting && !isBusy) {
      const next = waiting;
      waiting = null;
      isBusy = true;
      await call(name, next);
      isBusy = false;
    }
  };
}
