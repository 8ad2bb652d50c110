/** Draws the board before Python is up, just where Python will have it: see app/first_sight.py. */

import { board } from "../board/board.js";
import { byId, make, withCode } from "../dom.js";
import { IS_EMBEDDED } from "../page/embed.js";
import { preferredLanguage } from "../page/language.js";
import { addStyles } from "../page/styles.js";
import { trayPlaces } from "../page/tray.js";
import { appFile, KINDS } from "../site.js";
import { state } from "../state.js";
import { insist, parseLink, titleOf } from "./links.js";
import { whatIsWanted } from "./wanted.js";

/**
 * @typedef {import("./links.js").Link} Link
 * @typedef {Partial<py.MazeScene | py.SilverScene | py.TilesScene>} BareScene
 * @typedef {(link: Link, parts: string[], words: py.FirstSight["words"]) => Promise<BareScene>} ReadScene
 */

/** What a course shows until its question is answered. @type {py.Outline} */
const COVER = {
  name: "cover",
  verb: "try",
  when: {},
  layouts: [{ when: {}, parts: [], tray: [] }],
};

/** Gives the sections that the rest of the page can show while it waits for Python. */
export async function showFirstSight(language = preferredLanguage()) {
  document.documentElement.lang = language;
  document.body.classList.toggle("embedded", IS_EMBEDDED);
  const { kind, course, isFirstVisit, ...wanted } = await whatIsWanted();
  insist(KINDS.includes(kind));
  /** @type {[py.FirstSight, {readScene: ReadScene, Painter: import("../page/puzzles.js").View["Painter"]}]} */
  const [sight, { readScene, Painter }] = await Promise.all([
    fetch(appFile(`first/${kind}-${language}.json`)).then((response) => response.json()),
    import(`../${kind}/first-scene.js`),
  ]);
  const example = parseLink(sight.example);
  const link = { kind, puzzle: wanted.puzzle ?? example.puzzle, view: wanted.view ?? example.view };
  const outline = course?.isCovered ? COVER : firstThatFits(sight.outlines, link);
  const layout = firstThatFits(outline.layouts, link);
  const title = titleOf(link);
  const [scene] = await Promise.all([
    readScene(link, layout.parts, sight.words),
    outline.verb === "code" && addStyles(document.head, "desk.css"),
  ]);
  insist(!state.kind); // Python has been quicker.

  Object.assign(document.body.dataset, { kind, verb: outline.verb, activity: outline.name });
  byId("title").textContent = title;
  const rail = layout.parts.includes("rail") && !IS_EMBEDDED ? sight.rail : null;
  layOut(layout, outline.verb, Boolean(rail));
  byId("welcome").hidden = !isFirstVisit || IS_EMBEDDED;
  byId("course").hidden = !course;
  document.body.classList.toggle("in-course", Boolean(course));
  if (course) {
    showCourse(course, language);
  }
  state.scene = /** @type {py.Scene} */ ({ panes: 1, focus: null, legend: [], ...scene });
  board.show(new Painter(board));
  board.paint();
  performance.mark("first sight");

  const { verb, name: activity } = outline;
  const menu = { verbs: Object.keys(sight.menus), verb, activities: sight.menus[verb], activity };
  return { kinds: sight.kinds, menu, rail };
}

/**
 * @template {{when: Record<string, string>}} T
 * @param {T[]} choices The last fits any link.
 * @param {Link} link
 */
function firstThatFits(choices, { view }) {
  const fits = (/** @type {T} */ { when }) =>
    Object.entries(when).every(([key, value]) => key in view && ["*", view[key]].includes(value));
  return choices.find(fits) ?? choices[choices.length - 1];
}

/**
 * @param {py.Arrangement} layout
 * @param {string} verb
 * @param {boolean} hasRail
 */
function layOut({ parts, tray }, verb, hasRail) {
  byId("tools").hidden = !hasRail;
  document.body.classList.toggle("without-tools", !hasRail);
  byId("transport").hidden = !parts.includes("player");
  byId("desk").hidden = verb !== "code";
  for (const [id, forms] of trayPlaces(tray, (form) => form)) {
    byId(id).replaceChildren(...forms.map(emptyBlock));
  }
}

/** @param {string} form */
function emptyBlock(form) {
  return form === "view"
    ? make("div", "source")
    : make("div", `container ${form}`, make("div", ""), make("p", "mouth"), make("ol", ""));
}

/**
 * @param {NonNullable<import("./wanted.js").Wanted["course"]>} course
 * @param {string} language
 */
function showCourse({ title, step, isCovered }, language) {
  /** @param {import("./wanted.js").Words} words */
  const said = (words) =>
    String(typeof words === "string" ? words : words[language] || Object.values(words)[0]);
  byId("course-name").textContent = said(title);
  const note = isCovered ? "" : said(step.note ?? "");
  byId("course-note").replaceChildren(...withCode(note.split(/`(``.*?``|[^`\n]+)`/s)));
  if (step.task || step.question) {
    byId("course-status").replaceChildren(make("p", "", "\u00a0"));
  }
}
