/** Which language a visit begins in. */

import { local } from "../storage/areas.js";

export const LANGUAGE_KEY = "ashiato.language";

export function preferredLanguage() {
  const preferred = local.read(LANGUAGE_KEY) ?? navigator.language;
  return preferred.startsWith("ja") ? "ja" : "en";
}
