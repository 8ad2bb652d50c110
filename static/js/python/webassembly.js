/** Changes to the worker's WebAssembly, for the hosts and devices on which Pyodide would fail. */

const WASM_TYPE = "application/wasm";
/** Pyodide has two small modules that use garbage collection. Each exports one of these names. */
const USES_GARBAGE_COLLECTION = /trampoline_call|JsvError_Check/;

/** A browser compiles a download only if it has the right type, which some hosts do not know. */
export function acceptAnyMediaType() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      return await instantiateStreaming(withWasmType(await source), imports);
    } catch (error) {
      // Pyodide would only log it, and leave the page waiting.
      reportError(new Error(`pyodide.asm.wasm: ${error}`));
      throw error;
    }
  };
}

/** @param {Response} response */
function withWasmType(response) {
  // The browser keeps the compiled code for the next visit only if the response is its own.
  if (response.headers.get("Content-Type") === WASM_TYPE) {
    return response;
  }
  return new Response(response.body, { headers: { "Content-Type": WASM_TYPE } });
}

/**
 * Every browser on iOS is WebKit. An iPad calls itself a Mac, and a worker cannot tell them apart,
 * so Safari on a Mac counts too. Chromium also says "AppleWebKit", but adds "Chrome/".
 */
export function isWebKit() {
  const { userAgent } = navigator;
  return userAgent.includes("AppleWebKit") && !userAgent.includes("Chrome/");
}

/**
 * iOS 18 accepts WebAssembly's garbage collection, and then crashes the tab on it, so no test of the
 * feature is safe. Refuse it as earlier versions do, and Pyodide uses JavaScript in its place.
 */
export function refuseGarbageCollection() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    checkModule(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      checkModule(bytes);
      return new Module(bytes);
    },
  });
}

/** @param {AllowSharedBufferSource} bytes */
function checkModule(bytes) {
  if (USES_GARBAGE_COLLECTION.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("Garbage collection is not safe on this device");
  }
}
