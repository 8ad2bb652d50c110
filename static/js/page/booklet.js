/** Lays out a booklet: whole pages of puzzles, and small keys at the back. */

import { make, plain, worded } from "../dom.js";
import { text } from "../i18n.js";
import { queuedPicture } from "./picture-queue.js";

const KEYS_PER_PAGE = 12;

/** @param {py.Worksheet} booklet */
export function makeBooklet({ title, items, has_key: hasKey, per_page: perPage, instructions }) {
  const heading = plain(title);
  const isNumbered = items.length > 1;
  const puzzles = items.map((item, index) => makePuzzle(item, isNumbered ? index + 1 : 0));
  const pages = makePages(puzzles, perPage, heading, instructions.map(plain).join(" "));
  if (hasKey) {
    const keyHeading = text("worksheet.key_of", { title: heading });
    pages.push(...makePages(items.map(makeKey), KEYS_PER_PAGE, keyHeading, ""));
  }
  return pages.map((page, index) => {
    if (pages.length > 1) {
      page.append(make("p", "page-number", `${heading} · ${index + 1}`));
    }
    return make("section", "sheet", page);
  });
}

/**
 * Only the first has the heading and the instructions.
 * @param {HTMLElement[]} parts
 * @param {number} perPage
 * @param {string} heading
 * @param {string} instructions
 */
function makePages(parts, perPage, heading, instructions) {
  const pages = [];
  for (let first = 0; first < parts.length; first += perPage) {
    const head = first ? [] : [make("h2", "", heading), make("p", "", instructions)];
    const grid = make("div", `booklet-grid of-${perPage}`, ...parts.slice(first, first + perPage));
    pages.push(make("div", "booklet-page", ...head, grid));
  }
  return pages;
}

/**
 * @param {py.SheetItem} item
 * @param {number} number
 */
function makePuzzle({ note, task, drawing, qr }, number) {
  const words = [...note, ...task.map(plain)].join(" ");
  const caption = make("figcaption", "", make("strong", "", number ? `${number}` : ""), words);
  const figure = make("figure", "", caption, queuedPicture(drawing));
  if (qr === null) {
    figure.append(make("div", "qr only-on-screen", text("booklet.no_qr")));
  } else if (qr) {
    figure.append(make("div", "qr", queuedPicture(qr)));
  }
  return figure;
}

/**
 * @param {py.SheetItem} item
 * @param {number} index
 */
function makeKey({ solved_drawing: drawing, answers }, index) {
  const lines = answers.map((answer) => make("p", "", ...worded(answer)));
  const caption = make(
    "figcaption",
    "",
    make("strong", "", `${index + 1}`),
    make("div", "", ...lines),
  );
  return make("figure", "", caption, drawing && queuedPicture(drawing));
}
