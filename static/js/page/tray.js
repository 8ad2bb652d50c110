/** Where the tray's blocks go. */

export const NARROW = matchMedia("(max-width: 56rem)");

/**
 * One stack or priority queue stands beside the board, unless a larger view wants that place. On
 * a phone all of it goes into the panel's card, so that the player stays next to the board.
 * @template T
 * @param {T[]} blocks
 * @param {(block: T) => string} formOf A container's, or else "view".
 * @returns {[id: string, blocks: T[]][]}
 */
export function trayPlaces(blocks, formOf) {
  const views = blocks.filter((block) => formOf(block) === "view");
  const containers = blocks.filter((block) => !views.includes(block));
  const stands = blocks.length === 1 && formOf(blocks[0]) !== "queue";
  const wide = stands ? [blocks, []] : [views, containers];
  const [beside, below] = NARROW.matches ? [[], []] : wide;
  const [before, after] = NARROW.matches ? [containers, views] : [[], []];
  return [
    ["beside-board", beside],
    ["below-board", below],
    ["before-panel", before],
    ["after-panel", after],
  ];
}
