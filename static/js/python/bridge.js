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
    callSession("ping");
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
    update({ ...JSON.parse(text), ...Object.fromEntries(buffers) });
  } else if (type === "failure") {
    fail(text);
  }
}

/**
 * Call a callback of the puzzle on show. Bad input gives null, and Python sends a notice.
 * @param {string} name
 * @param {object} [args]
 */
export function call(name, args) {
  return send(state.kind, name, args);
}

/**
 * @param {string} name
 * @param {object} [args]
 * @param {Uint8Array} [source] A file's bytes.
 */
export function callSession(name, args, source) {
  return send("session", name, args, source);
}

/**
 * @param {string} name
 * @param {object} [args]
 * @param {Uint8Array} [source]
 */
export function callShelf(name, args, source) {
  return send("shelf", name, args, source);
}

/**
 * @param {string} target
 * @param {string} name
 * @param {object} [args]
 * @param {Uint8Array} [source]
 * @returns {Promise<any>}
 */
async function send(target, name, args = {}, source = undefined) {
  if (!worker) {
    return null;
  }
  const json = JSON.stringify(args);
  const answer = worker.sync.call(target, name, json, source);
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
 * @param {string} name
 * @returns {(args: object) => Promise<void>}
 */
export function latestOnly(name) {
  /** @type {object | null} */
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
