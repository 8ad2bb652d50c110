/** The page's copy of what Python last said, in named sections, and who wants to hear of changes. */

/** @type {Record<string, any>} */
export const state = {};

/** @type {Set<{sections: string[], listener: () => void}>} */
const watchers = new Set();

/**
 * Call the listener after each update that changes one of the sections.
 * @param {string[]} sections
 * @param {() => void} listener
 * @param {AbortSignal} [signal] Stops the calls.
 */
export function watch(sections, listener, signal) {
  const watcher = { sections, listener };
  watchers.add(watcher);
  signal?.addEventListener("abort", () => watchers.delete(watcher));
}

/** @param {Record<string, unknown>} changes */
export function update(changes) {
  Object.assign(state, changes);
  // Not a copy: a view that an earlier listener takes down must not hear of the next puzzle.
  for (const watcher of watchers) {
    if (watcher.sections.some((section) => section in changes)) {
      watcher.listener();
    }
  }
}
