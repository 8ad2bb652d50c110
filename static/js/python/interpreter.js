/**
 * Stands in for pyodide.mjs: pyscript.toml names this file, and PyScript imports it in the worker
 * before it does anything else there. That is the one moment to fit the worker to the device.
 */

import { appFile } from "../site.js";
import { standInForIndexedDb } from "./no-indexeddb.js";
import { acceptAnyMediaType, isWebKit, refuseGarbageCollection } from "./webassembly.js";

standInForIndexedDb();
acceptAnyMediaType();
if (isWebKit()) {
  refuseGarbageCollection();
}

/** @param {object} options */
export async function loadPyodide(options) {
  const { runtime } = await (await fetch(appFile("startup.json"))).json();
  const indexURL = appFile(`../${runtime}/pyodide/`);
  const pyodide = await import(`${indexURL}pyodide.mjs`);
  return reportingErrors(await pyodide.loadPyodide({ ...options, indexURL }));
}

/**
 * PyScript only logs an exception in worker.py. The page should be able to name it.
 * @param {{runPythonAsync: (...args: unknown[]) => Promise<unknown>}} interpreter
 */
function reportingErrors(interpreter) {
  const { runPythonAsync } = interpreter;
  interpreter.runPythonAsync = (...args) =>
    runPythonAsync(...args).catch((error) => {
      reportError(error);
      throw error;
    });
  return interpreter;
}
