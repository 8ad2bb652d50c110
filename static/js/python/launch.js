/**
 * Starts PyScript workers. The page loads this small module ahead of the rest, so that the first
 * worker is on its way while the others load.
 */

import { appFile } from "../site.js";
import { update } from "../state.js";
import { downloadRuntime } from "./download.js";

/**
 * @typedef {object} PyScriptFields
 * @property {Promise<unknown>} ready
 * @property {Record<"call" | "set_site" | "fetch_early", (...args: unknown[]) => Promise<string>>} sync
 * @typedef {Worker & PyScriptFields} PythonWorker
 */

const START_SECONDS = 120;

const downloaded = downloadRuntime((loaded, total) => update({ download: { loaded, total } }));

export const firstWorker = launch();
firstWorker.catch(() => {}); // The page reports a failure, once it is there to do so.

/** @returns {Promise<PythonWorker>} */
export async function launch() {
  const worker = await spawn();
  await new Promise((resolve, reject) => {
    worker.ready.then(resolve, reject);
    worker.addEventListener("error", (event) => reject(event.message));
    setTimeout(() => reject(new Error("Python did not start")), START_SECONDS * 1000);
  });
  // An exception in worker.py still counts as "ready"; only a call shows that it ran.
  await worker.sync.set_site(appFile(""), (await downloaded).runtime);
  return worker;
}

/** @returns {Promise<PythonWorker>} */
async function spawn() {
  const { hooks } = (await downloaded).pyscript;
  // PyScript's own hook is passed to the worker as code to evaluate, which the policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  return new Promise((resolve) => {
    hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {PythonWorker} */ spawned) =>
      resolve(spawned),
    );
    document.querySelector("script[type=py]")?.remove();
    const script = document.createElement("script");
    script.type = "py";
    script.src = appFile("py/worker.py");
    script.setAttribute("config", appFile("pyscript.toml"));
    script.setAttribute("worker", "");
    document.head.append(script);
  });
}
