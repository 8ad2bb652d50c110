/** The sliding puzzle's view. Its dialogs need no script. */

export { Painter } from "./painter.js";
