/** The page's copy of what Python last said, in named sections, and who wants to hear of changes. */

/**
 * The sections that the page keeps for itself.
 * @typedef {object} OwnSections
 * @property {string} language
 * @property {string} theme
 * @property {string} view The kind of puzzle whose view is ready.
 * @property {boolean} has_unstored_work The storage is full, or blocked.
 * @property {number} downloaded The bytes that Python has, of those that it starts with.
 * @property {boolean} is_fetching Python can do nothing until a late module has come.
 *
 * @typedef {py.Sections & py.Events & OwnSections} State
 */

/** Each section is there from its first update on. */
export const state = /** @type {State} */ ({});

/** @type {Set<{sections: (keyof State)[], listener: () => void}>} */
const watchers = new Set();

/**
 * Call the listener after each update that changes one of the sections.
 * @param {(keyof State)[]} sections
 * @param {() => void} listener
 * @param {AbortSignal} [signal] Stops the calls.
 */
export function watch(sections, listener, signal) {
  const watcher = { sections, listener };
  watchers.add(watcher);
  signal?.addEventListener("abort", () => watchers.delete(watcher));
}

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  // Not a copy: a view that an earlier listener takes down must not hear of the next puzzle.
  for (const watcher of watchers) {
    if (watcher.sections.some((section) => section in changes)) {
      watcher.listener();
    }
  }
}
