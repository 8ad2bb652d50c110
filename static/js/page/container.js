/** A stack, a queue or a priority queue. The item that is taken next is the first. */

import { make, plain } from "../dom.js";

/**
 * @param {py.Container} block
 * @param {(item: py.Chip) => HTMLElement} chip
 */
export function container({ title, form, items, count, gone }, chip) {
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

/** @param {...string} parts */
function idFor(...parts) {
  return encodeURIComponent(parts.join("-"));
}
