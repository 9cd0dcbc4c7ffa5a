// Fails if the pages use what the oldest supported browsers lack, according to MDN's data.
// The usual ESLint plugins see neither an element's methods nor a style sheet, so this asks the
// type checker what each name is. `ecmaVersion` in eslint.config.js covers the syntax.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as css from "css-tree";
import ts from "typescript";

/** @typedef {import("@mdn/browser-compat-data").BrowserName} Browser */
/** @typedef {import("@mdn/browser-compat-data").CompatStatement} Compat */

/** @type {[browser: Browser, version: string, called: string][]} */
const OLDEST = [
  ["safari", "15.4", "Safari"],
  ["safari_ios", "15.4", "iOS"],
  ["chrome", "105", "Chrome"],
  ["chrome_android", "105", "Chrome"],
  ["firefox", "121", "Firefox"],
  ["firefox_android", "121", "Firefox"],
];

/** What web/lib/start.js tells an older browser by. */
const GATE = "css.selectors.has";

/** The files that name the oldest browsers to people. */
const STATEMENTS = ["locales/en/page.ftl", "locales/sk/page.ftl", "docs/compatibility.md"];

/** What a page works without. Each also stands for the features under it, such as its values. */
const DISPENSABLE = [
  // A prefixed or an older form stands beside each of these.
  "css.properties.user-select",
  "css.types.length.viewport_percentage_units_dynamic",
  // A device without a mouse or a touch screen has no use for these.
  "css.properties.cursor",
  "api.Touch",
  "api.TouchEvent",
  "api.TouchList",
  // These only add comfort or polish.
  "api.Window.beforeunload_event",
  "css.properties.align-content.end",
  "css.properties.align-content.start",
  "css.properties.forced-color-adjust",
  "css.properties.overscroll-behavior",
  "css.properties.-webkit-tap-highlight-color",
  "html.global_attributes.autocapitalize",
  "html.global_attributes.autocorrect",
  "html.global_attributes.autofocus",
  // A printout has the browser's own margins, page breaks and backgrounds without these.
  "css.at-rules.page",
  "css.properties.break-after.avoid",
  "css.properties.print-color-adjust",
];

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} name */
const lookUp = (name) => name.split(".").reduce((part, key) => part?.[key], data)?.__compat;

/** @type {Map<string, { compat: Compat, place: string }>} */
const used = new Map();

/**
 * Notes the first of these features that MDN knows.
 * @param {string} place
 * @param {...string} names
 */
function note(place, ...names) {
  for (const name of names) {
    const compat = lookUp(name);
    if (compat) return void used.set(name, used.get(name) ?? { compat, place });
  }
}

/**
 * MDN files a member under one interface, which may be any that its owner extends.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function interfaces(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(interfaces);
  const declared = type.symbol && checker.getDeclaredTypeOfSymbol(type.symbol);
  const bases = declared?.getBaseTypes() ?? [];
  return [type.symbol?.name ?? "", ...bases.flatMap(interfaces)];
}

/**
 * @param {string} place
 * @param {string} name
 * @param {ts.Type} owner
 */
function noteMember(place, name, owner) {
  const type = checker.getApparentType(checker.getNonNullableType(owner));
  const symbol = type.getProperty(name);
  const homes = (symbol?.declarations ?? []).map(({ parent }) =>
    ts.isInterfaceDeclaration(parent) ? parent.name.text : "",
  );
  for (const home of [...interfaces(type), ...homes]) {
    const plain = home.replace(/^Readonly|Constructor$/, "").replace(/^\w+\dArray$/, "TypedArray");
    const builtIns = [plain, `Intl.${plain}`].map((each) => `javascript.builtins.${each}.${name}`);
    note(place, `api.${plain}.${name}`, ...builtIns);
  }
}

/** @param {ts.Node} node */
function readScript(node) {
  const file = node.getSourceFile();
  const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
  const place = `${file.fileName}:${line}`;
  if (ts.isPropertyAccessExpression(node)) {
    const [owner, name] = [node.expression.getText(), node.name.text];
    noteMember(place, name, checker.getTypeAtLocation(node.expression));
    note(place, `api.${owner}.${name}_static`, `javascript.builtins.${owner}.${name}`);
    return void readScript(node.expression);
  }
  if (ts.isIdentifier(node)) {
    const home = checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (home?.parent && program.isSourceFileDefaultLibrary(home.getSourceFile())) {
      const homes = ["api", "api.Window", "javascript.builtins"];
      if (!ts.isTypeElement(home)) note(place, ...homes.map((each) => `${each}.${node.text}`));
    }
  }
  if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
    note(place, "javascript.regular_expressions.lookbehind_assertion");
  if (ts.isCallExpression(node)) readCall(place, node);
  ts.forEachChild(node, readScript);
}

/**
 * Reads what strings name: elements with their attributes, events, and selectors.
 * @param {string} place
 * @param {ts.CallExpression} call
 */
