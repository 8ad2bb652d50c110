/**
 * Stands in for pyodide.mjs: launch.js names this file, and PyScript imports it in the worker before
 * it does anything else there. That is the one moment to fit the worker to the device and the site.
 */

import { appFile, runtimeFile } from "../site.js";
import { unpacked } from "./archives.js";
import { download } from "./downloads.js";
import { standInForIndexedDb } from "./no-indexeddb.js";
import { acceptAnyMediaType, isWebKit, refuseGarbageCollection } from "./webassembly.js";

const PYSCRIPTS_OWN_SET_UP = "import pyscript as _pyscript";

standInForIndexedDb();
acceptAnyMediaType();
if (isWebKit()) {
  refuseGarbageCollection();
}

/** @param {object} options */
export async function loadPyodide(options) {
  const indexURL = runtimeFile("pyodide/");
  answerInAdvance({
    [`${indexURL}pyodide.asm.wasm`]: download(`${indexURL}pyodide.asm.wasm`),
    [`${indexURL}python_stdlib.zip`]: download(runtimeFile("stdlib.pack")).then(unpacked),
  });
  const app = download(appFile("app.pack")).then((pack) => unpacked(pack).arrayBuffer());
  try {
    const [loader, { default: createPyodideModule }] = await Promise.all([
      import(`${indexURL}pyodide.mjs`),
      import(`${indexURL}pyodide.asm.mjs`),
    ]);
    const pyodide = await loader.loadPyodide({ ...options, indexURL, createPyodideModule });
    pyodide.FS.writeFile("app.zip", new Uint8Array(await app));
    return forTheWorker(pyodide);
  } catch (error) {
    return report(error);
  }
}

/**
 * Pyodide takes its files only from addresses, and the page's policy allows no blob's.
 * @param {Record<string, Promise<Response>>} responses
 */
function answerInAdvance(responses) {
  const { fetch } = globalThis;
  globalThis.fetch = (address, options) => responses[String(address)] ?? fetch(address, options);
}

/**
 * PyScript first unpacks and imports its Python package, which takes a tenth of the start.
 * worker.py uses none of it.
 * @param {{runPythonAsync: (code: string, ...more: unknown[]) => Promise<unknown>}} interpreter
 */
function forTheWorker(interpreter) {
  const { runPythonAsync } = interpreter;
  interpreter.runPythonAsync = async (code, ...more) =>
    code.includes(PYSCRIPTS_OWN_SET_UP) ? undefined : runPythonAsync(code, ...more).catch(report);
  return interpreter;
}

/**
 * PyScript would only log it. The page should be able to name it.
 * @param {unknown} error
 * @returns {never}
 */
function report(error) {
  reportError(error);
  throw error;
}
