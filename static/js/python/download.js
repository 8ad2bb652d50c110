/**
 * Fetches the runtime into the browser's cache before the worker asks for it. That gives real
 * progress, and names a missing file, on which Pyodide would wait for ever.
 */

const STALL_MILLISECONDS = 45_000;

/** @param {(loaded: number, total: number) => void} report Takes bytes. */
export async function downloadRuntime(report) {
  const stall = new AbortController();
  let timer = 0;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new Error("The download stalled")), STALL_MILLISECONDS);
  };

  try {
    expectMore();
    /** @type {{files: Record<string, number>, startup: string[]}} */
    const site = await (await get("site.json", stall.signal, "no-cache")).json();
    const total = site.startup.reduce((sum, name) => sum + site.files[name], 0);
    let loaded = 0;
    const count = (/** @type {Uint8Array} */ chunk) => {
      loaded += chunk.length;
      expectMore();
      report(loaded, total);
    };
    await Promise.all(
      site.startup.map(async (name) => {
        const response = await get(name, stall.signal, "default");
        await response.body?.pipeTo(new WritableStream({ write: count }));
      }),
    );
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 * @param {RequestCache} cache
 */
async function get(name, signal, cache) {
  const response = await fetch(name, { signal, cache });
  if (!response.ok) {
    throw new Error(`${name}: HTTP ${response.status}`);
  }
  return response;
}
