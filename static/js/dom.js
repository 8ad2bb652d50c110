/** Small helpers for the DOM. Text always goes in as text, never as markup. */

const LONGEST_UNBROKEN = 16;

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) {
    throw new Error(`The page has no fitting #${id}`);
  }
  return /** @type {T} */ (found);
}

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {HTMLElement[]}
 */
export function all(selector, root = document) {
  return [...root.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) {
    element.className = className;
  }
  element.append(...children);
  return element;
}

/** @param {py.Wording} wording */
export function plain(wording) {
  return typeof wording === "string" ? wording : wording.join("");
}

/** @param {py.Wording} wording */
export function worded(wording) {
  const parts = typeof wording === "string" ? [wording] : wording;
  return parts.map((part, index) => (index % 2 ? emphasised(part) : part));
}

/** @param {string[]} parts Plain text and code, by turns. */
export function withCode(parts) {
  return parts.map((part, index) => (index % 2 ? codeOf(part) : part));
}

/** @param {string} part A block's first line may name its language. */
function codeOf(part) {
  const block = part.match(/^``(?:\w*\n)?(.*?)\n?``$/s);
  return block ? make("code", "block", block[1]) : make("code", "", part);
}

/**
 * A long number may wrap between its groups of digits, not within one.
 * @param {string} part
 */
function emphasised(part) {
  if (part.length <= LONGEST_UNBROKEN) {
    return make("strong", "", part);
  }
  const groups = part.split(/(?<=\d[^\d.]+)(?=\d)/);
  return make("strong", "long", ...groups.flatMap((group) => [group, make("wbr", "")]));
}

/**
 * Listen on the whole document, so that controls which come and go with a puzzle are covered.
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => void} listener
 */
export function delegate(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement) {
      listener(element, event);
    }
  });
}

/**
 * Whether the event belongs to a text field or a dialog rather than to the page.
 * @param {Event} event
 */
export function isTyping(event) {
  const inputs = "input:not([type=radio], [type=checkbox], [type=range])";
  const fields = `${inputs}, textarea, dialog, #program`;
  return event.target instanceof Element && event.target.closest(fields) !== null;
}

/**
 * Disable a control for the eye and the ear, without throwing the keyboard's focus off it.
 * @param {HTMLElement} control
 * @param {boolean} isEnabled
 */
export function setEnabled(control, isEnabled) {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * Say whether an element is the one of its kind that is on show.
 * @param {HTMLElement} element
 * @param {boolean} isCurrent
 * @param {"page" | "step" | "true"} [kind]
 */
export function markCurrent(element, isCurrent, kind = "true") {
  if (isCurrent) {
    element.setAttribute("aria-current", kind);
  } else {
    element.removeAttribute("aria-current");
  }
}
