// The manager's changes to who is in the event.

import { button, h } from "../lib/dom.js";
import { field, select, textBox } from "../lib/form.js";
import { say, translated } from "../lib/words.js";
import { openCode } from "../manage/share.js";
import { actionDialog } from "./act.js";
import { stageOf } from "./describe.js";
import { handicapForms } from "./handicap-dialogs.js";

/**
 * @param {ManagedEvent} managed
 * @param {string} name
 */
export function openPlayer(managed, name) {
  const dialog = actionDialog(managed, name);
  const to = textBox({ value: name, required: true });
  const player = managed.state.players.find((player) => player.name === name);
  const rename = () => ({ type: "rename", name, to: to.value.trim() });
  const choices = player ? comingAndGoing(managed.state, player) : [];
  const { id, players, settings } = managed.state;
  const path = `/api/events/${id}/players/${players.findIndex((own) => own === player) + 1}/key`;
  dialog.show(
    settings.secret &&
      button(say("day-show-code"), () => openCode(name, path, "player", managed.lan)),
    player && handicapForms(dialog, managed.state, player),
    choices.flatMap(([choice, action]) => [
      h("p", { class: "apart" }, say(`day-${choice}-means`)),
      dialog.button(say(`day-${choice}`), action),
    ]),
    h(
      "div",
      { class: "apart" },
      dialog.form([field(say("page-name"), to)], say("day-rename"), rename, ""),
    ),
  );
}

/**
 * The ways for a player to leave or to come back, each with the name of its phrases.
 * @param {EventState} state
 * @param {Entrant} player
 * @returns {[string, EventAction][]}
 */
function comingAndGoing({ lawns }, { name, withdrawn, paused, matches_left }) {
  if (withdrawn) return [["reinstate", { type: "reinstate", name }]];
  /** @type {[string, EventAction][]} */
  const choices = [];
  if (paused) choices.push(["end-pause", { type: "resume", name }]);
  else if (lawns.length || matches_left) choices.push(["take-pause", { type: "pause", name }]);
  if (!matches_left) return [...choices, ["withdraw", { type: "withdraw", name }]];
  for (const results of ["keep", "void"]) {
    choices.push([`withdraw-${results}`, { type: "withdraw", name, results }]);
  }
  return choices;
}

/** @param {ManagedEvent} managed */
export function openEntry(managed) {
  const { state } = managed;
  const dialog = actionDialog(managed, say("day-enter"));
  const name = textBox({ required: true });
  const running = state.stages.filter(({ step }) => step === "round" || step === "end");
  const stage = select(running.map(({ name, title }) => [name, translated(title)]));
  const teams = new Set(state.players.flatMap(({ team }) => team ?? []));
  const team = select([...teams].map((team) => [team, team]));
  const block = select([]);
  const means = h("p");
  const [blockField, teamField] = [
    field(say("event-block-column"), block),
    field(say("event-team"), team),
  ];
  const chosen = () => stageOf(state, stage.value);

  function refresh() {
    const blocks = state.blocks
      .filter((own) => own.stage === stage.value)
      .flatMap(({ name }) => name ?? []);
    const options = blocks.map((name) => [name, say("event-block", { name })]);
    block.replaceChildren(...select([["", say("day-smallest-block")], ...options]).options);
    [blockField.hidden, teamField.hidden] = [blocks.length < 2, chosen().kind !== "teams"];
    means.textContent = running.length ? say(`day-enter-${chosen().kind}`) : "";
  }
  stage.addEventListener("change", refresh);
  refresh();

  const read = () => ({
    type: "enter",
    name: name.value.trim(),
    stage: stage.value || undefined,
    block: block.value || undefined,
    team: teamField.hidden ? undefined : team.value,
  });
  const stageField = running.length > 1 && field(say("day-stage"), stage);
  const fields = [field(say("page-name"), name), stageField, blockField, teamField, means];
  dialog.show(dialog.form(fields, say("day-enter-do"), read));
}
