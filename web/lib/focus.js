// Keeps the keyboard's place when the control that had the focus is drawn again, hidden or taken away.

/** @typedef {{ control: HTMLElement, layer: Element, around: HTMLElement[] }} FocusPlace */

/** @type {FocusPlace[]} The last place on the page, and in each dialog over it. */
let places = [];

/** @param {Element} element */
const isShown = (element) => element.getClientRects().length > 0;

/** @param {FocusEvent} event */
function note({ target: control }) {
  if (!(control instanceof HTMLElement)) return;
  const layer = control.closest("dialog") ?? document.body;
  const around = [];
  for (let at = control.parentElement; at; at = at.parentElement) around.push(at);
  places = [...places.filter((place) => place.layer !== layer), { control, layer, around }];
}

/**
 * A control says in `data-key` what it acts on. With no such twin the focus goes to what was around it,
 * and never to another control, which a key that is pressed twice would work.
 * @param {FocusPlace} place
 */
function returnTo({ control, layer, around }) {
  const { key } = control.dataset;
  const twin = key ? layer.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
  const heir = [control, twin, ...around].find((own) => own && isShown(own));
  if (!(heir instanceof HTMLElement) || heir === document.body) return;
  if (heir.tabIndex < 0 && !heir.hasAttribute("tabindex")) {
    heir.tabIndex = -1;
    heir.addEventListener("blur", () => heir.removeAttribute("tabindex"), { once: true });
  }
  heir.focus({ preventScroll: true });
}

function check() {
  const wasInDialog = places.some(({ layer }) => !layer.isConnected);
  places = places.filter(({ layer }) => layer.isConnected);
  const [place, focused] = [places[places.length - 1], document.activeElement];
  if (!place || (focused !== document.body && focused !== place.control)) return;
  if (wasInDialog || !isShown(place.control)) returnTo(place);
}

addEventListener("focusin", note);
new MutationObserver(check).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden"],
});
