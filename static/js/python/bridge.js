/** The line to Python, which runs in a PyScript worker. py/worker.py is its other end. */

import { state, update } from "../state.js";

/**
 * @typedef {object} PyScriptFields
 * @property {Promise<unknown>} ready
 * @property {Record<"call" | "set_site", (...args: unknown[]) => Promise<string>>} sync
 * @typedef {Worker & PyScriptFields} PythonWorker
 * @typedef {(stage: "start" | "worker", cause: unknown) => void} FailureListener
 */

const PYSCRIPT = "../../../runtime/pyscript/core.js";
const START_SECONDS = 120;
const SILENT_SECONDS = 30;

/** @type {PythonWorker | null} */
let worker = null;
/** @type {(cause: unknown) => void} */
let fail = () => {};
let silentSeconds = 0;

/** @param {FailureListener} onFailure Told when the worker fails after it has started. */
export async function startPython(onFailure) {
  const started = await spawn();
  await new Promise((resolve, reject) => {
    started.ready.then(resolve, reject);
    started.addEventListener("error", (event) => reject(event.message));
    setTimeout(() => reject(new Error("Python did not start")), START_SECONDS * 1000);
  });
  // An exception in worker.py still counts as "ready"; only a call shows that it ran.
  await started.sync.set_site(document.baseURI);

  worker = started;
  const heartbeat = setInterval(checkPulse, 1000);
  fail = (cause) => {
    clearInterval(heartbeat);
    started.terminate();
    worker = null;
    onFailure(state.kind ? "worker" : "start", cause);
  };
  started.addEventListener("error", (event) => fail(event.message));
  started.addEventListener("message", (event) => receive(event.data));
}

/** @returns {Promise<PythonWorker>} */
async function spawn() {
  const { hooks } = await import(PYSCRIPT);
  // PyScript's own hook is passed to the worker as code to evaluate, which the policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  return new Promise((resolve) => {
    hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {PythonWorker} */ spawned) =>
      resolve(spawned),
    );
    const script = document.createElement("script");
    script.type = "py";
    script.src = "py/worker.py";
    script.setAttribute("config", "pyscript.toml");
    script.setAttribute("worker", "");
    document.body.append(script);
  });
}

/** Counts beats, not clock time, so that a laptop waking from sleep is not taken for a failure. */
function checkPulse() {
  silentSeconds += 1;
  if (silentSeconds === 2) {
    callSession("ping");
  } else if (silentSeconds > SILENT_SECONDS) {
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
  try {
    const result = await worker.sync.call(target, name, JSON.stringify(args), source);
    silentSeconds = 0;
    return JSON.parse(result);
  } catch (error) {
    fail(error);
    return null;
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
