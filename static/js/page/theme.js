/** Light or dark: as the system says, until the user chooses. */

import { byId } from "../dom.js";
import { state, update } from "../state.js";
import { local } from "../storage/areas.js";

const KEY = "ashiato.theme";

export function startTheme() {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    show(local.read(KEY) ?? (systemIsDark.matches ? "dark" : "light"));
  };
  follow();
  systemIsDark.addEventListener("change", follow);
  byId("theme").addEventListener("click", () => {
    show(state.theme === "dark" ? "light" : "dark");
    local.write(KEY, state.theme);
  });
}

/** @param {string} theme */
function show(theme) {
  document.documentElement.dataset.theme = theme;
  update({ theme });
}
