/** The archives that Python starts with. site/archives.py packs them. */

/**
 * @param {Response} response
 * @returns {Response} The zip.
 */
export function unpacked({ body }) {
  // eslint-disable-next-line baseline/use-baseline -- the oldest browsers have it
  return new Response(body?.pipeThrough(new DecompressionStream("deflate-raw")));
}
