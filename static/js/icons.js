/** The icons, drawn on a 24 × 24 grid: an outline, and perhaps a filled shape. */

/** @type {Record<string, {line?: string, fill?: string}>} */
const ICONS = {
  back: { line: "M15 5l-7 7 7 7" },
  check: { line: "M5 12.5l4.5 4.5L19 7.5" },
  clear: { line: "M4 7h16 M9 7V4h6v3 M6 7l1 13h10l1-13 M10 11v5 M14 11v5" },
  close: { line: "M6 6l12 12 M18 6L6 18" },
  cost: { line: "M4 4h16v16H4z M14.5 8h-4.5l-.4 3.6h2.7a2.3 2.3 0 1 1-2.6 3.6" },
  dice: { line: "M4 4h16v16H4z M8.5 8.5h.1 M15.5 8.5h.1 M12 12h.1 M8.5 15.5h.1 M15.5 15.5h.1" },
  erase: { line: "M20 20H9l-5-5L14 5l6 6-9 9 M8.5 10.5l6 6" },
  examples: { line: "M4 4h6v6H4z M14 4h6v6h-6z M4 14h6v6H4z M14 14h6v6h-6z" },
  fit: { line: "M4 9V4h5 M15 4h5v5 M20 15v5h-5 M9 20H4v-5" },
  forward: { line: "M9 5l7 7-7 7" },
  friend: { line: "M12 3l6 3 2 15H4L6 6z M10 17V9h4.5 M10 13h3.5" },
  goal: { line: "M6 21V4", fill: "M6 4h13l-3 4.5 3 4.5H6z" },
  king: { line: "M12 21l6-3 2-15H4l2 15z M9 7h6 M9.5 11h5 M8.5 15h7 M12 7v8" },
  keyboard: { line: "M3 6h18v12H3z M7 10h.1 M10.3 10h.1 M13.7 10h.1 M17 10h.1 M8 14.5h8" },
  language: { line: "M12 3a9 9 0 1 0 .01 0z M3 12h18 M12 3c-5 5-5 13 0 18 5-5 5-13 0-18" },
  copy: { line: "M9 9h11v11H9z M15 5V4H4v11h1" },
  fork: { line: "M12 21v-8L6 7V3 M12 13l6-6V3 M3.5 5.5L6 3l2.5 2.5 M15.5 5.5L18 3l2.5 2.5" },
  menu: { line: "M4 7h16 M4 12h16 M4 17h16" },
  picture: { line: "M4 5h16v14H4z M4 16l5-5 4 4 2.5-2.5L20 17 M15.5 9h.1" },
  print: { line: "M7 9V4h10v5 M7 17H4V9h16v8h-3 M7 14h10v6H7z" },
  minus: { line: "M5 12h14" },
  open: { line: "M3 19V5h6l2 3h8v3 M3 19l3-8h16l-3 8z" },
  look: { line: "M6 3l13 9-6 1.5L10 20z" },
  pause: { fill: "M7 5h3v14H7z M14 5h3v14h-3z" },
  play: { fill: "M8 5l11 7-11 7z" },
  plus: { line: "M5 12h14 M12 5v14" },
  redo: { line: "M15 5l5 5-5 5 M20 10H9a5 5 0 0 0 0 10h3" },
  resize: { line: "M4 12h8v8H4z M4 8V4h4 M16 20h4v-4 M14 4h6v6 M20 4l-6 6" },
  save: { line: "M12 4v11 M7 10l5 5 5-5 M4 17v3h16v-3" },
  scissors: { line: "M6 4a2.5 2.5 0 1 0 .01 0z M6 15a2.5 2.5 0 1 0 .01 0z M8 8l12 10 M8 16L20 6" },
  share: {
    line: "M9.5 14.5l5-5 M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2 M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  },
  start: {
    line: "M12 3a9 9 0 1 0 .01 0z M14.7 9c-1-2-5.4-1.5-5.2.8.2 2.7 5.2 1.5 5.2 4.5 0 2.4-4.5 2.7-5.5.6",
  },
  steps: {
    line: "M5 5h.1 M12 5h.1 M19 5h.1 M5 19h.1 M19 19h.1",
    fill: "M12 9.5l2 1 .7 5H9.3l.7-5z",
  },
  stop: { fill: "M7 7h10v10H7z" },
  theme: { line: "M12 4a8 8 0 1 0 .01 0z", fill: "M12 4a8 8 0 0 1 0 16z" },
  thin: { line: "M4 20V4h16v16h-8v-8 M4 12h3" },
  "to-end": { line: "M6 5l7 7-7 7 M18 5v14" },
  "to-start": { line: "M18 5l-7 7 7 7 M6 5v14" },
  type: { line: "M5 7V4h14v3 M12 4v16 M9 20h6" },
  undo: { line: "M9 5l-5 5 5 5 M4 10h11a5 5 0 0 1 0 10h-3" },
  walker: { fill: "M12 3l6 3 2 15H4L6 6z" },
  wall: { fill: "M5 5h14v14H5z" },
};

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  for (const [style, outline] of Object.entries(ICONS[name])) {
    const path = document.createElementNS(SVG, "path");
    path.setAttribute("class", style);
    path.setAttribute("d", outline);
    svg.append(path);
  }
  return svg;
}
