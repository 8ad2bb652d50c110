/** Runs a compiled program, in the page's box or under Node. It reaches only its input and its log. */

/** Python shares the stack with the program, and would not survive its overflowing. */
const MOST_CALLS_TO_HEAR_IN = 200;

/**
 * @param {any} shim The module @bjorn3/browser_wasi_shim.
 * @param {WebAssembly.Module} module
 * @param {{text: string, files: Record<string, string>, settings: number[]}} given
 * @param {(log: Uint8Array) => void} hear
 * @param {() => void} pulse Shows that it is alive.
 */
export function runCompiled(shim, module, { text, files, settings }, hear, pulse = () => {}) {
  const fileOf = (/** @type {string} */ content) =>
    new shim.File(new TextEncoder().encode(content));
  const streams = [text, "", ""].map((content) => new shim.OpenFile(fileOf(content)));
  const folder = new Map(Object.entries(files).map(([name, content]) => [name, fileOf(content)]));
  const descriptors = [...streams, new shim.PreopenDirectory(".", folder)];
  const wasi = new shim.WASI(["a.out"], [], descriptors, { debug: false });

  /** @type {Uint8Array[]} */
  const waiting = [];
  const hearAll = () => waiting.splice(0).map((log) => hear(log));
  /** @type {(address: number, size: number, depth: number) => void} */
  const report = (address, size, depth) => {
    waiting.push(new Uint8Array(program.memory.buffer).slice(address, address + size));
    pulse();
    if (depth < MOST_CALLS_TO_HEAR_IN) {
      hearAll();
    }
  };
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, host: { report } };
  const instance = new WebAssembly.Instance(module, imports);
  const program = /** @type {any} */ (instance.exports);
  const topOfStack = program.__stack_pointer.value;
  try {
    program.begin(...settings);
    program.exited(wasi.start(instance));
  } catch (error) {
    // A browser's own stack overflows with an error that is no trap.
    const isTrap = error instanceof WebAssembly.RuntimeError;
    const isOutOfStack = !isTrap || program.__stack_pointer.value < 0;
    program.__stack_pointer.value = topOfStack / 2;
    program.trapped(isOutOfStack);
  }
  hearAll();
}
