/** The browser turns a word or a picture into pixels, and Python makes a maze of them. */

import { text } from "../i18n.js";
import { isWithinLimits } from "../page/files.js";
import { showNotice } from "../page/notice.js";
import { decodePicture, svgAddress } from "../page/pictures.js";
import { call } from "../python/bridge.js";

const LETTER_PIXELS = 160;
const EMOJI_FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", ';
const LONGEST_SIDE = 1024;
const IN_NO_FONT = "\u{10ffff}";
const PALE = 240;

/** @param {File | string} source */
export async function sendStencil(source) {
  try {
    return await (typeof source === "string" ? sendWords(source) : sendFile(source));
  } catch {
    showNotice({ messages: [text("error.bad_picture")], is_error: true });
    return false;
  }
}

/** @param {string} typed */
async function sendWords(typed) {
  const words = typed.trim().split(/\s+/);
  const letter = [...typed]
    .filter((each) => /[\p{L}\p{N}\p{So}\p{Cn}]/u.test(each))
    .find(isMissing);
  if (letter) {
    showNotice({ messages: [text("error.generate_no_glyph", { letter })], is_error: true });
    return false;
  }
  const { width, height, planes } = await decodePicture(written(words.join(" ")), LONGEST_SIDE);
  return call("set_stencil", { width, height, source: planes, spaces: words.length - 1 });
}

/** @param {File} file */
async function sendFile(file) {
  if (!(await isWithinLimits(file))) {
    return false;
  }
  const image = file.type === "image/svg+xml" ? await drawn(file) : file;
  let picture = await decodePicture(image, LONGEST_SIDE);
  if (picture.planes.every((grey) => grey >= PALE)) {
    picture = await decodePicture(image, LONGEST_SIDE, "black"); // It may be white on nothing.
  }
  const { width, height, planes } = picture;
  return call("set_stencil", { width, height, source: planes });
}

/**
 * As an image, an SVG runs nothing and fetches nothing.
 * @param {File} svg
 */
async function drawn(svg) {
  const image = Object.assign(new Image(), { src: svgAddress(await svg.text()) });
  await image.decode();
  const sides = [image.naturalWidth || 1, image.naturalHeight || 1];
  const [width, height] = sides.map((side) =>
    Math.ceil((side * LONGEST_SIDE) / Math.max(...sides)),
  );
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas;
}

/**
 * A font draws all that it lacks alike.
 * @param {string} letter
 */
function isMissing(letter) {
  const [one, other] = [letter, IN_NO_FONT].map(written).map((canvas) => {
    return (
      canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ??
      new Uint8ClampedArray()
    );
  });
  return one.length === other.length && one.every((value, index) => value === other[index]);
}

/** @param {string} word */
function written(word) {
  const canvas = new OffscreenCanvas(1, 2 * LETTER_PIXELS);
  const context = canvas.getContext("2d");
  if (context) {
    // A text font may have an emoji too, but as thin lines that leave no room for a maze.
    const isEmoji = /^\p{Emoji_Presentation}/u.test(word);
    const families = (isEmoji ? EMOJI_FONTS : "") + getComputedStyle(document.body).fontFamily;
    const font = `bold ${LETTER_PIXELS}px ${families}`;
    context.font = font;
    canvas.width = context.measureText(word).width + LETTER_PIXELS;
    context.font = font; // Resizing a canvas forgets it.
    context.fillText(word, LETTER_PIXELS / 2, 1.4 * LETTER_PIXELS);
  }
  return canvas;
}
