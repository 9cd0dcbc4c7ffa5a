import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements with web/lib/dom.js, so that names stay text.",
}));
const secureOnly = ["randomUUID", "wakeLock", "serviceWorker", "clipboard", "locks"].map(
  (property) => ({ property, message: "Phones use plain HTTP, which lacks this." }),
);

export default [
  { ignores: ["target", "web/vendor"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "always", { null: "ignore" }], "prefer-const": "error" } },
  {
    files: ["web/**/*.js"],
    languageOptions: { globals: { ...globals.browser, FluentBundle: "readonly" } },
    rules: { "no-restricted-properties": ["error", ...markup, ...secureOnly] },
  },
  {
    files: ["tests/browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
