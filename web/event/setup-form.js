// The one form that sets an event up.

import { fill, h, setText } from "../lib/dom.js";
import { field, numberBox, pair, select, textBox } from "../lib/form.js";
import { capitalised, say } from "../lib/words.js";
import { bestOfChoices, gameFields, lengthChoices } from "../manage/game-fields.js";
import { orderField } from "./order-field.js";

/**
 * What the knockout may have of its own. An empty field leaves it as in the blocks.
 * @param {Choices} choices
 */
function knockoutFields(choices) {
  const same = ["", say("day-as-blocks")];
  const length = select([same, ...lengthChoices(choices)]);
  const count = numberBox({ min: 1, placeholder: same[1] });
  const bestOf = select([same, ...bestOfChoices(choices)]);
  const lengthField = field(say("day-knockout-length"), length);
  const countField = field(say("day-knockout-count"), count);
  return {
    element: h(
      "div",
      { class: "stack" },
      lengthField,
      countField,
      field(say("day-knockout-match"), bestOf),
    ),
    /** @param {boolean} croquet */
    refresh(croquet) {
      lengthField.hidden = !croquet;
      countField.hidden = count.disabled = croquet;
    },
    /** @param {Record<string, unknown>} game The blocks' settings. */
    read(game) {
      const ending = "length" in game ? "length" : "rounds" in game ? "rounds" : "first_to";
      const own = ending === "length" ? length.value : count.valueAsNumber;
      return {
        ...(own && { [ending]: own }),
        ...(bestOf.value && { best_of: Number(bestOf.value) }),
      };
    },
  };
}

/** @param {AboutServer} server */
export function setupFields(server) {
  const settings = gameFields(server, refresh);
  const knockout = knockoutFields(server.choices);
  const name = textBox({ required: true });
  const names = h("textarea", { rows: 8, required: true, spellcheck: "false", oninput: refresh });
  const tally = h("small");
  const shape = select(["both", "blocks", "knockout"].map((key) => [key, say(`day-shape-${key}`)]));
  const [blocks, qualify, lawns] = [2, 2, 2].map((value) =>
    numberBox({ min: 1, value, required: true }),
  );
  const criterion = (/** @type {string} */ key) => capitalised(say(`event-${key}`));
  const { usual_order, other_criteria } = server.choices;
  const order = orderField(say("day-order"), usual_order, criterion, other_criteria);
  const blockFields = pair(field(say("day-blocks"), blocks), field(say("day-qualify"), qualify));
  const lawnField = field("", lawns);

  const readNames = () =>
    names.value
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);

  function refresh() {
    const croquet = settings.isCroquet();
    blockFields.hidden = order.element.hidden = blocks.disabled = shape.value === "knockout";
    qualify.disabled = shape.value !== "both";
    knockout.element.hidden = qualify.disabled;
    blockFields.children[1].toggleAttribute("hidden", qualify.disabled);
    knockout.refresh(croquet);
    fill(lawnField.children[0], say("day-lawn-count", { venue: croquet ? "lawn" : "desk" }));
    setText(tally, say("day-player-count", { count: readNames().length }));
  }

  async function read() {
    const game = await settings.read();
    return {
      ...game,
      name: name.value.trim(),
      names: readNames(),
      blocks: blocks.disabled ? 0 : blocks.valueAsNumber,
      qualify: qualify.disabled ? 0 : qualify.valueAsNumber,
      lawns: lawns.valueAsNumber,
      ...(!blocks.disabled && { order: order.read() }),
      ...(!qualify.disabled && { knockout: knockout.read(game) }),
    };
  }

  function dropFirstName() {
    names.value = readNames().slice(1).join("\n");
    refresh();
  }

  shape.addEventListener("change", refresh);
  refresh();
  const more = h(
    "details",
    {},
    h("summary", {}, say("day-more-settings")),
    h("div", { class: "stack" }, order.element, settings.more),
  );
  const elements = [
    field(say("day-name"), name),
    ...settings.basic,
    h("div", {}, field(say("day-names"), names), tally),
    field(say("day-shape"), shape),
    blockFields,
    lawnField,
    knockout.element,
    more,
  ];
  return { elements, read, dropFirstName };
}
