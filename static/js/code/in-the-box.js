/**
 * The box's worker. Its first message has Python's files, and each later one a program to run. It
 * posts batches of changes as text, and then true if it is fit for more.
 */

const FILES = "https://box.invalid/";
/** Far more could cost a tablet its tab, and the page with it. */
const MOST_MEMORY_BYTES = 2 ** 30;
const WASM_PAGE_BYTES = 2 ** 16;

/** @type {(request: string, post: (batch: string) => void) => void} */
let run;

addEventListener("message", async ({ data }) => {
  try {
    if (typeof data === "string") {
      run(data, (batch) => postMessage(batch));
    } else {
      run = await startPython(data);
    }
    postMessage(true);
  } catch {
    postMessage(false);
  }
});

/** @param {{modules: Record<string, string>, files: Record<string, ArrayBuffer>}} parts */
async function startPython({ modules, files }) {
  const { isWebKit, refuseGarbageCollection } = await import(modules.webassembly);
  if (isWebKit()) {
    refuseGarbageCollection();
  }
  limitMemory();
  const { fetch } = globalThis;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) =>
    new Response(files[String(url).replace(FILES, "")], { headers });

  const pyodide = await (await import(modules.loader)).loadPyodide({
    indexURL: FILES,
    createPyodideModule: (await import(modules.emscripten)).default,
    // The walls hold without this, but a program has no use for JavaScript.
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
    stdout: () => {},
    stderr: () => {},
  });
  globalThis.fetch = fetch;
  for (const name of ["app.zip", "later.zip", "libraries.zip", "rest_of_stdlib.zip"]) {
    pyodide.FS.writeFile(`/lib/${name}`, new Uint8Array(files[name]));
  }
  pyodide.runPython(`
    import sys
    sys.path.insert(1, "/lib/app.zip")
    from ashiato.core.loading.late_modules import find_late_modules
    find_late_modules("/lib/{}".format)
  `);
  return pyodide.pyimport("ashiato.programs.languages.python.box").start();
}

/** Python then raises MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MOST_MEMORY_BYTES) {
      throw new RangeError("The box is full");
    }
    return grow.call(this, pages);
  };
}

export {};
