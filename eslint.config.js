/**
 * Holds the page to its oldest browsers: see "Browsers" in docs/deploying.md. Biome does all other
 * linting. Those browsers have whatever every engine had by the end of 2022, which is called
 * Baseline 2022. Anything later is listed here, or is excused on the line that has its fallback.
 */

import css from "@eslint/css";
import parser from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";

const TOO_OLD = "static/js/too-old.js";
const available = 2022;

const scripts = {
  available,
  includeWebApis: { preset: "type-aware" },
  includeJsBuiltins: { preset: "type-aware" },
  // Later, but the oldest browsers have them.
  ignoreFeatures: ["canvas-2d", "canvas-roundrect", "inert", "offscreen-canvas", "print"],
};

const styles = {
  available,
  // Without these, the page is only a little plainer.
  allowAtRules: ["page"],
  allowProperties: [
    "accent-color",
    "page",
    "resize",
    "scrollbar-color",
    "scrollbar-width",
    "text-wrap",
    // The oldest browsers have it, though not always with round corners.
    "outline",
    // The oldest browsers have it, and its unit.
    "container-type",
  ],
  allowUnits: ["cqw"],
  allowPropertyValues: { "break-after": ["avoid"] },
  // It is old in a grid's tracks, where we use it.
  allowFunctions: ["fit-content"],
};

/** For what the Baseline rules do not see. */
const forbid = (selector, message) => ({ selector, message });

export default [
  { ignores: ["*", "!static/"] },
  {
    files: ["static/**/*.js"],
    ignores: [TOO_OLD],
    languageOptions: {
      parser,
      parserOptions: { project: ["tsconfig.json", "tsconfig.worker.json"] },
    },
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": ["error", scripts],
      "no-restricted-syntax": [
        "error",
        forbid(
          "[callee.property.name=assign] Property[key.name=/^(role$|aria[A-Z])/]",
          "Firefox 114 needs setAttribute().",
        ),
      ],
    },
  },
  // This one must be understood by browsers that are far older.
  { files: [TOO_OLD], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  {
    files: ["static/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", styles],
      "no-restricted-syntax": [
        "error",
        forbid("Raw[value=/light-dark/]", "light-dark() needs Safari 17.5: see theme.css."),
        forbid("Function Dimension[unit=/lh$/]", "The unit lh needs Firefox 120."),
      ],
    },
  },
];
