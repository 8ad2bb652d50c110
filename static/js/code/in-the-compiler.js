/**
 * The compiler's worker. Its first message has Clang's files, and each later one a command. Clang
 * sees only the files that it is given. It answers null if it has failed.
 */

import { unpacked } from "../python/archives.js";
import { appFile } from "../site.js";

/** @type {{run: (command: unknown) => Promise<unknown>}} */
let commands;

addEventListener("message", async ({ data }) => {
  const answer = Array.isArray(data) ? commands.run(data) : start(data);
  postMessage(await answer.catch(() => null));
});

/** @param {{bundle: string, files: Record<string, Blob>}} parts */
async function start({ bundle, files }) {
  const inflated = (/** @type {string} */ name) => unpacked(new Response(files[`${name}.pack`]));
  // The package asks for its files by their own names.
  globalThis.fetch = async (url) => {
    const name = `clang/${String(url).split("/").at(-1)}`;
    if (name.endsWith(".wasm")) {
      return new Response(inflated(name).body, { headers: { "Content-Type": "application/wasm" } });
    }
    const parts = ["clang/c.tar", "clang/cpp.tar"].filter((part) => `${part}.pack` in files);
    return new Response(new Blob(await Promise.all(parts.map((part) => inflated(part).blob()))));
  };
  const [{ runClang }, { Commands }] = await Promise.all([
    import(bundle),
    import(appFile("host/commands.mjs")),
  ]);
  await runClang(null, {}, { fetchProgress: () => {} });
  commands = new Commands(runClang);
  return true;
}