function readCall(place, { expression, arguments: [first, second, third] }) {
  if (!first || !ts.isStringLiteralLike(first)) return;
  const isMethod = ts.isPropertyAccessExpression(expression);
  const name = (isMethod ? expression.name : expression).getText();
  /** @param {ts.Node} [node] */
  const keys = (node) =>
    node && ts.isObjectLiteralExpression(node)
      ? node.properties.map((each) => each.name?.getText())
      : [];
  if (name === "h") {
    const element = `html.elements.${first.text}`;
    note(place, element);
    for (const key of keys(second))
      note(place, `${element}.${key}`, `html.global_attributes.${key}`);
  } else if (name === "addEventListener") {
    const event = `${first.text}_event`;
    if (isMethod) noteMember(place, event, checker.getTypeAtLocation(expression.expression));
    else note(place, `api.Window.${event}`);
    for (const key of keys(third))
      note(place, `api.EventTarget.addEventListener.options_parameter.options_${key}_parameter`);
  } else if (/^(querySelector(All)?|closest|matches)$/.test(name)) {
    readStyles(css.parse(first.text, { context: "selectorList" }), () => place);
  }
}

/** MDN files most units in groups. */
const UNITS = Object.entries({
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_small: /^sv/,
  viewport_percentage_units_large: /^lv/,
  container_query_length_units: /^cq/,
});

/**
 * @param {css.CssNode} tree
 * @param {(node: css.CssNode) => string} placeOf
 */
function readStyles(tree, placeOf) {
  css.walk(tree, function (node) {
    const place = placeOf(node);
    const property = `css.properties.${this.declaration?.property}`;
    switch (node.type) {
      case "Atrule":
        return note(place, `css.at-rules.${node.name}`);
      case "Feature":
        return note(place, `css.at-rules.media.${node.name}`);
      case "FeatureRange":
        return note(place, "css.at-rules.media.range_syntax");
      case "Rule":
        return this.rule ? note(place, "css.selectors.nesting") : undefined;
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return note(place, `css.selectors.${node.name}`);
      case "Declaration":
        if (this.atrule?.name === "page") return note(place, `css.at-rules.page.${node.property}`);
        return note(place, `css.properties.${node.property}`);
      case "Identifier":
        return note(place, `${property}.${node.name}`);
      case "Function": {
        const homes = ["", "color.", "gradient.", "transform-function.", "filter-function."];
        const types = homes.map((home) => `css.types.${home}${node.name}`);
        return note(place, `${property}.${node.name}`, ...types);
      }
      case "Dimension": {
        const group = UNITS.find(([, pattern]) => pattern.test(node.unit))?.[0];
        return note(place, `css.types.length.${group ?? node.unit}`);
      }
    }
  });
}

/**
 * @param {string} version
 * @param {string} oldest
 */
const isBy = (version, oldest) =>
  /^≤?\d/.test(version) &&
  version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/**
 * The versions that have a feature under its own name and with no flag set, in whole or in part.
 * @param {Compat} compat
 * @param {Browser} browser
 */
const versions = (compat, browser) =>
  [compat.support[browser] ?? []]
    .flat()
    .filter((each) => !each.flags && !each.prefix && !each.alternative_name)
    .map((each) => each.version_added || "never");

const program = ts.createProgram(ts.sys.readDirectory("web", [".js", ".ts"]), {
  allowJs: true,
  checkJs: true,
  strict: true,
  target: ts.ScriptTarget.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
});
const checker = program.getTypeChecker();
for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) readScript(file);
for (const file of ["web", "templates"].flatMap((each) => ts.sys.readDirectory(each, [".css"]))) {
  const tree = css.parse(readFileSync(file, "utf8"), { positions: true });
  readStyles(tree, (node) => `${file}:${node.loc?.start.line}`);
}

const faults = [];
const idle = new Set(DISPENSABLE);
for (const [name, { compat, place }] of used) {
  const needs = OLDEST.filter(
    ([browser, oldest]) => !versions(compat, browser).some((version) => isBy(version, oldest)),
  ).map(([browser]) => `${browser} ${versions(compat, browser).at(-1) ?? "never"}`);
  if (!needs.length) continue;
  const excuse = DISPENSABLE.find((each) => `${name}.`.startsWith(`${each}.`));
  if (excuse) idle.delete(excuse);
  else faults.push(`${place}: ${name} needs ${needs.join(", ")}`);
}
for (const name of idle) faults.push(`${name} no longer belongs in DISPENSABLE.`);

for (const [browser, oldest, called] of OLDEST) {
  if (versions(lookUp(GATE), browser).at(-1) !== oldest)
    faults.push(`${GATE} does not tell ${browser} ${oldest} from an older one.`);
  for (const file of STATEMENTS)
    if (!readFileSync(file, "utf8").includes(`${called} ${oldest}`))
      faults.push(`${file} does not name ${called} ${oldest}.`);
}

for (const fault of faults) console.error(fault);
console.log(`Checked ${used.size} features of browsers.`);
process.exitCode = faults.length ? 1 : 0;
