/** The modules and files that a box is handed, since it can fetch nothing. */

import { unpacked } from "../python/archives.js";
import { appFile, runtimeFile } from "../site.js";
import { compilerText } from "./compiler.js";

export async function fetchParts() {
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

/** @type {{shim: string, running: string} | null} */
let forRunning = null;

/** For a compiled program. */
export async function fetchPartsForRunning() {
  forRunning ??= {
    shim: await asLinkedModule("index.js"),
    running: await asModule(appFile("host/running.mjs")),
  };
  return forRunning;
}

/** @param {string} path */
async function asModule(path) {
  return addressOf(await (await get(path)).text());
}

/**
 * A data: address has nothing beside it, so each of the shim's imports becomes such an address too.
 * @param {string} name
 * @returns {Promise<string>}
 */
async function asLinkedModule(name) {
  const pieces = (await compilerText(`wasi/${name}`)).split(/\.\/(\w+\.js)/);
  const linked = pieces.map((piece, index) => (index % 2 ? asLinkedModule(piece) : piece));
  return addressOf((await Promise.all(linked)).join(""));
}

/** @param {string} text */
function addressOf(text) {
  return `data:text/javascript,${encodeURIComponent(text)}`;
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
