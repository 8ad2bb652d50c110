/** What this visit will begin with, as far as that can be told without Python. */

import { IS_EMBEDDED } from "../page/embed.js";
import { appFile } from "../site.js";
import { local } from "../storage/areas.js";
import { inflate, insist, MOST_BYTES, parseLink } from "./links.js";

/**
 * @typedef {string | Record<string, string>} Words A text, or one for each language.
 * @typedef {{link: string, note?: Words, task?: boolean, own_boards?: boolean, question?: object}} Step
 * @typedef {{id?: string, title: Words, steps: Step[]}} Course
 *
 * @typedef {object} Wanted
 * @property {string} kind
 * @property {Uint8Array<ArrayBuffer>} [puzzle] Without it, the first example is meant.
 * @property {Record<string, string>} [view]
 * @property {{title: Words, step: Step}} [course]
 */

/** As in storage/records.js. */
const RECORDS = "ashiato.2.";

/** @returns {Promise<Wanted>} */
export async function whatIsWanted() {
  if (location.hash) {
    const link = parseLink(location.hash);
    if (link.kind !== "course") {
      return link;
    }
    const text = new TextDecoder().decode(await inflate(link.puzzle, MOST_BYTES));
    return inCourse(JSON.parse(text), link.view.s);
  }
  const visited = newest("visit@")?.value;
  if (visited) {
    return inCourse(newest(`course.${visited}@`)?.value ?? visited.replace("ours.", ""));
  }
  const place = newest("place.");
  const kind = place?.name.replace("place.", "") ?? "maze";
  const work = newest(`work.${kind}@`)?.value;
  return { ...(work && parseLink(work.link)), kind, view: place?.value.view };
}

/**
 * @param {Course | string} given One of ours goes by its name.
 * @param {string} [index]
 * @returns {Promise<Wanted>}
 */
async function inCourse(given, index) {
  const { id, title, steps } = typeof given === "string" ? await ourCourse(given) : given;
  const study = newest(`study.${id}@`)?.value;
  const step = steps[Math.min(Number(index ?? study?.index ?? 0), steps.length - 1)];
  insist(!(step.own_boards && study?.student)); // Only Python can make that board.
  return { ...parseLink(step.link), course: { title, step } };
}

/**
 * @param {string} name
 * @returns {Promise<Course>}
 */
async function ourCourse(name) {
  insist(/^[a-z-]+$/.test(name));
  return (await fetch(appFile(`first/course-${name}.json`))).json();
}

/**
 * Of the records whose keys begin so.
 * @param {string} prefix
 */
function newest(prefix) {
  const stamp = (/** @type {string} */ key) => Number.parseInt(key.split("@")[1], 10);
  const entries = IS_EMBEDDED ? [] : local.entries(RECORDS + prefix);
  const [found] = entries.sort(([one], [other]) => stamp(other) - stamp(one));
  return (
    found && { name: found[0].slice(RECORDS.length).split("@")[0], value: JSON.parse(found[1]) }
  );
}
