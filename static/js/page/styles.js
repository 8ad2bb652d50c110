/** Style sheets that only some visits need. */

import { make } from "../dom.js";
import { appFile } from "../site.js";

/**
 * @param {HTMLElement | ShadowRoot} parent
 * @param {string} name
 */
export function addStyles(parent, name) {
  const link = Object.assign(make("link", ""), { rel: "stylesheet" });
  link.href = appFile(`static/css/${name}`);
  return new Promise((onload, onerror) => parent.append(Object.assign(link, { onload, onerror })));
}
