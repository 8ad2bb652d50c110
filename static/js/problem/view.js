/** The view of a user's own problem. */

export { Painter } from "./painter.js";
