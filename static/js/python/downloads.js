/** The large files that Python starts with, as the worker fetches them. */

import { STARTING_BYTES } from "../site.js";

const STALL_MILLISECONDS = 45_000;
const MILLISECONDS_PER_REPORT = 100;

let loaded = 0;
let reportedAt = Number.NEGATIVE_INFINITY;

/**
 * It tells the page of its progress, and of a failure, on which Pyodide would wait for ever.
 * @param {string} address
 */
export async function download(address) {
  /** @param {unknown} cause */
  const fail = (cause) => reportError(new Error(`${address.split("/").pop()}: ${cause}`));
  let timer = 0;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(fail, STALL_MILLISECONDS, "the download stalled");
  };
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    expectMore();
    count(chunk.length);
  };

  expectMore();
  count(0);
  try {
    const response = await fetch(address);
    if (!response.ok) {
      throw new Error(`HTTP ${response.status}`);
    }
    const counting = response.clone().body?.pipeTo(new WritableStream({ write }));
    counting?.catch(fail).finally(() => clearTimeout(timer));
    return response;
  } catch (error) {
    fail(error instanceof Error ? error.message : error);
    throw error;
  }
}

/** @param {number} bytes */
function count(bytes) {
  loaded += bytes;
  if (loaded >= STARTING_BYTES || performance.now() - reportedAt > MILLISECONDS_PER_REPORT) {
    reportedAt = performance.now();
    postMessage(["download", loaded]);
  }
}
