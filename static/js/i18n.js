/** Fixed labels, from the same catalogues that Python words everything else from. */

import { all, make } from "./dom.js";
import { icon } from "./icons.js";
import { LANGUAGE_KEY, preferredLanguage } from "./page/language.js";
import { appFile } from "./site.js";
import { update } from "./state.js";
import { local } from "./storage/areas.js";

/** @type {Record<string, string>} */
let catalogue = {};

export function language() {
  return document.documentElement.lang;
}

export function startLanguage() {
  return load(preferredLanguage());
}

export async function switchLanguage() {
  await load(language() === "ja" ? "en" : "ja");
  local.write(LANGUAGE_KEY, language());
}

/** @param {string} code */
async function load(code) {
  const response = await fetch(appFile(`locales/${code}.json`));
  catalogue = await response.json();
  document.documentElement.lang = code;
  label(document);
  update({ language: code });
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function text(key, values = {}) {
  return (catalogue[key] ?? key).replace(/\{(\w+)\}/g, (_, name) =>
    values[name].toLocaleString(language()),
  );
}

/**
 * Fill in elements by their attributes: data-icon, data-text (shown), data-label (spoken, and shown
 * as a tooltip on buttons) and data-tip (a tooltip).
 * @param {ParentNode} root
 */
export function label(root) {
  for (const element of all("[data-icon], [data-text], [data-label], [data-tip]", root)) {
    labelElement(element);
  }
}

/** @param {HTMLElement} element */
export function labelElement(element) {
  const { icon: iconName, text: textKey, label: labelKey, tip } = element.dataset;
  element.querySelector(":scope > .caption")?.remove();
  if (iconName) {
    element.querySelector(":scope > .icon")?.remove();
    element.append(icon(iconName));
  }
  if (textKey && (iconName || element instanceof HTMLLabelElement)) {
    element[element.matches(".field") ? "prepend" : "append"](
      make("span", "caption", text(textKey)),
    );
  } else if (textKey) {
    element.textContent = text(textKey);
  }
  if (labelKey) {
    element.setAttribute("aria-label", text(labelKey));
    if (element instanceof HTMLInputElement && element.type === "text") {
      element.placeholder = text(labelKey);
    }
  }
  const tooltip = tip ?? (element instanceof HTMLButtonElement ? labelKey : undefined);
  if (tooltip) {
    element.title = text(tooltip);
  }
}
