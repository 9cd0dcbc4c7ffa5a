// Who has come: a list that is typed or pasted, or ticked off from the club's members.

import { h, setText } from "../lib/dom.js";
import { linesOf } from "../lib/form.js";
import { say } from "../lib/words.js";
import { keyFor, memberFields } from "./member-fields.js";

/** @param {string} line */
const cellsOf = (line) =>
  line
    .split("\t")
    .map((cell) => cell.trim())
    .filter(Boolean);

/**
 * @param {Promise<Roster | null>} offered
 * @param {() => void} changed
 */
export function playersField(offered, changed) {
  const text = h("textarea", { rows: 8, required: true, spellcheck: "false", oninput: refresh });
  const [label, tally] = [h("span"), h("small")];
  const names = () => linesOf(text.value);
  const members = memberFields({ names, write, changed });
  /** Until the club's list has come, sending an empty one would wipe it. */
  let hasList = false;
  /** @type {Counted | null} */
  let counted = null;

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

  /** @param {string[]} cells */
  function withHandicap([name, handicap]) {
    members.add([{ name, handicap: Number(handicap.replace("−", "-")) }]);
    return name;
  }

  /** The ways to read two pasted columns, if that is what the list has. Only the manager knows which is meant. */
  function readings() {
    const widths = names().map((line) => cellsOf(line).length);
    if (Math.max(...widths) !== 2) return [];
    const asNames = {
      label: say("day-columns-names"),
      choose: () => rewrite((cells) => cells.join(" ")),
    };
    const seconds = names().flatMap((line) => cellsOf(line).slice(1));
    if (seconds.every((cell) => /^[-−]?\d{1,2}$/.test(cell))) {
      return [
        { label: say("day-columns-handicaps"), choose: () => rewrite(withHandicap) },
        asNames,
      ];
    }
    return [
      { label: say("day-columns-pairs"), choose: () => rewrite((cells) => cells.join(" & ")) },
      asNames,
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

  offered.then((roster) => {
    [hasList, counted] = [Boolean(roster), roster?.counted ?? null];
    members.add(roster?.members ?? []);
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
      counted,
    }),
    write,
    draft: () => (hasList || members.all().length ? { members: members.all(), counted } : null),
    /** @param {{ members: Member[], counted: Counted | null } | null} draft */
    resume(draft) {
      if (draft) {
        [hasList, counted] = [true, draft.counted];
        members.replace(draft.members);
      }
      refresh();
    },
    addMembers: members.add,
    showHandicaps: members.showHandicaps,
    askForHandicaps: members.askFor,
    readings,
    takeTeams,
  };
}
