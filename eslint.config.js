// Keeps the scripts to what the browsers in package.json can run. Biome checks everything else.

import compat from "eslint-plugin-compat";

// tsc refuses what is newer than Safari 16.5, and the plugin knows older globals. These members are
// older too, and one of the browsers lacks each.
const MISSING_MEMBERS = [
  "attributeStyleMap",
  "cancelAndHoldAtTime",
  "caretRangeFromPoint",
  "checkVisibility",
  "computedStyleMap",
  "createWritable",
  "getCoalescedEvents",
  "outputLatency",
  "readText",
  "removeRange",
];
const message = "One of the browsers in package.json lacks it.";

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2023 },
    rules: {
      "no-restricted-properties": [
        "error",
        ...MISSING_MEMBERS.map((property) => ({ property, message })),
      ],
    },
  },
  // A JSON import needs newer syntax, which the server rewrites.
  { files: ["**/js/main.js", "**/js/learn/strategy.js"], languageOptions: { ecmaVersion: 2025 } },
];
