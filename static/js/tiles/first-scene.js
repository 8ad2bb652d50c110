/** The sliding puzzle in a link: see tiles/links.py. */

import { inflate, insist, numberAt } from "../first/links.js";

export { Painter } from "./painter.js";

const MOST_TILES_A_SIDE = 10;
const HEADER_BYTES = 4;
const BLANK = "*";
const TILE = /^(?!_$)[^\p{White_Space}\p{Cc}/,;、]{1,24}$/u;

/** @type {import("../first/sight.js").ReadScene} */
export async function readScene({ puzzle, view }) {
  const [width, height] = puzzle;
  const [size, length] = [width * height, numberAt(puzzle, 2, 2)];
  insist(size > 0 && Math.max(width, height) <= MOST_TILES_A_SIDE);
  const body = await inflate(puzzle.subarray(HEADER_BYTES), length);
  insist(body.length === length && length >= 2 * size);

  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  const labels = decoder.decode(body.subarray(2 * size)).split(" ");
  const [start, goal] = [0, size].map((first) =>
    Array.from(body.subarray(first, first + size), (code) => labels[code] ?? ""),
  );
  insist(start.every((tile) => TILE.test(tile)));
  insist(start.filter((tile) => tile === BLANK).length === 1);
  insist([...start].sort().join(" ") === [...goal].sort().join(" "));

  const shown = view.e === "goal" ? goal : start;
  return {
    width,
    height,
    tiles: shown.map((tile) => (tile === BLANK ? "" : tile)),
    in_place: shown.map((tile, cell) => tile === goal[cell]),
    hint: null,
  };
}
