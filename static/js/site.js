/** Where this deployment's files are. "ashiato build" names their folder by its contents. */

/** @param {string} name A path from the top of the checkout. */
export function appFile(name) {
  return new URL(`../../${name}`, import.meta.url).href;
}
