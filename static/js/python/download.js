/**
 * Fetches the runtime into the browser's cache before the worker asks for it. That gives real
 * progress, and names a missing file, on which Pyodide would wait for ever.
 */

import { appFile } from "../site.js";

const STALL_MILLISECONDS = 45_000;

/**
 * @param {(loaded: number, total: number) => void} report Takes bytes.
 * @returns {Promise<{pyscript: any, runtime: string}>} PyScript's module, and the runtime's address.
 */
export async function downloadRuntime(report) {
  const stall = new AbortController();
  let timer = 0;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new Error("The download stalled")), STALL_MILLISECONDS);
  };

  try {
    expectMore();
    const startup = await get(appFile("startup.json"), stall.signal);
    /** @type {{runtime: string, downloads: Record<string, number>}} */
    const { runtime, downloads } = await startup.json();
    const total = Object.values(downloads).reduce((sum, size) => sum + size);
    let loaded = 0;
    const count = (/** @type {Uint8Array} */ chunk) => {
      loaded += chunk.length;
      expectMore();
      report(loaded, total);
    };
    const [pyscript] = await Promise.all([
      import(appFile(`../${runtime}/pyscript/core.js`)),
      ...Object.keys(downloads).map(async (name) => {
        const response = await get(name, stall.signal);
        await response.body?.pipeTo(new WritableStream({ write: count }));
      }),
    ]);
    return { pyscript, runtime: appFile(`../${runtime}/`) };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 */
async function get(name, signal) {
  const response = await fetch(name, { signal });
  if (!response.ok) {
    throw new Error(`${name}: HTTP ${response.status}`);
  }
  return response;
}
