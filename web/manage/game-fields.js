// The choice of a game and its length, and the rarer settings that go with it.

import { ballName } from "../game/balls.js";
import { lengthName } from "../game/describe.js";
import { h, setText } from "../lib/dom.js";
import { checkbox, field, numberBox, pair, select, tick } from "../lib/form.js";
import { say, translated } from "../lib/words.js";

/** @typedef {{ name: string, text: string }} KeptFile */

const OWN = "";

/** @param {Choices} choices */
export const lengthChoices = ({ lengths }) => lengths.map((length) => [length, lengthName(length)]);

/** @param {Choices} choices */
export const bestOfChoices = ({ best_ofs }) =>
  best_ofs.map((count) => [count, say("page-best-of-choice", { count })]);

/**
 * @param {AboutServer} server
 * @param {() => void} [changed]
 */
export function gameFields({ games, choices }, changed = () => {}) {
  const titles = games.map(({ game, title }) => [game, translated(title)]);
  const game = select([...titles, [OWN, say("page-own-rules")]], "croquet");
  const file = h("input", { type: "file", accept: ".toml,text/plain", onchange: keepRules });
  const keptNote = h("small");
  /** @type {KeptFile | undefined} A reload empties the file's field, so a copy is kept. */
  let rules;
  const length = select(lengthChoices(choices), choices.usual_length);
  const ending = select(
    ["rounds", "first_to"].map((name) => [name, say(`page-end-${name.replace("_", "-")}`)]),
  );
  const count = numberBox({ min: 1, value: choices.usual_rounds });
  const bestOf = select(bestOfChoices(choices));
  const level = select(
    ["usual", "drawn", "decider"].map((name) => [name, say(`page-level-${name}`)]),
  );
  const secret = checkbox();
  const secretField = tick(say("page-secret"), secret);
  const byTwo = checkbox();
  const second = checkbox();
  const starts = select(choices.balls.map(({ ball }) => [ball, ""]));
  const balls = () => (second.checked ? choices.second_colours : choices.balls);

  const fileField = h("div", {}, field(say("page-rules-file"), file), keptNote);
  const croquetOnly = [
    field(say("page-length"), length),
    field(say("page-starts"), starts),
    tick(say("page-win-by-two"), byTwo),
    tick(say("page-second-colours"), second),
  ];
  const handOnly = pair(field(say("page-ending"), ending), field(say("page-how-many"), count));
  const isCroquet = () => game.value === "croquet";

  function refresh() {
    for (const element of croquetOnly) element.hidden = !isCroquet();
    handOnly.hidden = secretField.hidden = count.disabled = isCroquet();
    count.required = !isCroquet();
    fileField.hidden = game.value !== OWN;
    file.required = !fileField.hidden && !rules;
    setText(keptNote, rules && !file.value ? say("page-kept-rules", { name: rules.name }) : "");
    balls().forEach((ball, at) => (starts.options[at].text = ballName(ball)));
  }
  for (const control of [game, second, ending, secret]) {
    control.addEventListener("change", () => {
      refresh();
      changed();
    });
  }
  refresh();

  async function keepRules() {
    const chosen = file.files?.[0];
    const text = await chosen?.text().catch(() => undefined);
    rules = chosen && text !== undefined ? { name: chosen.name, text } : undefined;
    refresh();
    changed();
  }

  /** @returns {Promise<Record<string, unknown>>} The fields for the API. */
  async function read() {
    return {
      ...(game.value === OWN
        ? { rules: (await file.files?.[0]?.text()) ?? rules?.text }
        : { game: game.value }),
      best_of: Number(bestOf.value),
      ...(level.value !== "usual" && { allow_draw: level.value === "drawn" }),
      ...(isCroquet()
        ? {
            length: length.value,
            starts: starts.value,
            win_by_two: byTwo.checked,
            second_colours: second.checked,
          }
        : { [ending.value]: count.valueAsNumber, secret: secret.checked || undefined }),
    };
  }

  /**
   * Fills the fields in from an earlier event. Its own rules file must be chosen again.
   * @param {Terms} terms
   */
  function write(terms) {
    const [target] = [terms.first_to ?? []].flat();
    game.value = games.some((own) => own.game === terms.game) ? String(terms.game) : OWN;
    length.value = terms.length ?? choices.usual_length;
    starts.value = terms.starts ?? starts.value;
    ending.value = terms.rounds || !target ? "rounds" : "first_to";
    count.valueAsNumber = terms.rounds ?? target ?? choices.usual_rounds;
    bestOf.value = String(terms.best_of);
    level.value = terms.best_of !== 1 ? "usual" : terms.allow_draw ? "drawn" : "decider";
    [byTwo.checked, second.checked] = [Boolean(terms.win_by_two), Boolean(terms.second_colours)];
    secret.checked = Boolean(terms.secret);
    refresh();
  }

  return {
    basic: [field(say("page-game"), game), fileField, croquetOnly[0], handOnly, secretField],
    more: [
      field(say("page-match"), bestOf),
      field(say("page-level"), level),
      ...croquetOnly.slice(1),
    ],
    isCroquet,
    isSecret: () => !isCroquet() && secret.checked,
    title: () => (game.value === OWN ? "" : game.selectedOptions[0].text),
    /** The setting that says how long a game is. */
    lengthSetting: () => /** @type {LengthSetting} */ (isCroquet() ? "length" : ending.value),
    balls,
    read,
    write,
    draft: () => rules,
    /** @param {KeptFile | undefined} draft */
    resume(draft) {
      rules = draft;
      refresh();
    },
  };
}
