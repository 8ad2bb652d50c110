/** The browser's two storage areas. Either may be full or forbidden; the page works on. */

import { update } from "../state.js";

class Area {
  /** @type {Storage | null} */
  #storage = null;

  /** @param {"localStorage" | "sessionStorage"} name */
  constructor(name) {
    try {
      this.#storage = window[name];
    } catch {
      // With site data blocked, merely asking for it throws.
    }
  }

  get isBlocked() {
    return !this.#storage;
  }

  /** @param {string} key */
  read(key) {
    return this.#storage?.getItem(key) ?? null;
  }

  /**
   * The entries whose keys begin with a prefix, in the order of their keys.
   * @param {string} prefix
   * @returns {[key: string, text: string][]}
   */
  entries(prefix) {
    const keys = Object.keys(this.#storage ?? {}).filter((key) => key.startsWith(prefix));
    return keys.sort().map((key) => [key, this.read(key) ?? ""]);
  }

  /**
   * @param {string} key
   * @param {string} text
   * @returns {boolean} Whether it was stored.
   */
  write(key, text) {
    try {
      this.#storage?.setItem(key, text);
      return !this.isBlocked;
    } catch {
      return false;
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#storage?.removeItem(key);
  }
}

/** Shared by all tabs, and kept between visits. */
export const local = new Area("localStorage");
/** This tab's own. */
export const session = new Area("sessionStorage");

/** What has changed since it was last stored. @type {Set<string>} */
const unkept = new Set();
let lastTime = 0;

/**
 * The end of a key that no other tab can come to use. Later ones sort after earlier ones.
 * @param {number} [after] A time to come after, even if the clock has been put back.
 */
export function newStamp(after = 0) {
  lastTime = Math.max(Date.now(), lastTime + 1, after + 1);
  return `${lastTime}.${Math.random().toString(36).slice(2)}`;
}

/**
 * Every write reports here, and page/storage-warning.js tells the user.
 * @param {string} what
 * @param {boolean} isKept
 */
export function report(what, isKept) {
  if (isKept === unkept.has(what)) {
    isKept ? unkept.delete(what) : unkept.add(what);
    update({ unkept: unkept.size });
  }
}

/**
 * For a preference, of which only the last choice matters.
 * @param {string} key
 * @param {string} text
 */
export function writeOrReport(key, text) {
  report(key, local.write(key, text));
}

/** @type {Promise<boolean> | undefined} */
let persistence;

/**
 * Ask the browser not to delete what is kept. Firefox puts the question to the user, so it waits
 * until there is something to lose.
 * @returns {Promise<boolean>} Whether it has promised.
 */
export function askToPersist() {
  // There is no navigator.storage on a plain http: address.
  persistence ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  return persistence;
}
