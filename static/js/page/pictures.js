/** Pictures in and out. The browser decodes and encodes; Python reads and draws. */

const PNG_SCALE = 2;
/** Safari allows no larger canvas. */
const LONGEST_PNG_SIDE = 4096;
const PNG_HEADER_BYTES = 33;
/** In the opening tag that core/display/svg.py writes. */
const OWN_SIZE = /width="([^"]+)" height="([^"]+)"/;
/** It may be megabytes, and shows nothing. */
const CARRIED_LINK = / data-maze="[^"]*"/;
const HUES = 12;
const LEAST_CHROMA = 64;

/**
 * The grey of each pixel, and then their hues if any has one, as in core/files/pictures.py.
 * @param {Blob | OffscreenCanvas} file
 * @param {number} [longestSide] A larger picture is scaled down.
 * @param {string} [ground] What shows through where it is transparent.
 * @returns {Promise<{width: number, height: number, planes: Uint8Array}>}
 */
export async function decodePicture(
  file,
  longestSide = Number.POSITIVE_INFINITY,
  ground = "white",
) {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const { data } = drawOn(ground, bitmap, width, height).getImageData(0, 0, width, height);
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
  const [width, height] = pixels.length ? pixels : pngSize(svg);
  // The browser draws a bitmap of the drawing's own size, and Chromium does so on another thread.
  const size = `width="${width}" height="${height}" preserveAspectRatio="none"`;
  const image = picture(svg.replace(OWN_SIZE, size).replace(CARRIED_LINK, ""));
  await image.decode();
  const bitmap = await createImageBitmap(image);
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  const png = await canvas.convertToBlob();
  const parts = [png.slice(0, PNG_HEADER_BYTES), fromHex(hex), png.slice(PNG_HEADER_BYTES)];
  return new Blob(parts, { type: png.type });
}

/** @param {string} svg */
function pngSize(svg) {
  const sides = (OWN_SIZE.exec(svg) ?? []).slice(1).map(Number);
  const scale = Math.min(PNG_SCALE, LONGEST_PNG_SIDE / Math.max(...sides));
  return sides.map((side) => Math.round(side * scale));
}

/** @param {string} hex */
function fromHex(hex) {
  const bytes = new Uint8Array(hex.length / 2);
  return bytes.map((_, index) => Number.parseInt(hex.slice(2 * index, 2 * index + 2), 16));
}

/**
 * @param {string} ground
 * @param {CanvasImageSource} image
 * @param {number} width
 * @param {number} height
 */
function drawOn(ground, image, width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) {
    throw new Error("No canvas of that size");
  }
  context.fillStyle = ground;
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return context;
}
