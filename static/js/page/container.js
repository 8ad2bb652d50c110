/** A stack, a queue or a priority queue. The item that is taken next is the first. */

import { make, plain } from "../dom.js";

/** The width of an item, and of all else that is beside a queue in a wide window. */
const [ITEM_PIXELS, OTHER_PIXELS] = [80, 720];
const FEWEST_ITEMS = 4;

/**
 * @param {py.Container} block
 * @param {(item: py.Chip) => HTMLElement} chip
 */
export function container({ title, form, items: given, count, gone }, chip) {
  const items = form === "queue" ? bothEnds(given) : given;
  const heading = make("h2", "", plain(title), make("span", "count", plain(count)));
  const list = make("ol", "", ...items.map(chip));
  // With an id of its own an element is made anew, and so moves, at each step.
  const name = plain(title);
  items.forEach((item, index) => {
    if (item.style === "new") {
      list.children[index].id = idFor("new", name, plain(item.text));
    }
  });
  const mouth = make("p", "mouth");
  if (gone) {
    mouth.appendChild(make("span", "chip gone", gone)).id = idFor("gone", name, gone);
  }
  return make("div", `container ${form}`, heading, mouth, list);
}

/**
 * So that an item is seen to enter, however long the queue.
 * @param {readonly py.Chip[]} items
 * @returns {readonly py.Chip[]}
 */
function bothEnds(items) {
  const room = Math.max(FEWEST_ITEMS, Math.floor((innerWidth - OTHER_PIXELS) / ITEM_PIXELS));
  const gap = { text: "…", detail: "", style: /** @type {const} */ ("later"), action: null };
  return items.length > room ? [...items.slice(0, room - 2), gap, ...items.slice(-1)] : items;
}

/** @param {...string} parts */
function idFor(...parts) {
  return encodeURIComponent(parts.join("-"));
}
