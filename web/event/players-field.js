// Who has come: a list that is typed or pasted, or ticked off from the club's members.

import { call, complaint } from "../lib/api.js";
import { button, fill, h, setText } from "../lib/dom.js";
import { field, fold, linesOf, tick } from "../lib/form.js";
import { keyOf, MANAGER } from "../lib/keys.js";
import { say } from "../lib/words.js";
import { redraw } from "./redraw.js";

/**
 * Names that differ only in case or spacing are one member. The server has the last word on that.
 * @param {string} name
 */
const keyFor = (name) => name.normalize().toLowerCase().replace(/\s+/g, " ");

/** @param {string} line */
const cellsOf = (line) =>
  line
    .split("\t")
    .map((cell) => cell.trim())
    .filter(Boolean);

/**
 * The club's members, each with a box that puts them in the list of players or takes them out.
 * @param {{ names: () => string[], write: (names: string[]) => void }} players
 */
function memberFields(players) {
  /** @type {Map<string, Member>} */
  const members = new Map();
  const boxes = h("div", { class: "members" });
  const pasted = h("textarea", { rows: 3, spellcheck: "false" });
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.ods", onchange: upload });
  const failure = h("p", { class: "notice", role: "alert" });
  const all = () => [...members.values()];
  const others = () => players.names().filter((name) => !members.has(keyFor(name)));
  const onAll = h(
    "div",
    { class: "row" },
    button(say("day-tick-all"), () =>
      players.write([...all().map(({ name }) => name), ...others()]),
    ),
    button(say("day-tick-none"), () => players.write(others())),
    button(say("day-forget-members"), () => (members.clear(), show())),
  );
  const element = fold(
    "",
    boxes,
    onAll,
    field(say("day-paste-members"), pasted),
    button(say("day-add-members"), paste),
    field(say("day-upload-members"), file),
    failure,
  );

  /** @param {Member} member */
  function box({ name, team }) {
    const key = keyFor(name);
    /** @param {Event} event */
    function onchange({ target }) {
      const rest = players.names().filter((own) => keyFor(own) !== key);
      players.write(target instanceof HTMLInputElement && target.checked ? [...rest, name] : rest);
    }
    return tick(
      team ? `${name} (${team})` : name,
      h("input", { type: "checkbox", "data-key": key, onchange }),
    );
  }

  function show() {
    const here = new Set(players.names().map(keyFor));
    redraw(
      boxes,
      all()
        .sort((a, b) => a.name.localeCompare(b.name))
        .map(box),
    );
    for (const input of boxes.querySelectorAll("input"))
      input.checked = here.has(input.dataset.key ?? "");
    onAll.hidden = !members.size;
    setText(element.children[0], say("day-members", { count: members.size }));
  }

  /** @param {(Partial<Member> & { name: string })[]} more Those who are known already are brought up to date. */
  function add(more) {
    for (const member of more) {
      const given = Object.entries(member).filter(([, value]) => value !== null);
      const known = members.get(keyFor(member.name)) ?? {
        ...member,
        team: null,
        handicap: null,
        index: null,
      };
      members.set(keyFor(member.name), { ...known, ...Object.fromEntries(given) });
    }
    show();
  }

  /** @param {Blob} body */
  async function readList(body) {
    /** @type {import("../lib/api.js").Reply<Roster>} */
    const reply = await call("/api/roster/read", { key: keyOf(MANAGER), body, patience: 30_000 });
    fill(failure, !reply.ok && complaint(reply));
    if (reply.ok) add(reply.body.members);
    return reply.ok;
  }

  async function paste() {
    if (await readList(new Blob([pasted.value]))) pasted.value = "";
  }

  async function upload() {
    if (file.files?.[0]) await readList(file.files[0]);
    file.value = "";
  }

  return { element, show, add, all };
}

/** @param {() => void} changed */
export function playersField(changed) {
  const text = h("textarea", { rows: 8, required: true, spellcheck: "false", oninput: refresh });
  const [label, tally] = [h("span"), h("small")];
  const names = () => linesOf(text.value);
  const members = memberFields({ names, write });
  /** Until the club's list has come, sending an empty one would wipe it. */
  let hasList = false;

  function refresh() {
    setText(tally, say("day-player-count", { count: names().length }));
    members.show();
  }

  /** @param {string[]} list */
  function write(list) {
    text.value = list.join("\n");
    refresh();
    changed();
  }

  /** @param {(cells: string[]) => string} join */
  function rewrite(join) {
    write(
      text.value
        .split("\n")
        .map((line) => (cellsOf(line).length === 2 ? join(cellsOf(line)) : line)),
    );
  }

  /** @param {string[]} cells */
  function withTeam([name, team]) {
    members.add([{ name, team }]);
    return name;
  }

  /** The ways to read two pasted columns, if that is what the list has. Only the manager knows which is meant. */
  function readings() {
    const widths = names().map((line) => cellsOf(line).length);
    if (Math.max(...widths) !== 2) return [];
    return [
      { label: say("day-columns-pairs"), choose: () => rewrite((cells) => cells.join(" & ")) },
      { label: say("day-columns-names"), choose: () => rewrite((cells) => cells.join(" ")) },
      { label: say("day-columns-teams"), choose: () => rewrite(withTeam) },
    ];
  }

  /** In a club match, each line may be "name, team". */
  function takeTeams() {
    text.value = text.value.replace(/^([^\t\n]*)[,;]([^,;\t\n]*)$/gm, (line, name, team) =>
      members.all().some((own) => keyFor(own.name) === keyFor(line.trim()))
        ? line
        : `${name}\t${team}`,
    );
    rewrite(withTeam);
  }

  /** @type {Promise<import("../lib/api.js").Reply<Roster>>} */
  const offered = call("/api/roster", { key: keyOf(MANAGER) });
  offered.then((reply) => {
    hasList = reply.ok;
    if (reply.ok) members.add(reply.body.members);
  });
  refresh();

  return {
    element: h("div", {}, h("label", { class: "field" }, label, text), tally, members.element),
    /** @param {boolean} withTeams */
    show: (withTeams) => setText(label, say(withTeams ? "day-names-and-teams" : "day-names")),
    text: () => text.value,
    read: () => ({
      names: names(),
      roster: hasList || members.all().length ? members.all() : undefined,
    }),
    write,
    addMembers: members.add,
    readings,
    takeTeams,
  };
}
