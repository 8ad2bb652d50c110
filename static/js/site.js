/** Where this deployment's files are. "ashiato build" names their folders by their contents. */

const RUNTIME = "{runtime}";

/** How much Python needs to start. The build fills this in too, and the next two. */
export const STARTING_BYTES = Number("{starting bytes}");

export const COMPILER = "{compiler}";

export const KINDS = "{kinds}".split(" ");

/** @param {string} name A path from the top of the checkout. */
export function appFile(name) {
  return new URL(`../../${name}`, import.meta.url).href;
}

/** @param {string} name */
export function runtimeFile(name) {
  return appFile(`../${RUNTIME}/${name}`);
}
