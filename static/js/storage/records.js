/**
 * Stores the named records that Python writes (app/library/records.py is the other side).
 *
 * Nothing is ever written over. Each version of a record gets a new key, and then the versions that
 * this tab had read are removed. One that another tab has written meanwhile is not among those, so
 * it stays, and the next visit gets both.
 *
 * The tab has copies in its session storage, so that a reload shows its own work, not another tab's.
 */

import { IS_EMBEDDED } from "../page/embed.js";
import { state, watch } from "../state.js";
import { askToPersist, local, newStamp, report, session } from "./areas.js";

/** @typedef {{name: string, key: string, text: string, time: number}} Version */

const PREFIX = "ashiato.2.";
const WAITING_PREFIX = "ashiato.2-waiting.";
const HAS_COPIES = "ashiato.2-tab";
const VERSION_1_KEYS = { "1.work": "ashiato.work", "1.link": "ashiato.link" };

/** The stored versions that this tab goes on from. @type {Version[]} */
let known = [];
/** Changes that are not stored yet; null is a removal. @type {Map<string, string | null>} */
const waiting = new Map();
let hasOwnCopies = true;

export function startRecords() {
  if (visitType() === "navigate" && !IS_EMBEDDED) {
    dropOwnCopies(); // They are of an earlier visit in this tab.
  }
  watch(["records"], () => {
    for (const [name, text] of Object.entries(state.records ?? {})) {
      waiting.delete(name); // So that it goes to the end, and the order of changes is kept.
      waiting.set(name, text);
    }
    storeWaiting();
  });
}

/** What Python starts from. A board on somebody's page is no part of the visitor's own work. */
export function readRecords() {
  if (IS_EMBEDDED) {
    return { records: {}, isReload: false };
  }
  for (const [key, text] of session.entries(WAITING_PREFIX)) {
    waiting.set(key.slice(WAITING_PREFIX.length), text);
  }
  const isReturn = session.read(HAS_COPIES) !== null;
  known = versionsIn(isReturn ? session : local);
  keepOwnCopy(HAS_COPIES, "");
  for (const { key, text } of known) {
    keepOwnCopy(key, text);
  }
  storeWaiting();
  return { records: ownRecords(), isReload: isReturn && visitType() === "reload" };
}

function visitType() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming ? visit.type : "navigate";
}

/** The versions of each name as this tab has them, stored or not. The newest come first. */
export function ownRecords() {
  /** @type {Record<string, string[]>} */
  const records = {};
  for (const [name, text] of [...waiting].reverse()) {
    records[name] = text === null ? [] : [text];
  }
  for (const { name, text } of [...known].sort((one, other) => other.time - one.time)) {
    if (!waiting.has(name)) {
      // Version 1's link is the one record that is not JSON.
      records[name] = [...(records[name] ?? []), name === "1.link" ? JSON.stringify(text) : text];
    }
  }
  return records;
}

/** Also worth calling when room has been made. */
export function storeWaiting() {
  if (IS_EMBEDDED) {
    return;
  }
  for (const [name, text] of waiting) {
    if (text !== null) {
      store(name, text);
    }
  }
  // An upgrade removes the old record, which must stay until all of the new ones are safe.
  const isAllStored = [...waiting.values()].every((text) => text === null);
  for (const name of [...waiting.keys()]) {
    if (waiting.get(name) === null && (isAllStored || !(name in VERSION_1_KEYS))) {
      removeKnown(name);
    }
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function store(name, text) {
  const stamp = newStamp(Math.max(0, ...known.map(({ time }) => time)));
  const key = `${PREFIX}${name}@${stamp}`;
  if (local.write(key, text)) {
    removeKnown(name);
    known.push({ name, key, text, time: Number.parseInt(stamp, 10) });
    keepOwnCopy(key, text);
  } else {
    keepOwnCopy(WAITING_PREFIX + name, text);
    report(name, false);
  }
  if (!name.startsWith("place.")) {
    askToPersist();
  }
}

/** @param {string} name */
function removeKnown(name) {
  for (const { key, text } of known.filter((version) => version.name === name)) {
    session.remove(key);
    // Version 1 wrote over its keys, so a tab's copy may not be what the shared key holds.
    if (local.read(key) === text) {
      local.remove(key);
    }
  }
  known = known.filter((version) => version.name !== name);
  waiting.delete(name);
  session.remove(WAITING_PREFIX + name);
  report(name, true);
}

/**
 * @param {typeof local} area
 * @returns {Version[]}
 */
function versionsIn(area) {
  const versions = area.entries(PREFIX).map(([key, text]) => {
    const [name, stamp] = key.slice(PREFIX.length).split("@");
    return { name, key, text, time: Number.parseInt(stamp, 10) || 0 };
  });
  for (const [name, key] of Object.entries(VERSION_1_KEYS)) {
    const text = area.read(key);
    if (text !== null) {
      versions.push({ name, key, text, time: 0 });
    }
  }
  return versions;
}

/**
 * @param {string} key
 * @param {string} text
 */
function keepOwnCopy(key, text) {
  if (hasOwnCopies && !session.write(key, text)) {
    // With a copy missing, a reload had better go by the address and the shared storage.
    dropOwnCopies();
    hasOwnCopies = false;
  }
}

function dropOwnCopies() {
  for (const [key] of session.entries("ashiato.")) {
    session.remove(key);
  }
}
