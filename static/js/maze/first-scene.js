/** The maze in a link: see maze/links.py. */

import { bitAt, inflate, insist, numberAt } from "../first/links.js";

export { Painter } from "./painter.js";

const MOST_CELLS_A_SIDE = 1024;
const PLANES = [0, 1, 2, 3, 4, 5];
const NUMBER_BYTES = 3;
const HEADER_BYTES = 11;

/** @type {import("../first/sight.js").ReadScene} */
export async function readScene({ puzzle }, parts) {
  const [width, height] = [numberAt(puzzle, 0, 2), numberAt(puzzle, 2, 2)];
  const [used, start, goalCount] = [puzzle[4], numberAt(puzzle, 5, 3), numberAt(puzzle, 8, 3)];
  const size = width * height;
  insist(size > 0 && Math.max(width, height) <= MOST_CELLS_A_SIDE);
  insist(goalCount <= size && used >> PLANES.length === 0);

  const bits = PLANES.filter((bit) => (used >> bit) & 1);
  const [planesAt, planeBytes] = [goalCount * NUMBER_BYTES, Math.ceil(size / 8)];
  const length = planesAt + bits.length * planeBytes;
  const body = await inflate(puzzle.subarray(HEADER_BYTES), length);
  insist(body.length === length);
  const codes = new Uint8Array(size);
  bits.forEach((bit, index) => {
    const plane = body.subarray(planesAt + index * planeBytes).subarray(0, planeBytes);
    for (let cell = 0; cell < size; cell++) {
      codes[cell] |= bitAt(plane, size - 1 - cell) << bit;
    }
  });

  const costs = codes.map((code) => (code & 15) ^ 1);
  const walls = codes.map((code) => code >> 4);
  const goals = new Int32Array(goalCount).map((_, n) => numberAt(body, n * NUMBER_BYTES, 3));
  insist(costs.every((cost) => cost <= 9) && walls.subarray(-width).every((wall) => wall < 2));
  insist(walls.every((wall, cell) => (cell + 1) % width > 0 || wall % 2 === 0));
  insist(goals.every((cell) => costs[cell]) && (!start || costs[start - 1]));

  const isExam = parts.includes("exam");
  const nothing = new Uint8Array();
  return {
    width,
    height,
    panes: parts.includes("panes") ? 2 : 1,
    costs,
    walls,
    has_thin_walls: walls.some(Boolean),
    start: start ? start - 1 : null,
    goals: new Uint8Array(goals.buffer),
    x_axis: { first: Number(isExam), step: 1, is_far: isExam, name: "x", labels: [] },
    y_axis: {
      first: isExam ? height : 0,
      step: isExam ? -1 : 1,
      is_far: false,
      name: "y",
      labels: [],
    },
    marks: nothing,
    path: nothing,
    detour: nothing,
    heat: nothing,
    rival_marks: nothing,
    rival_path: nothing,
    rival_focus: null,
    touched: null,
    notes: null,
    figures: [],
    pane_names: [],
  };
}
