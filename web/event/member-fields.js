// The club's members: pasted or uploaded, ticked off as they come, and given their handicaps.

import { call, complaint } from "../lib/api.js";
import { button, fill, h, setText } from "../lib/dom.js";
import { field, fold, handicapBox, numberIn, tick } from "../lib/form.js";
import { keyOf, MANAGER } from "../lib/keys.js";
import { say } from "../lib/words.js";

/**
 * Names that differ only in case or spacing are one member. The server has the last word on that.
 * @param {string} name
 */
export const keyFor = (name) => name.normalize().toLowerCase().replace(/\s+/g, " ");

/**
 * The club's members, each with a box that puts them in the list of players or takes them out.
 * @param {{ names: () => string[], write: (names: string[]) => void, changed: () => void }} players
 */
export function memberFields(players) {
  /** @type {Map<string, Member>} */
  const members = new Map();
  const boxes = h("div", { class: "members" });
  const pasted = h("textarea", { rows: 3, spellcheck: "false" });
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.ods", onchange: upload });
  const failure = h("p", { class: "notice", role: "alert" });
  const pasteField = field("", pasted);
  let hasHandicaps = false;
  /** What the boxes were last drawn for. Drawing them again would take the focus from one. */
  let drawn = "";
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
    pasteField,
    button(say("day-add-members"), paste),
    field(say("day-upload-members"), file),
    failure,
  );

  /** @param {Member} member */
  function box(member) {
    const [{ name, team }, key] = [member, keyFor(member.name)];
    /** @param {Event} event */
    function onchange({ target }) {
      const rest = players.names().filter((own) => keyFor(own) !== key);
      players.write(target instanceof HTMLInputElement && target.checked ? [...rest, name] : rest);
    }
    const hasCome = tick(
      team ? `${name} (${team})` : name,
      h("input", { type: "checkbox", "data-key": key, onchange }),
    );
    return hasHandicaps && !name.includes("&")
      ? h("div", { class: "member" }, hasCome, handicapField(member))
      : hasCome;
  }

  /**
   * An index goes with the handicap that it was given beside, so another handicap starts on its trigger.
   * @param {Member} member
   */
  function handicapField(member) {
    const [listed, label] = [{ ...member }, say("day-handicap-of", { name: member.name })];
    const input = handicapBox({ value: member.handicap, "aria-label": label, oninput });
    function oninput() {
      member.handicap = numberIn(input);
      member.index = member.handicap === listed.handicap ? listed.index : null;
    }
    return input;
  }

  function show() {
    const here = new Set(players.names().map(keyFor));
    const wanted = JSON.stringify([hasHandicaps, [...members.keys()]]);
    if (wanted !== drawn)
      fill(
        boxes,
        all()
          .sort((a, b) => a.name.localeCompare(b.name))
          .map(box),
      );
    drawn = wanted;
    boxes.classList.toggle("with-handicaps", hasHandicaps);
    for (const input of boxes.querySelectorAll("input")) {
      if (input.dataset.key) input.checked = here.has(input.dataset.key);
    }
    setText(
      pasteField.children[0],
      say(hasHandicaps ? "day-paste-handicaps" : "day-paste-members"),
    );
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
      const isOnAnother = (member.handicap ?? known.handicap) !== known.handicap;
      members.set(keyFor(member.name), {
        ...known,
        ...(isOnAnother && { index: null }),
        ...Object.fromEntries(given),
      });
    }
    drawn = "";
    show();
  }

  /** @param {Blob} body */
  async function readList(body) {
    /** @type {import("../lib/api.js").Reply<ReadMembers>} */
    const reply = await call("/api/roster/read", { key: keyOf(MANAGER), body, patience: 30_000 });
    fill(failure, !reply.ok && complaint(reply));
    if (reply.ok) add(reply.body.members);
    players.changed();
    return reply.ok;
  }

  async function paste() {
    if (await readList(new Blob([pasted.value]))) pasted.value = "";
  }

  async function upload() {
    if (file.files?.[0]) await readList(file.files[0]);
    file.value = "";
  }

  /** @param {boolean} areWanted A level event shows no handicap. */
  function showHandicaps(areWanted) {
    if (areWanted && !hasHandicaps) element.open = true;
    hasHandicaps = areWanted;
    show();
  }

  /** @param {string[]} names Those who need a handicap, and may not be members yet. */
  function askFor(names) {
    add(names.map((name) => ({ name })));
    showHandicaps((element.open = true));
    const first = [...boxes.querySelectorAll("input")].find(
      ({ dataset }) => dataset.key === keyFor(names[0]),
    );
    first?.closest(".member")?.querySelectorAll("input")[1].focus();
  }

  /** @param {Member[]} list */
  function replace(list) {
    members.clear();
    add(list);
  }

  return { element, show, add, replace, all, showHandicaps, askFor };
}
