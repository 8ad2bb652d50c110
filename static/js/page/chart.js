/** Small charts for the panel. Python has already scaled every value to between 0 and 1. */

import { make, plain } from "../dom.js";

const SVG = "http://www.w3.org/2000/svg";
/** However small a value, if it is not nothing it shows. */
const LOWEST_BAR = 0.012;

/** @param {py.Chart} block */
export function chart({ title, x, y, bars, line, lows, highs, level, lit, span }) {
  const plot = document.createElementNS(SVG, "svg");
  plot.setAttribute("viewBox", "0 0 1 1");
  plot.setAttribute("preserveAspectRatio", "none");
  plot.setAttribute("role", "img");
  plot.setAttribute("aria-label", plain(title));
  const draw = (/** @type {string} */ style, /** @type {string} */ outline) => {
    const path = plot.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", style);
    path.setAttribute("d", outline);
  };

  if (bars.length > 0) {
    draw("bars", bars.map((_, index) => bar(bars, index)).join(""));
    if (lit !== null && lit in bars) {
      draw("bars lit", bar(bars, lit));
    }
  }
  if (lows.length > 0) {
    draw("band", `M${[...points(lows, span), ...points(highs, span).reverse()].join("L")}Z`);
  }
  if (level !== null) {
    draw("level", `M0 ${1 - level}H1`);
  }
  if (line.length > 0) {
    draw("line", `M${points(line, span).join("L")}`);
    if (lit !== null && lit in line) {
      draw("dot", `M${points(line)[lit]}h0`);
    }
  }

  const [left, right] = [x.low, x.high].map((end) => make("span", "", plain(end)));
  const top = make("span", "chart-top", plain(y.high));
  const bottom = make("span", "chart-bottom", plain(y.low));
  const ends = make("div", "chart-ends", left, right);
  return make("div", "chart", make("h2", "", plain(title)), top, plot, bottom, ends);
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
 * @param {number | null} [span]
 */
function points(values, span = null) {
  const last = Math.max(1, (span ?? values.length) - 1);
  return values.map((value, index) => `${index / last} ${1 - value}`);
}
