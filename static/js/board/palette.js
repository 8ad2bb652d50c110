/** The canvas takes its colours and fonts from the style sheets. */

/** @type {Map<string, string>} */
const colours = new Map();

/**
 * A custom property of theme.css, such as "ink", as the present theme resolves it.
 * @param {string} name
 */
export function colour(name) {
  let value = colours.get(name);
  if (!value) {
    // A real property gives any colour as rgb(), which pixel() reads.
    const probe = document.body.appendChild(document.createElement("span"));
    probe.style.color = `var(--${name})`;
    value = getComputedStyle(probe).color;
    probe.remove();
    colours.set(name, value);
  }
  return value;
}

/**
 * The colour as one element of a Uint32Array over an ImageData.
 * @param {string} name
 * @param {number} [opacity]
 */
export function pixel(name, opacity = 1) {
  const [red, green, blue] = (colour(name).match(/[\d.]+/g) ?? []).map(Number);
  return new Uint32Array(Uint8Array.of(red, green, blue, opacity * 255).buffer)[0];
}

export function forgetColours() {
  colours.clear();
}

/**
 * Get ready to write centred text.
 * @param {CanvasRenderingContext2D} context
 * @param {number} size In device pixels.
 * @param {number} [weight]
 * @param {"text" | "display"} [face]
 */
export function setFont(context, size, weight = 400, face = "text") {
  const style = getComputedStyle(document.body);
  const family = face === "text" ? style.fontFamily : style.getPropertyValue("--font-display");
  context.font = `${weight} ${size}px ${family}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
}

/** The page's unit of length in CSS pixels. It grows on large screens. */
export function rem() {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}
