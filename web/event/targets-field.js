// The club's table of targets for Advantage play, pasted or uploaded.

import { call, complaint } from "../lib/api.js";
import { button, fill, h, setText } from "../lib/dom.js";
import { field } from "../lib/form.js";
import { keyOf, MANAGER } from "../lib/keys.js";
import { say } from "../lib/words.js";

/** @param {(table: TargetRow[] | null) => void} [changed] */
export function targetsField(changed = () => {}) {
  /** @type {TargetRow[] | null} */
  let table = null;
  const status = h("p", { role: "status" });
  const failure = h("p", { class: "notice", role: "alert" });
  const pasted = h("textarea", { rows: 3, spellcheck: "false" });
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.ods", onchange: upload });
  const forget = button(say("day-forget-targets"), () => take(null));

  /** @param {TargetRow[] | null} rows */
  function write(rows) {
    table = rows;
    forget.hidden = !table;
    setText(status, say("day-targets-loaded", { count: table?.length ?? 0 }));
  }

  /** @param {TargetRow[] | null} rows */
  function take(rows) {
    write(rows);
    changed(rows);
  }

  /** @param {Blob} body */
  async function readTable(body) {
    /** @type {import("../lib/api.js").Reply<ReadTargets>} */
    const reply = await call("/api/targets/read", { key: keyOf(MANAGER), body, patience: 30_000 });
    fill(failure, !reply.ok && complaint(reply));
    if (reply.ok) take(reply.body.targets);
    return reply.ok;
  }

  async function paste() {
    if (await readTable(new Blob([pasted.value]))) pasted.value = "";
  }

  async function upload() {
    if (file.files?.[0]) await readTable(file.files[0]);
    file.value = "";
  }

  write(null);
  const ways = [
    field(say("day-upload-targets"), file),
    field(say("day-paste-targets"), pasted),
    button(say("day-use-targets"), paste),
    failure,
  ];
  return { status: [status, forget], ways, read: () => table, write };
}
