/** The browser's storage areas. Any may be full or forbidden; the page works on. */

import { IS_EMBEDDED } from "../page/embed.js";

class Area {
  /** @type {Storage | null} */
  #storage = null;
  #prefix;

  /**
   * @param {"localStorage" | "sessionStorage" | null} name With none, it keeps nothing.
   * @param {string} [prefix] Goes before each key.
   */
  constructor(name, prefix = "") {
    this.#prefix = prefix;
    try {
      this.#storage = name && window[name];
    } catch {
      // With site data blocked, merely asking for it throws.
    }
  }

  get isBlocked() {
    return !this.#storage;
  }

  /** @param {string} key */
  read(key) {
    return this.#storage?.getItem(this.#prefix + key) ?? null;
  }

  /** @param {string} start */
  keys(start) {
    return Object.keys(this.#storage ?? {})
      .filter((key) => key.startsWith(this.#prefix + start))
      .map((key) => key.slice(this.#prefix.length));
  }

  /**
   * @param {string} key
   * @param {string} text
   * @returns {boolean} Whether it was stored.
   */
  write(key, text) {
    try {
      this.#storage?.setItem(this.#prefix + key, text);
      return !this.isBlocked;
    } catch {
      return false;
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#storage?.removeItem(this.#prefix + key);
  }
}

export const BOOKMARKS = "ashiato-tab.bookmarks";
/** A board on somebody's page is no part of the visitor's own work, and only a course has any. */
export const HAS_WORK = !IS_EMBEDDED || location.hash.includes(".course.");

/** Shared by all tabs, and kept between visits. */
export const local = new Area("localStorage");
/** This tab's own. A page may embed several courses, and each link ends in a check of its own. */
export const tab = new Area(
  HAS_WORK ? "sessionStorage" : null,
  IS_EMBEDDED ? `embed.${location.hash.slice(-6)}.` : "",
);
/** Where the user's work goes. */
export const records = IS_EMBEDDED ? tab : local;

/** Where this tab was, if it has been reloaded. On any other visit, it may be somebody else. */
export function tabsBookmarks() {
  const [visit] = performance.getEntriesByType("navigation");
  const isReload = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  return (isReload && tab.read(BOOKMARKS)) || "";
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
