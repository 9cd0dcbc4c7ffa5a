// The length and the best-of that a stage or a round may have of its own.

import { h } from "../lib/dom.js";
import { field, numberBox, pair, select, showIf } from "../lib/form.js";
import { say } from "../lib/words.js";
import { bestOfChoices, lengthChoices } from "../manage/game-fields.js";

export const playChoices = () =>
  ["level", "handicap", "advantage"].map((play) => [play, say(`day-play-${play}`)]);

/**
 * An empty field leaves that setting as it would otherwise be.
 * @param {Pick<StageContext, "choices" | "lengthSetting">} context
 * @param {"knockout" | "final" | "stage" | "round"} part What the labels name.
 * @param {Partial<Terms> | null} [given]
 */
export function formatFields({ choices, lengthSetting }, part, given) {
  const same = ["", say("day-as-usual", { part })];
  const [count] = [given?.rounds ?? given?.first_to ?? []].flat();
  const length = select([same, ...lengthChoices(choices)], given?.length ?? "");
  const number = numberBox({ min: 1, placeholder: same[1], value: count });
  const bestOf = select([same, ...bestOfChoices(choices)], given?.best_of ?? "");
  const lengthField = field(say("day-own-length", { part }), length);
  const numberField = field(say("day-own-count", { part }), number);
  const play = select([same, ...playChoices()], given?.play ?? "");
  const playField = field(say("day-own-play"), play);
  const typed = () => (lengthSetting() === "length" ? length.value : number.valueAsNumber) || null;
  const atFirst = typed();

  function refresh() {
    lengthField.hidden = lengthSetting() !== "length";
    showIf(numberField, lengthField.hidden);
    playField.hidden = lengthField.hidden || part !== "stage";
  }
  refresh();

  /** @returns {Partial<Terms>} A length that has not been touched stays as it was given, however that was. */
  function read() {
    const lengths = { length: null, rounds: null, first_to: null, [lengthSetting()]: typed() };
    const best_of = Number(bestOf.value) || null;
    const own = /** @type {PlayKind | ""} */ (play.value) || null;
    return {
      ...given,
      ...(typed() !== atFirst && lengths),
      best_of,
      ...(!playField.hidden && { play: own }),
    };
  }

  const element = pair(
    h("div", { class: "field" }, lengthField, numberField),
    field(say("day-own-match", { part }), bestOf),
    playField,
  );
  return { element, refresh, read };
}

/**
 * Whether some settings say anything.
 * @param {Partial<Terms>} settings
 */
export const isOwn = (settings) => Object.values(settings).some((value) => value != null);
