// A new event's stages one by one, for a shape that has no name, or that is copied.

import { button, fill, h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { stageFields } from "./stage-fields.js";

/** @param {Pick<StageContext, "choices" | "lengthSetting">} context */
export function stageList(context) {
  const element = h("fieldset", { class: "stack" });
  /** @type {ReturnType<typeof stageFields>[]} */
  let stages = [];
  const read = () => stages.map((stage) => stage.read());
  const refresh = () => stages.forEach((stage) => stage.refresh());

  /** @param {StageRequest[]} setups */
  function write(setups) {
    stages = [];
    for (const [at, setup] of setups.entries()) {
      const sources = () => stages.slice(0, at).map((stage) => stage.asSource());
      stages.push(stageFields({ ...context, sources }, setup));
    }
    const boxes = stages.map((stage, at) => {
      const drop = () => write(read().filter((_, other) => other !== at));
      const legend = h("legend", {}, say("day-stage-numbered", { number: at + 1 }));
      return h(
        "fieldset",
        { class: "stack boxed" },
        legend,
        stage.elements,
        stages.length > 1 && button(say("day-drop-stage"), drop),
      );
    });
    fill(
      element,
      boxes,
      button(say("day-add-stage"), () => write([...read(), { name: "", kind: "knockout" }])),
    );
  }

  // A stage's name and kind show in the fields of those after it.
  element.addEventListener("change", refresh);
  return { element, read, write, refresh };
}
