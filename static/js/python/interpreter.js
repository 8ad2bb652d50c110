/**
 * Stands in for pyodide.mjs: pyscript.toml names this file, and PyScript imports it in the worker before
 * it does anything else there. That is the one moment to fit the worker to the device and the site.
 */

import { appFile, runtimeFile } from "../site.js";
import { unpacked } from "./archives.js";
import { download } from "./downloads.js";
import { standInForIndexedDb } from "./no-indexeddb.js";
import { acceptAnyMediaType, isWebKit, refuseGarbageCollection } from "./webassembly.js";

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
    [appFile("app.pack")]: download(appFile("app.pack")),
  });
  try {
    const [loader, { default: createPyodideModule }] = await Promise.all([
      import(`${indexURL}pyodide.mjs`),
      import(`${indexURL}pyodide.asm.mjs`),
    ]);
    return await loader.loadPyodide({ ...options, indexURL, createPyodideModule });
  } catch (error) {
    reportError(error); // PyScript would only log it, and the page should be able to name it.
    throw error;
  }
}

/**
 * So that the large files come all at once, and can be counted. Pyodide and PyScript take them only
 * from addresses, one after another.
 * @param {Record<string, Promise<Response>>} responses
 */
function answerInAdvance(responses) {
  const { fetch } = globalThis;
  globalThis.fetch = (address, options) => responses[String(address)] ?? fetch(address, options);
}
