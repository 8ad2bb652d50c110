/** Fetches Clang when a program first needs it, and has its worker carry out commands. */

import { appFile, COMPILER } from "../site.js";

/**
 * @typedef {[Uint8Array, string]} Output
 * @typedef {(loaded: number, total: number) => void} Progress
 */

const SITE = appFile("../");
const FOLDER = `${SITE}${COMPILER}/`;
/** The service worker answers from it too, and removes it with the rest. */
const CACHE = `ashiato ${SITE} compiler`;
const CONTENTS = "contents.json";
const FOR_CPP = "clang/cpp.tar.pack";

/** @type {{worker: Promise<Worker>, hasCpp: boolean, stopping: AbortController} | null} */
let started = null;

/** @type {Record<string, Blob>} */
let scripts = {};

/** @param {string} name Of a script, once the compiler has started. */
export function compilerText(name) {
  return scripts[name].text();
}

/**
 * Rejects if it cannot be had.
 * @param {boolean} needsCpp
 * @param {Progress} tell
 */
export async function startCompiler(needsCpp, tell) {
  if (!started || (needsCpp && !started.hasCpp)) {
    stopCompiler();
    const stopping = new AbortController();
    started = { worker: startWorker(needsCpp, tell, stopping.signal), hasCpp: needsCpp, stopping };
  }
  const own = started;
  const worker = await own.worker.catch((error) => {
    started = started === own ? null : started;
    throw error;
  });
  return (/** @type {unknown} */ command) => /** @type {Promise<Output>} */ (ask(worker, command));
}

/** For one that is busy. Starting it again takes seconds. */
export function stopCompiler() {
  started?.stopping.abort();
  started = null;
}

/**
 * @param {boolean} needsCpp
 * @param {Progress} tell
 * @param {AbortSignal} signal
 */
async function startWorker(needsCpp, tell, signal) {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const files = await fetchFiles(needsCpp, tell, signal, cache);
  signal.throwIfAborted();
  // eslint-disable-next-line baseline/use-baseline -- the oldest browsers have it
  const worker = new Worker(appFile("static/js/code/in-the-compiler.js"), { type: "module" });
  signal.addEventListener("abort", () => {
    worker.terminate();
    worker.dispatchEvent(new Event("error"));
  });
  tell(1, 1);
  await ask(worker, { bundle: `${FOLDER}clang/bundle.js`, files });
  scripts = Object.fromEntries(Object.entries(files).filter(([name]) => name.endsWith(".js")));
  // Only now is it certain that no filter's page has come in a file's place.
  await (cache && keep(cache, files).catch(() => {})); // The disk may be full.
  return worker;
}

/**
 * @param {boolean} needsCpp
 * @param {Progress} tell
 * @param {AbortSignal} signal
 * @param {Cache} [cache]
 */
async function fetchFiles(needsCpp, tell, signal, cache) {
  const kept = async (/** @type {string} */ name) => (await cache?.match(FOLDER + name))?.blob();
  const contents = (await kept(CONTENTS)) ?? (await download(FOLDER + CONTENTS, () => {}, signal));
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(await contents.text());
  const names = Object.keys(sizes).filter((name) => needsCpp || name !== FOR_CPP);
  const blobs = await Promise.all(names.map(kept));
  const total = names.reduce((sum, name, index) => sum + (blobs[index] ? 0 : sizes[name]), 0);
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => {
    loaded += bytes;
    tell(loaded, total);
  };
  /** @type {Record<string, Blob>} */
  const files = { [CONTENTS]: contents };
  await Promise.all(
    names.map(async (name, index) => {
      files[name] = blobs[index] ?? (await download(FOLDER + name, count, signal));
    }),
  );
  return files;
}

/**
 * @param {string} url
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function download(url, count, signal) {
  const { ok, status, body, headers } = await fetch(url, { signal });
  if (!ok) {
    throw new Error(`${url}: HTTP ${status}`);
  }
  const counting = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(counting), { headers }).blob();
}

/**
 * In place of an earlier release's.
 * @param {Cache} cache
 * @param {Record<string, Blob>} files
 */
async function keep(cache, files) {
  const earlier = (await cache.keys()).filter(({ url }) => !url.startsWith(FOLDER));
  await Promise.all(earlier.map((request) => cache.delete(request)));
  for (const [name, blob] of Object.entries(files)) {
    if (!(await cache.match(FOLDER + name))) {
      await cache.put(FOLDER + name, new Response(blob));
    }
  }
}

/**
 * @param {Worker} worker
 * @param {unknown} message
 */
function ask(worker, message) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error("Clang has failed")));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error("Clang has stopped"));
    };
    worker.postMessage(message);
  });
}
