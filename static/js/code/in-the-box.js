/**
 * The box's worker. Its first message has Python's files, and each later one a program to run. It
 * posts batches of changes as text, and then true if it is fit for more. For a compiled language it
 * first posts commands for the compiler, each of which is answered with its output.
 */

const FILES = "https://box.invalid/";
/** Far more could cost a tablet its tab, and the page with it. */
const MOST_MEMORY_BYTES = 2 ** 30;
const WASM_PAGE_BYTES = 2 ** 16;

/** @type {(request: string, ...tools: Function[]) => Generator<string> | undefined} */
let run;
/** The run that waits for the compiler. @type {Generator<string> | undefined} */
let waiting;
/** @type {(given: string, hear: (log: Uint8Array) => void) => void} */
let execute;

addEventListener("message", async ({ data }) => {
  try {
    let command;
    if (typeof data === "string") {
      /** @type {typeof execute} */
      const executeLatest = (given, hear) => execute(given, hear);
      waiting = run(data, (/** @type {string} */ batch) => postMessage(batch), executeLatest);
      command = waiting?.next().value;
    } else if (data.output) {
      execute = await executorOf(data.output[0], data.modules);
      command = waiting?.next(data.output).value;
    } else {
      run = await startPython(data);
    }
    postMessage(command ? JSON.parse(command) : true);
  } catch {
    postMessage(false);
  }
});

/**
 * @param {Uint8Array<ArrayBuffer>} content What the compiler has made last, which in the end is the program.
 * @param {Record<string, string>} modules
 * @returns {Promise<typeof execute>}
 */
async function executorOf(content, modules) {
  const [shim, { runCompiled }] = await Promise.all([
    import(modules.shim),
    import(modules.running),
  ]);
  /** @type {WebAssembly.Module} */
  let program;
  return (given, hear) => {
    program ??= new WebAssembly.Module(content);
    runCompiled(shim, program, JSON.parse(given), hear, () => postMessage(""));
  };
}

/** @param {{runner: string, modules: Record<string, string>, files: Record<string, ArrayBuffer>}} parts */
async function startPython({ runner, modules, files }) {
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
  return pyodide.pyimport("pkgutil").resolve_name(runner)();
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
