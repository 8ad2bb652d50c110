/** Pictures that come many at once. A browser lays each out on the page's thread, so they queue. */

import { svgAddress } from "./pictures.js";

const MILLISECONDS_PER_FRAME = 20;

let queue = Promise.resolve();
let lastFrame = 0;

/**
 * It is blank until its turn, and stays so if it is not in the page by then.
 * @param {string} svg
 */
export function queuedPicture(svg) {
  const image = Object.assign(new Image(), { alt: "" });
  queue = queue.then(() => (image.isConnected ? load(image, svg) : undefined));
  return image;
}

export function picturesAreIn() {
  return queue;
}

/**
 * @param {HTMLImageElement} image
 * @param {string} svg
 */
async function load(image, svg) {
  if (performance.now() - lastFrame > MILLISECONDS_PER_FRAME) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    lastFrame = performance.now();
  }
  await new Promise((resolve) => {
    Object.assign(image, { onload: resolve, onerror: resolve, src: svgAddress(svg) });
  });
}
