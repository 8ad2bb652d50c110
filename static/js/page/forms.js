/**
 * Forms, by their attributes:
 *
 * - name on a field makes it an argument.
 * - data-when="name=a|b" shows a part only while that field has one of those values, and
 *   data-when="name!=a" only while it has not. Several conditions must all hold.
 */

import { all } from "../dom.js";

/**
 * A field that is not on show has its default.
 * @param {HTMLElement} form
 * @returns {Record<string, string | number | boolean>}
 */
export function readFields(form) {
  const fields = all("[name]:not([type=radio]), [name]:checked", form);
  return Object.fromEntries(fields.map((field) => [field.getAttribute("name"), readField(field)]));
}

/** @param {HTMLElement} field */
function readField(field) {
  const { type, value, checked, disabled, defaultValue } = /** @type {HTMLInputElement} */ (field);
  if (type === "checkbox") {
    return checked && !disabled;
  }
  const given = disabled ? (defaultValue ?? "") : value;
  // JSON would write a longer number with an exponent, which Python reads as a float.
  const limit = Number.MAX_SAFE_INTEGER;
  const isNumber = type === "number" || type === "range";
  return isNumber ? Math.max(-limit, Math.min(Number(given), limit)) : given;
}

/**
 * From now on.
 * @param {HTMLElement} form
 */
export function showFieldsFor(form) {
  const show = () => {
    for (const part of all("[data-when]", form)) {
      const fields = readFields(form);
      const conditions = part.dataset.when?.split(" ") ?? [];
      part.hidden = !conditions.every((condition) => holds(condition, fields));
      // An invalid value that nobody can see would block the form.
      for (const field of all("input, select", part)) {
        field.toggleAttribute("disabled", part.hidden);
      }
    }
  };
  show();
  form.addEventListener("change", show);
  form.closest("dialog")?.addEventListener("opening", show);
}

/**
 * @param {string} condition
 * @param {Record<string, unknown>} fields
 */
function holds(condition, fields) {
  const [name, values] = condition.split(/!?=/);
  return values.split("|").includes(String(fields[name])) !== condition.includes("!=");
}
