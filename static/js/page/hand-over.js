/** Handing text to the user: on the clipboard, or as a file. */

import { make } from "../dom.js";

/**
 * Safari allows a write only during the click or key press, which is over before Python answers. So
 * call this at once, with the text still to come.
 * @param {Promise<string | null>} coming Null leaves the clipboard as it is.
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copy(coming) {
  const content = coming.then((text) => text ?? Promise.reject(new Error("Nothing to copy")));
  const blob = content.then((text) => new Blob([text], { type: "text/plain" }));
  blob.catch(() => {}); // Nothing else hears of it, where the clipboard is missing or refused.
  try {
    /* eslint-disable baseline/use-baseline -- Firefox before 127 takes the second branch */
    if ("ClipboardItem" in window) {
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    } else {
      await navigator.clipboard.writeText(await content);
    }
    /* eslint-enable baseline/use-baseline */
    return true;
  } catch {
    // There is no clipboard on a plain http: address, and a browser may refuse it anywhere.
    return false;
  }
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const anchor = make("a", "");
  anchor.href = URL.createObjectURL(content);
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
