/**
 * Stores the keys that Python writes, and tells it of those that other tabs write.
 * app/library/records.py has the rules. A key is never written over, so its name is news enough.
 */

import { IS_EMBEDDED } from "../page/embed.js";
import { call } from "../python/bridge.js";
import { state, update, watch } from "../state.js";
import { askToPersist, BOOKMARKS, records, tab, tabsBookmarks } from "./areas.js";

const OURS = "ashiato.";
const WAITING = "ashiato-tab.waiting";
/** Another tab stores a version and then removes the last. This is time enough to hear both. */
const HEARING_MILLISECONDS = 40;

/** What there was no room for, the oldest first. @type {py.Write[]} */
let waiting = [];
/** The keys that Python knows of. @type {Set<string> | null} */
let known = null;
let hearing = 0;

export function startRecords() {
  waiting = JSON.parse(tab.read(WAITING) ?? "[]");
  watch(["writes"], () => {
    for (const write of state.writes) {
      enqueue(write);
    }
    storeWaiting();
  });
  watch(["bookmarks"], () => tab.write(BOOKMARKS, state.bookmarks));
  addEventListener("storage", () => {
    clearTimeout(hearing);
    hearing = setTimeout(hearOtherTabs, HEARING_MILLISECONDS);
  });
  // A tab that was frozen, or kept for the Back button, has missed those events.
  addEventListener("pageshow", hearOtherTabs);
  document.addEventListener("visibilitychange", hearOtherTabs);
}

/** What Python starts from. */
export function readRecords() {
  storeWaiting();
  known = presentKeys();
  const entries = Object.fromEntries([...known].map((key) => [key, textAt(key)]));
  return { entries, bookmarks: state.bookmarks ?? tabsBookmarks() };
}

/** Those that would be stored, if there were room for all that is waiting. */
function presentKeys() {
  const keys = new Set(records.keys(OURS));
  for (const write of waiting) {
    apply(write, keys);
  }
  return keys;
}

/**
 * @param {py.Write} write
 * @param {Set<string>} keys
 */
function apply({ entries, replaces }, keys) {
  for (const key of Object.keys(entries)) {
    keys.add(key);
  }
  for (const key of replaces) {
    keys.delete(key);
  }
}

/** @param {string} key */
function textAt(key) {
  return records.read(key) ?? waiting.find(({ entries }) => key in entries)?.entries[key] ?? "";
}

function hearOtherTabs() {
  if (!known) {
    return;
  }
  storeWaiting(); // They may have made room.
  const [before, now] = [known, presentKeys()];
  const gone = [...before].filter((key) => !now.has(key)).map((key) => [key, null]);
  const come = [...now].filter((key) => !before.has(key)).map((key) => [key, textAt(key)]);
  known = now;
  if (gone.length + come.length > 0) {
    call("hear_storage", { entries: Object.fromEntries([...gone, ...come]) });
  }
}

/**
 * A write that replaces something of a waiting one takes that one over, with what it was to remove.
 * @param {py.Write} write
 */
function enqueue(write) {
  apply(write, known ?? new Set());
  const isOutdated = (/** @type {py.Write} */ { entries }) =>
    write.replaces.some((key) => key in entries);
  const merged = [...waiting.filter(isOutdated), write];
  const entries = Object.assign({}, ...merged.map((each) => each.entries));
  const replaced = merged.flatMap((each) => each.replaces);
  const replaces = replaced.filter((key) => !(key in entries) || records.read(key) !== null);
  for (const key of replaced) {
    delete entries[key];
  }
  waiting = waiting.filter((each) => !isOutdated(each));
  waiting.push({ entries, replaces, is_work: merged.some((each) => each.is_work) });
}

function storeWaiting() {
  if (!IS_EMBEDDED && waiting.some((write) => write.is_work)) {
    askToPersist();
  }
  // A later write may make room for an earlier one.
  for (let count = Number.POSITIVE_INFINITY; waiting.length < count; ) {
    count = waiting.length;
    waiting = waiting.filter((write) => !store(write));
  }
  if (waiting.length === 0 || !tab.write(WAITING, JSON.stringify(waiting))) {
    tab.remove(WAITING);
  }
  const hasUnstoredWork = waiting.some((write) => write.is_work);
  if (hasUnstoredWork !== state.has_unstored_work) {
    update({ has_unstored_work: hasUnstoredWork });
  }
}

/**
 * Nothing is removed until all that replaces it is stored.
 * @param {py.Write} write
 */
function store({ entries, replaces }) {
  const fresh = Object.keys(entries).filter((key) => records.read(key) === null);
  const isStored = fresh.every((key) => records.write(key, entries[key]));
  for (const key of isStored ? replaces : fresh) {
    records.remove(key);
  }
  return isStored;
}
