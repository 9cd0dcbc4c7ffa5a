// What has been typed into the form for a new event, kept for as long as its tab is open.

const NAME = "referee:new-event";

/** @returns {any} Null if there is none. */
export function loadDraft() {
  try {
    return JSON.parse(sessionStorage.getItem(NAME) ?? "null");
  } catch {
    return null;
  }
}

/** @param {object | null} draft */
export function saveDraft(draft) {
  try {
    sessionStorage.removeItem(NAME);
    if (draft) sessionStorage.setItem(NAME, JSON.stringify(draft));
  } catch {
    // A browser that stores nothing starts with an empty form, as it would anyway.
  }
}

/**
 * The way to keep and put back the controls that these parts have now, and which of their folds are open.
 * @param {HTMLElement[]} parts
 */
export function fixedControls(parts) {
  const kinds = "input:not([type=file]), select, textarea, details";
  const controls = parts
    .flatMap((part) => [part, ...part.querySelectorAll(kinds)])
    .filter((own) => own.matches(kinds));
  const properties = controls.map((own) =>
    own.matches("details") ? "open" : own.matches("[type=checkbox]") ? "checked" : "value",
  );
  return {
    read: () => controls.map((own, at) => Reflect.get(own, properties[at])),
    /** @param {unknown[]} values */
    fits: (values) => values.length === controls.length,
    /** @param {unknown[]} values */
    write: (values) => controls.forEach((own, at) => Reflect.set(own, properties[at], values[at])),
  };
}
