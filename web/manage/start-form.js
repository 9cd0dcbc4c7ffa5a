// The one short form that starts a game.

import { ballName, ballsOf } from "../game/balls.js";
import { SIDES } from "../game/describe.js";
import { call, complaint, newId } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import {
  checkbox,
  field,
  handicapBox,
  numberBox,
  pair,
  showIf,
  textBox,
  tick,
} from "../lib/form.js";
import { keyOf, MANAGER } from "../lib/keys.js";
import { capitalised, say } from "../lib/words.js";
import { gameFields } from "./game-fields.js";

/**
 * @param {string} legend
 * @param {HTMLInputElement[]} boxes One for each side.
 */
function perSide(legend, boxes) {
  const fields = boxes.map((box, index) => field(say("page-side", { side: index + 1 }), box));
  return h("fieldset", {}, h("legend", {}, legend), pair(...fields));
}

/**
 * @param {AboutServer} server
 * @param {(id: number, names: string[], isSecret: boolean) => void} started
 */
export function startForm(server, started) {
  const settings = gameFields(server, refresh);
  const names = SIDES.map(() => textBox());
  const players = server.choices.balls.map(() => textBox());
  const targets = SIDES.map(() => numberBox({ min: 1 }));
  const extras = SIDES.map(() => numberBox({ placeholder: 0 }));
  const handicaps = players.map(() => handicapBox());
  const handicapFields = handicaps.map((box) => field("", box));
  const handicapGrid = h(
    "fieldset",
    {},
    h("legend", {}, say("page-handicaps")),
    pair(...handicapFields),
  );
  const doubles = checkbox();
  const nameFields = names.map((box) => field("", box));
  const playerFields = players.map((box) => field("", box));
  const doublesTick = tick(say("page-doubles"), doubles);
  const playerGrid = pair(...playerFields);
  const extraFields = perSide(say("page-extra-strokes"), extras);
  const failure = h("p", { class: "notice", role: "alert" });
  const submit = h("button", { class: "primary" }, say("page-start"));
  const inDoubles = () => settings.isCroquet() && doubles.checked;
  const isOffHandicaps = () => handicaps.some(({ value, disabled }) => value && !disabled);
  /** The last try, which the server may have taken. */
  let tried = { text: "", id: "" };
  let isSending = false;

  function refresh() {
    const croquet = settings.isCroquet();
    const colours = SIDES.flatMap((side) => ballsOf(side, settings.balls())).map(ballName);
    doublesTick.hidden = handicapGrid.hidden = !croquet;
    handicaps.forEach((box, index) => {
      const label = inDoubles()
        ? capitalised(colours[index])
        : say("page-side", { side: index / 2 + 1 });
      fill(handicapFields[index].children[0], label);
      showIf(handicapFields[index], croquet && (inDoubles() || index % 2 === 0));
    });
    for (const box of handicaps) box.required = isOffHandicaps();
    showIf(extraFields, croquet && !isOffHandicaps());
    playerGrid.hidden = !inDoubles();
    players.forEach((box, index) => {
      box.required = inDoubles();
      fill(playerFields[index].children[0], capitalised(colours[index]));
    });
    names.forEach((box, index) => {
      const [first, second] = colours.slice(index * 2);
      const values = { side: index + 1, first, second };
      fill(nameFields[index].children[0], say(croquet ? "page-side-balls" : "page-side", values));
      box.required = !inDoubles();
      box.placeholder = say(inDoubles() ? "page-team-name" : "page-name");
    });
    for (const box of targets) box.required = targets.some(({ value }) => value);
  }

  async function read() {
    const pairs = [players.slice(0, 2), players.slice(2)].map((boxes) =>
      boxes.map(({ value }) => value.trim()),
    );
    const body = await settings.read();
    const sides = names.map(
      ({ value }, index) => value.trim() || (inDoubles() ? pairs[index].join(" & ") : ""),
    );
    if (inDoubles()) body.players = pairs;
    if (isOffHandicaps()) {
      body.handicaps = [handicaps.slice(0, 2), handicaps.slice(2)].map((boxes) =>
        boxes.filter(({ disabled }) => !disabled).map((box) => box.valueAsNumber),
      );
    } else if (settings.isCroquet()) {
      body.extra_strokes = extras.map(({ value }) => Number(value));
    }
    if (targets[0].value) {
      body.first_to = targets.map(({ value }) => Number(value));
      delete body.rounds;
    }
    return { ...body, names: sides };
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    try {
      const body = await read();
      const text = JSON.stringify(body);
      if (text !== tried.text) tried = { text, id: newId() };
      const request = { ...body, request_id: tried.id };
      /** @type {import("../lib/api.js").Reply<StartedGame>} */
      const reply = await call("/api/games", { key: keyOf(MANAGER), body: request });
      fill(failure, !reply.ok && complaint(reply));
      if (!reply.ok) return;
      tried.text = "";
      // These belong to the players; the rest is likely to suit the next game too.
      for (const box of [...names, ...players, ...targets, ...extras, ...handicaps]) box.value = "";
      refresh();
      started(reply.body.id, body.names, Boolean(reply.body.side_keys));
    } catch {
      fill(failure, say("page-unreadable-file"));
    } finally {
      isSending = false;
    }
  }

  for (const control of [doubles, ...targets, ...handicaps])
    control.addEventListener("input", refresh);
  refresh();
  const more = h(
    "details",
    {},
    h("summary", {}, say("page-more-settings")),
    h(
      "div",
      { class: "stack" },
      doublesTick,
      playerGrid,
      settings.more,
      perSide(say("page-advantage"), targets),
      handicapGrid,
      extraFields,
    ),
  );
  const form = h("form", { onsubmit }, settings.basic, nameFields, more, failure, submit);
  // A browser cannot point at a field that is folded away.
  more.addEventListener("invalid", () => (more.open = true), true);
  return form;
}
