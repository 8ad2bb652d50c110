/** The list of keys. In the catalogue, each line is "key|other key: what they do". */

import { byId, make } from "../dom.js";
import { text } from "../i18n.js";
import { state } from "../state.js";

export function startKeyList() {
  byId("keys-dialog").addEventListener("opening", () => {
    const onBoard = [text("keys.board.list"), text(`${state.kind}.keys.list`)].join("\n");
    byId("key-lists").replaceChildren(
      makeList(text("keys.anywhere"), text("keys.anywhere.list")),
      makeList(text("keys.board"), onBoard),
    );
  });
}

/**
 * @param {string} title
 * @param {string} lines
 */
function makeList(title, lines) {
  const entries = lines.split("\n").flatMap((line) => {
    const [keys, meaning] = line.split(": ");
    const caps = keys.split("|").map((key) => make("kbd", "", key));
    return [make("dt", "", ...caps), make("dd", "", meaning)];
  });
  return make("section", "", make("h3", "", title), make("dl", "", ...entries));
}
