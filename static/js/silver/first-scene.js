/** The shogi board in a link: see silver/links.py. */

import { bitAt, insist, numberAt } from "../first/links.js";

export { Painter } from "./painter.js";

const MOST_SQUARES_A_SIDE = 32;
const MOST_MOVES = 1000;
const HEADER_BYTES = 11;

/** @type {import("../first/sight.js").ReadScene} */
export async function readScene({ puzzle }, _, words) {
  const [width, height] = puzzle;
  const [moves, walker, king] = [2, 4, 6].map((first) => numberAt(puzzle, first, 2));
  const steps = numberAt(puzzle, 8, 3);
  const size = width * height;
  insist(size > 0 && Math.max(width, height) <= MOST_SQUARES_A_SIDE);
  insist(moves <= MOST_MOVES && steps > 0);

  const friends = puzzle.subarray(HEADER_BYTES);
  insist(friends.length <= Math.ceil(size / 8));
  const squares = Array.from({ length: 8 * friends.length }, (_, square) => square);
  const pieces = squares
    .filter((square) => bitAt(friends, square))
    .map((square) => piece(square, "friend", words.friend, ""));
  if (king) {
    pieces.push(piece(king - 1, "king", "王", words.enemy));
  }
  const name = `glyph ${steps}` in words ? steps : "custom";
  pieces.push(piece(walker, "walker", words[`glyph ${name}`], words[`caption ${name}`]));
  const taken = new Set(pieces.map(({ square }) => square));
  insist(taken.size === pieces.length && Math.max(...taken) < size);

  const ranks = Array.from({ length: height }, (_, y) => words[`rank ${y}`]);
  return {
    width,
    height,
    pieces,
    x_axis: { first: width, step: -1, is_far: false, name: "", labels: [] },
    y_axis: { first: 1, step: 1, is_far: true, name: "", labels: ranks },
    heat: new Uint8Array(),
    dots: [],
    trail: [],
    figures: [],
    selected: null,
    crash: null,
  };
}

/**
 * @param {number} square
 * @param {py.Piece["role"]} role
 * @param {py.Wording} glyph
 * @param {py.Wording} caption
 * @returns {py.Piece}
 */
function piece(square, role, glyph, caption) {
  return { square, role, glyph, caption, is_faded: false };
}
