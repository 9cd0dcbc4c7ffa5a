import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements with web/lib/dom.js, so that names stay text.",
}));
const secureOnly = ["randomUUID", "wakeLock", "serviceWorker", "clipboard", "locks"].map(
  (property) => ({ property, message: "Phones use plain HTTP, which lacks this." }),
);
// Safari 15.4 has the syntax of ES2022, but for these.
const tooNew = ["StaticBlock", ":matches(AwaitExpression, [await=true]):not(:function *)"].map(
  (selector) => ({ selector, message: "The oldest Safari that the pages support lacks this." }),
);

export default [
  { ignores: ["target", "web/vendor"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "always", { null: "ignore" }], "prefer-const": "error" } },
  {
    files: ["web/**/*.js"],
    languageOptions: {
      ecmaVersion: 2022,
      globals: { ...globals.browser, FluentBundle: "readonly" },
    },
    rules: {
      "no-restricted-properties": ["error", ...markup, ...secureOnly],
      "no-restricted-syntax": ["error", ...tooNew],
    },
  },
  { files: ["web/lib/start.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: [".ci/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/{browser,other-browsers}/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
