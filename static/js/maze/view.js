/** The maze's view: its painter, and its dialogs. */

import { startCleanPicture } from "./clean-picture.js";
import { startGenerating } from "./generating.js";

export { Painter } from "./painter.js";

/** @param {AbortSignal} signal */
export function startDialogs(signal) {
  startGenerating();
  startCleanPicture(signal);
}
