/** Handing text to the user: on the clipboard, or as a file. */

import { make } from "../dom.js";

/**
 * There is no clipboard on a plain http: address, and a browser may refuse it anywhere.
 * @param {string} content
 */
export async function copy(content) {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    return false;
  }
}

/** @param {[name: string, mediaType: string, content: string | Blob] | null} file */
export function download(file) {
  if (file) {
    const [name, type, content] = file;
    const anchor = make("a", "");
    anchor.href = URL.createObjectURL(new Blob([content], { type }));
    anchor.download = name;
    anchor.click();
    setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
  }
}
