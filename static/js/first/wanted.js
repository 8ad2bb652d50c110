/** What this visit will begin with, as far as that can be told without Python. */

import { appFile } from "../site.js";
import { records, tabsBookmarks } from "../storage/areas.js";
import { inflate, insist, MOST_BYTES, parseLink, withCheck } from "./links.js";

/**
 * @typedef {string | Record<string, string>} Words A text, or one for each language.
 * @typedef {{id?: string, link: string, note?: Words, task?: boolean, own_boards?: boolean, question?: object}} Step
 * @typedef {{id?: string, title: Words, steps: Step[]}} Course
 *
 * @typedef {object} Wanted
 * @property {string} kind
 * @property {Uint8Array<ArrayBuffer>} [puzzle] Without it, the first example is meant.
 * @property {Record<string, string>} [view]
 * @property {boolean} [isFirstVisit]
 * @property {{title: Words, step: Step, isCovered: boolean}} [course]
 */

/** As in app/library/records.py. */
const RECORDS = "ashiato.2.";
/** As in courses/course_links.py. */
const [TASK, OWN_BOARDS, WRITTEN] = [1, 2, 4];

/** @returns {Promise<Wanted>} */
export async function whatIsWanted() {
  if (location.hash) {
    const link = parseLink(location.hash);
    if (link.kind !== "course") {
      return link;
    }
    const text = new TextDecoder().decode(await inflate(link.puzzle, MOST_BYTES));
    return inCourse(JSON.parse(text), Number(link.view.s ?? 0));
  }
  if (records.keys("ashiato").length === 0) {
    return { kind: "maze", isFirstVisit: true };
  }
  const visit = newest("visit@");
  if (visit?.place) {
    return {
      ...parseLink(visit.link),
      course: { title: visit.title, step: visit, isCovered: true },
    };
  }
  const kind = newest("shown@")?.kind ?? "maze";
  const work = newest(`work.${kind}`);
  return { ...(work && parseLink(work.link)), kind, view: newest(`place.${kind}@`)?.view };
}

/**
 * @param {Course | unknown[] | string} given One of ours goes by its name.
 * @param {number} index
 * @returns {Promise<Wanted>}
 */
async function inCourse(given, index) {
  const isOurs = typeof given === "string";
  const listed = Array.isArray(given) ? await unpacked(given) : given;
  const { id, title, steps } = typeof listed === "string" ? await ourCourse(listed) : listed;
  const step = steps[Math.min(index, steps.length - 1)];
  const isKnown = Boolean(JSON.parse(tabsBookmarks() || "{}").who?.student);
  insist(!(step.own_boards && isKnown)); // Only Python can make that board.
  const needsName = !isOurs && steps.some((each) => each.task || each.question);
  const asksWho = !isKnown && (needsName || records.keys(`${RECORDS}student.${id}.`).length > 0);
  const isCovered = asksWho || Boolean(step.question);
  return { ...parseLink(step.link), course: { title, step, isCovered } };
}

/**
 * @param {any[]} packed
 * @returns {Promise<Course>}
 */
async function unpacked([, id, title, , ...steps]) {
  return { id, title, steps: await Promise.all(steps.map(unpackedStep)) };
}

/**
 * @param {[string, string, Words?, number?, Words?]} packed
 * @returns {Promise<Step>}
 */
async function unpackedStep([id, link, note, flags = 0, asked]) {
  if (note === undefined) {
    const [step] = (await ourCourse(link)).steps.filter((each) => each.id === id);
    return step;
  }
  const marking = {
    task: Boolean(flags & (TASK | WRITTEN)),
    own_boards: Boolean(flags & OWN_BOARDS),
  };
  return { link: withCheck(link), note, ...marking, question: asked ? { asked } : undefined };
}

/**
 * @param {string} name
 * @returns {Promise<Course>}
 */
async function ourCourse(name) {
  insist(/^[a-z0-9-]+$/.test(name));
  return (await fetch(appFile(`first/course-${name}.json`))).json();
}

/**
 * The value of the newest of the records whose keys begin so.
 * @param {string} start
 */
function newest(start) {
  const time = (/** @type {string} */ key) => Number.parseInt(key.split("@")[1], 10);
  const [key] = records.keys(RECORDS + start).sort((one, other) => time(other) - time(one));
  return key && JSON.parse(records.read(key) ?? "");
}
