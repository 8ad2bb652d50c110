/** Pictures in and out. The browser decodes and encodes; Python reads and draws. */

const PNG_SCALE = 2;
/** Safari allows no larger canvas. */
const LONGEST_PNG_SIDE = 4096;
const PNG_HEADER_BYTES = 33;
const HUES = 12;
const LEAST_CHROMA = 64;

/**
 * The grey of each pixel, and then their hues if any has one, as in core/pictures.py.
 * @param {Blob | OffscreenCanvas} file
 * @param {number} [longestSide] A larger picture is scaled down.
 * @returns {Promise<{width: number, height: number, planes: Uint8Array}>}
 */
export async function decodePicture(file, longestSide = Number.POSITIVE_INFINITY) {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const { data } = drawOnWhite(bitmap, width, height).getImageData(0, 0, width, height);
  const pixels = width * height;
  const planes = new Uint8Array(2 * pixels);
  for (let pixel = 0; pixel < pixels; pixel++) {
    const red = data[4 * pixel];
    const green = data[4 * pixel + 1];
    const blue = data[4 * pixel + 2];
    planes[pixel] = Math.round((299 * red + 587 * green + 114 * blue) / 1000); // ITU-R 601.
    planes[pixels + pixel] = hue(red, green, blue);
  }
  const isColoured = planes.subarray(pixels).some(Boolean);
  return { width, height, planes: isColoured ? planes : planes.slice(0, pixels) };
}

/**
 * 0 for a grey, or else from 1 for red round the colour wheel.
 * @param {number} red
 * @param {number} green
 * @param {number} blue
 */
function hue(red, green, blue) {
  const most = Math.max(red, green, blue);
  const chroma = most - Math.min(red, green, blue);
  if (chroma < LEAST_CHROMA) {
    return 0;
  }
  let sixths = 4 + (red - green) / chroma;
  if (most === red) {
    sixths = 6 + (green - blue) / chroma;
  } else if (most === green) {
    sixths = 2 + (blue - red) / chroma;
  }
  return 1 + (Math.round((sixths * HUES) / 6) % HUES);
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

/** @param {py.File} file */
export async function renderPng({ text: svg, png_chunks: hex, pixels }) {
  const image = picture(svg);
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_PNG_SIDE / Math.max(image.width, image.height));
  const ownSize = [image.width, image.height].map((side) => Math.round(side * scale));
  const [width, height] = pixels.length ? pixels : ownSize;
  const png = await drawOnWhite(image, width, height).canvas.convertToBlob();
  const chunks = Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16));
  const parts = [png.slice(0, PNG_HEADER_BYTES), chunks, png.slice(PNG_HEADER_BYTES)];
  return new Blob(parts, { type: png.type });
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
