// Keeps the styles to what the browsers in package.json can read. Biome checks everything else.

import stylelint from "stylelint";

const words = (text) => text.trim().split(/\s+/);

// Features that one of the browsers lacks, wholly or in part, and that the client can do without.
const HARMLESS = [
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  // Chrome lacked it only outside SVG.
  "properties.paint-order",
  "properties.resize",
  "properties.text-wrap",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

const NESTING = "tidehall/early-nesting";

const isNested = ({ parent }) => Boolean(parent) && (parent.type === "rule" || isNested(parent));

// Stylelint's own selector-nested-pattern overlooks a rule inside a nested @media.
const earlyNesting = stylelint.createPlugin(NESTING, () => (root, result) => {
  const refuse = (node, message) =>
    isNested(node) && stylelint.utils.report({ ruleName: NESTING, result, node, message });
  root.walkRules(/^[a-z]/i, (rule) =>
    refuse(rule, 'Begin with "&": Safari before 17.2 drops a nested rule that begins with a name'),
  );
  root.walkAtRules("supports", (rule) =>
    refuse(rule, "Safari before 17.3 drops the declarations round a nested @supports"),
  );
});

export default {
  plugins: ["stylelint-browser-compat", earlyNesting],
  reportNeedlessDisables: true,
  rules: {
    // Where a browser needs a prefix, write both forms between stylelint-disable and -enable.
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, prefix: false } }],

    // The plugin misses newer functions and units. Look one up before adding it to these lists.
    "function-allowed-list": words(`
      attr blur brightness calc clamp color-mix conic-gradient counter cubic-bezier drop-shadow
      inset linear-gradient max min minmax radial-gradient repeat repeating-conic-gradient rotate rotateY scale steps
      translate url var
    `),
    "unit-allowed-list": words("% ch cqh cqw deg dvh em fr lh ms px rem s svh turn vh vmax vw"),

    [NESTING]: true,
  },
};
