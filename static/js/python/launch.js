/**
 * Starts PyScript workers. The page loads this small module ahead of the rest, so that the first
 * worker is on its way while the others load.
 */

import { appFile, runtimeFile } from "../site.js";
import { update, watch } from "../state.js";

/**
 * @typedef {object} PyScriptFields
 * @property {Promise<unknown>} ready
 * @property {Record<"call" | "set_site" | "fetch_early", (...args: unknown[]) => Promise<string>>} sync
 * @typedef {Worker & PyScriptFields} PythonWorker
 */

/** Counted from the last news of the download. */
const START_SECONDS = 120;

export const firstWorker = launch();
/** Settles once its downloads have begun, or it has failed. The page reports that later. */
export const isUnderWay = new Promise((resolve) => {
  watch(["downloaded"], () => resolve(null));
  firstWorker.catch(resolve);
});

export async function launch() {
  return start(await spawn());
}

/** @param {PythonWorker} worker */
async function start(worker) {
  let timer = 0;
  await new Promise((resolve, reject) => {
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => reject(new Error("Python did not start")), START_SECONDS * 1000);
    };
    wait();
    worker.ready.then(resolve, reject);
    worker.addEventListener("error", (event) => reject(event.message));
    worker.addEventListener("message", ({ data }) => {
      if (Array.isArray(data) && data[0] === "download") {
        wait();
        update({ downloaded: data[1] });
      }
    });
  });
  await worker.sync.set_site(appFile(""), runtimeFile(""));
  return worker;
}

/** @returns {Promise<PythonWorker>} */
async function spawn() {
  const { hooks } = await import(runtimeFile("pyscript/core.js"));
  // PyScript's own hook is passed to the worker as code to evaluate, which the policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  return new Promise((resolve) => {
    hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {PythonWorker} */ worker) =>
      resolve(worker),
    );
    // PyScript runs each such element once, so another worker takes a copy of it.
    const script = document.querySelector("script[type=py]");
    if (script && "xworker" in script) {
      script.replaceWith(script.cloneNode());
    }
  });
}
