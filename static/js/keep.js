/** Browser storage, which may be full or forbidden. The page works on without it. */

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {Area} area
 * @param {string} key
 */
export function recall(area, key) {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {string} value
 * @returns {boolean} Whether it was stored.
 */
export function remember(area, key, value) {
  try {
    window[area].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * The entries of local storage whose keys begin with a prefix, in the order of their keys.
 * @param {string} prefix
 * @returns {[string, string][]}
 */
export function recallAll(prefix) {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(prefix))
      .sort();
  } catch {
    return [];
  }
}

/** @param {string} key One that recallAll has just given. */
export function forget(key) {
  localStorage.removeItem(key);
}
