/** Small charts for the panel. Python has already scaled every value to between 0 and 1. */

import { make } from "../dom.js";

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {[string, string]} x The labels of the two ends.
 * @property {[string, string]} y
 * @property {number[]} [bars]
 * @property {number[]} [line]
 * @property {[number, number][]} [band]
 * @property {number | null} [level]
 * @property {number} [span] How many points the line will have in the end.
 * @property {number} [lit]
 */

const SVG = "http://www.w3.org/2000/svg";
/** However small a value, if it is not nothing it shows. */
const LOWEST_BAR = 0.012;

/** @param {Chart} block */
export function chart({ title, x, y, bars, line, band, level, lit, span }) {
  const plot = document.createElementNS(SVG, "svg");
  plot.setAttribute("viewBox", "0 0 1 1");
  plot.setAttribute("preserveAspectRatio", "none");
  plot.setAttribute("role", "img");
  plot.setAttribute("aria-label", title);
  const draw = (/** @type {string} */ style, /** @type {string} */ outline) => {
    const path = plot.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", style);
    path.setAttribute("d", outline);
  };

  if (bars) {
    draw("bars", bars.map((_, index) => bar(bars, index)).join(""));
    if (lit !== undefined && lit in bars) {
      draw("bars lit", bar(bars, lit));
    }
  }
  if (band) {
    const lows = points(
      band.map(([low]) => low),
      span,
    );
    const highs = points(
      band.map(([, high]) => high),
      span,
    );
    draw("band", `M${[...lows, ...highs.reverse()].join("L")}Z`);
  }
  if (typeof level === "number") {
    draw("level", `M0 ${1 - level}H1`);
  }
  if (line) {
    draw("line", `M${points(line, span).join("L")}`);
    if (lit !== undefined && lit in line) {
      draw("dot", `M${points(line)[lit]}h0`);
    }
  }

  const ends = make("div", "chart-ends", make("span", "", x[0]), make("span", "", x[1]));
  const top = make("span", "chart-top", y[1]);
  const bottom = make("span", "chart-bottom", y[0] === "0" ? "" : y[0]);
  return make("div", "chart", make("h2", "", title), top, plot, bottom, ends);
}

/**
 * @param {number[]} values
 * @param {number} index
 */
function bar(values, index) {
  const pitch = 1 / values.length;
  const width = values.length > 60 ? pitch : Math.min(pitch * 0.8, 0.15);
  const height = values[index] ? Math.max(values[index], LOWEST_BAR) : 0;
  return `M${(index + 0.5) * pitch - width / 2} 1v${-height}h${width}v${height}z`;
}

/**
 * @param {number[]} values
 * @param {number} [span]
 */
function points(values, span = values.length) {
  return values.map((value, index) => `${index / Math.max(1, span - 1)} ${1 - value}`);
}
