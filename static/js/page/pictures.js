/** Pictures in and out. The browser decodes and encodes; Python reads and draws. */

const PNG_SCALE = 2;
/** Safari allows no larger canvas. */
const LONGEST_PNG_SIDE = 4096;

/**
 * @param {Blob} file
 * @returns {Promise<{width: number, height: number, grey: Uint8Array}>}
 */
export async function decodePicture(file) {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const { data } = drawOnWhite(bitmap, width, height).getImageData(0, 0, width, height);
  const grey = new Uint8Array(width * height);
  for (let pixel = 0; pixel < grey.length; pixel++) {
    // ITU-R 601, as on the command line.
    const sum = 299 * data[4 * pixel] + 587 * data[4 * pixel + 1] + 114 * data[4 * pixel + 2];
    grey[pixel] = Math.round(sum / 1000);
  }
  return { width, height, grey };
}

/** @param {string} svg */
export function svgAddress(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * As an image, a drawing can do nothing but be seen.
 * @param {string} svg
 */
export function picture(svg) {
  return Object.assign(new Image(), { src: svgAddress(svg), alt: "" });
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
export async function renderPng(svg) {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_PNG_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  return drawOnWhite(image, width, height).canvas.convertToBlob();
}

/**
 * @param {CanvasImageSource} image
 * @param {number} width
 * @param {number} height
 */
function drawOnWhite(image, width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) {
    throw new Error("No canvas of that size");
  }
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return context;
}
