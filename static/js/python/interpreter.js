/**
 * Stands in for pyodide.mjs: pyscript.toml names this file, and PyScript imports it in the worker
 * before it does anything else there. That is the one moment to fit the worker to the device.
 */

import { appFile } from "../site.js";
import { unpacked } from "./archives.js";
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
  const app = fetch(appFile("app.pack")).then((response) => unpacked(response).arrayBuffer());
  standInForStandardLibrary(fetch(appFile(`../${runtime}/stdlib.pack`)).then(unpacked));
  const loader = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await loader.loadPyodide({ ...options, indexURL });
  pyodide.FS.writeFile("app.zip", new Uint8Array(await app));
  return reportingErrors(pyodide);
}

/**
 * Pyodide takes it only from an address, and the page's policy allows no blob's.
 * @param {Promise<Response>} zip
 */
function standInForStandardLibrary(zip) {
  const { fetch } = globalThis;
  globalThis.fetch = (address, options) =>
    String(address).endsWith("/python_stdlib.zip") ? zip : fetch(address, options);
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
