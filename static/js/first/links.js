/**
 * The envelope of a link, read before Python is up. core/links.py is the real reader, and
 * tests/browser/test_first_sight.py holds this one to it. Anything wrong throws.
 */

/** @typedef {{kind: string, puzzle: Uint8Array<ArrayBuffer>, view: Record<string, string>}} Link */

export const MOST_BYTES = 16 * 1024 * 1024;

const FRAGMENT = /^(1\.([a-z]+)\.([\w-]+)((?:\.[a-z]+-[\w-]+){0,32}))\.([0-9a-f]{6})$/;
const TRAILING = /[.,;:!?)>\]'"。、）」]{1,20}$/;
const MOST_TITLE_CHARACTERS = 80;

/**
 * @param {unknown} condition
 * @returns {asserts condition}
 */
export function insist(condition) {
  if (!condition) {
    throw new Error("Not a link that can be drawn");
  }
}

/**
 * @param {string} text An address, or only its fragment.
 * @returns {Link}
 */
export function parseLink(text) {
  insist(text.length <= MOST_BYTES);
  const fragment = decodeURIComponent(text.slice(text.indexOf("#") + 1));
  const match = FRAGMENT.exec(fragment.trim().replace(TRAILING, ""));
  insist(match);
  const [, body, kind, puzzle, fields, check] = match;
  insist((crc32(body) & 0xffffff) === Number.parseInt(check, 16));
  const entries = [...fields.matchAll(/\.([a-z]+)-([\w-]+)/g)].map((field) => field.slice(1));
  return { kind, puzzle: fromBase64(puzzle), view: Object.fromEntries(entries) };
}

/** @param {string} fragment One from inside another link, where it has no check of its own. */
export function withCheck(fragment) {
  return `${fragment}.${(crc32(fragment.slice(1)) & 0xffffff).toString(16).padStart(6, "0")}`;
}

/** @param {Link} link */
export function titleOf({ view }) {
  const title = new TextDecoder("utf-8", { ignoreBOM: true }).decode(fromBase64(view.t ?? ""));
  insist([...title].length <= MOST_TITLE_CHARACTERS);
  return title;
}

/**
 * It gives up as soon as there is more than the most.
 * @param {Uint8Array<ArrayBuffer>} data
 * @param {number} most
 */
export async function inflate(data, most) {
  // eslint-disable-next-line baseline/use-baseline -- the oldest browsers have it
  const stream = new Blob([data]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  const reader = stream.getReader();
  const chunks = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    length += read.value.length;
    insist(length <= most);
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * The most significant byte comes first.
 * @param {Uint8Array} bytes
 * @param {number} first
 * @param {number} count
 */
export function numberAt(bytes, first, count) {
  insist(first + count <= bytes.length);
  return bytes.subarray(first, first + count).reduce((sum, byte) => sum * 256 + byte, 0);
}

/**
 * Of bytes that are one long number.
 * @param {Uint8Array} bytes
 * @param {number} bit Counted from the least significant.
 */
export function bitAt(bytes, bit) {
  return (bytes[bytes.length - 1 - (bit >> 3)] >> (bit & 7)) & 1;
}

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** @param {string} ascii */
function crc32(ascii) {
  let crc = -1;
  for (let index = 0; index < ascii.length; index++) {
    crc ^= ascii.charCodeAt(index);
    for (let bit = 0; bit < 8; bit++) {
      crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
  }
  return ~crc;
}
