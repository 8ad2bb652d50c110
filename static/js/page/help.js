/** How to use the page. In the catalogue, each line is "key|other key: what they do". */

import { byId, make } from "../dom.js";
import { text } from "../i18n.js";
import { state } from "../state.js";

export function startHelp() {
  byId("help-dialog").addEventListener("opening", () => {
    const onBoard = [text("keys.board.list"), text(`${state.kind}.keys.list`)].join("\n");
    byId("key-lists").replaceChildren(
      makeList(text("page.verbs"), text("menu.help.list"), "b"),
      makeList(text("keys.anywhere"), text("keys.anywhere.list")),
      makeList(text("keys.board"), onBoard),
    );
  });
}

/**
 * @param {string} title
 * @param {string} lines
 * @param {"kbd" | "b"} [tag]
 */
function makeList(title, lines, tag = "kbd") {
  const entries = lines.split("\n").flatMap((line) => {
    const [keys, meaning] = line.split(": ");
    const caps = keys.split("|").map((key) => make(tag, "", key));
    return [make("dt", "", ...caps), make("dd", "", meaning)];
  });
  return make("section", "", make("h3", "", title), make("dl", "", ...entries));
}
