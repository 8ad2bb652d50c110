/**
 * PyScript looks in IndexedDB for a list of packages, and does not start if the browser blocks site
 * data. We install no packages, so the worker gets a database that is always there and empty.
 */

export function standInForIndexedDb() {
  const store = { getAllKeys: () => succeedWith([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close: () => {} };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => succeedWith(database) } });
}

/**
 * A request that succeeds as soon as its maker has had the chance to listen.
 * @param {unknown} result
 */
function succeedWith(result) {
  /** @type {{result: unknown, onsuccess?: (event: {target: object}) => void}} */
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}
