// One tap means one thing. This guards every control of every page, so no button needs to.

/** In milliseconds: a press this soon after the last one's end is part of the same tap. */
const BOUNCE = 200;
/** Nobody has seen and chosen what has been on the screen for less than this. */
const GLANCE = 400;
/** In pixels: how far a thumb rolls in a double tap, and how far it may land from the first. */
const [ROLL, NEAR] = [24, 64];

/** @type {{ control: Element | null, time: number, x: number, y: number } | undefined} */
let last;
/** @type {{ time: number, isKey: boolean } | undefined} The press that no click has followed yet. */
let press;
let heldUntil = 0;

/** @param {EventTarget | null} target */
const controlAt = (target) =>
  target instanceof Element ? target.closest("button, a, summary, label") : null;

/** For when something takes the place of a control unasked, perhaps under a thumb on its way down. */
export function holdOff() {
  heldUntil = performance.now() + GLANCE;
}

/**
 * @param {MouseEvent} event
 * @param {NonNullable<typeof press>} press
 */
function isStray({ target, clientX, clientY }, { time, isKey }) {
  if (!isKey && time < heldUntil) return true;
  if (!last) return false;
  const distance = Math.hypot(clientX - last.x, clientY - last.y);
  const isRepeat = isKey || controlAt(target) === last.control || distance < ROLL;
  if (isRepeat && time - last.time < BOUNCE) return true;
  if (isKey || distance >= NEAR || time - last.time >= GLANCE) return false;
  return controlAt(document.elementFromPoint(last.x, last.y)) !== last.control;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const own = press;
  press = undefined;
  // A label passes its click on with no press, and so does a screen reader.
  if (!own || !event.isTrusted) return;
  if (isStray(event, own)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (last) last.time = event.timeStamp;
  } else {
    const { target, timeStamp, clientX, clientY } = event;
    last = { control: controlAt(target), time: timeStamp, x: clientX, y: clientY };
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, repeat, target, timeStamp } = event;
  if (key !== "Enter" && key !== " ") {
    last = undefined;
  } else if (!repeat) {
    press = { time: timeStamp, isKey: true };
  } else if (key === "Enter" && !(target instanceof HTMLTextAreaElement)) {
    event.preventDefault();
  }
}

let touchedAt = 0;

/**
 * A pull at the top reloads a page, which cannot come back with no signal. `overscroll-behavior`
 * does not stop that on a page too short to scroll.
 * @param {TouchEvent} event
 */
function onTouchMove(event) {
  const isPull = event.touches.length === 1 && event.touches[0].clientY > touchedAt;
  if (!isPull || !event.cancelable || (visualViewport?.scale ?? 1) > 1) return;
  const path = event.composedPath().filter((target) => target instanceof Element);
  if (path.every((element) => element.scrollTop <= 0)) event.preventDefault();
}

addEventListener(
  "pointerdown",
  ({ timeStamp }) => (press = { time: timeStamp, isKey: false }),
  true,
);
addEventListener("keydown", onKey, true);
addEventListener("click", onClick, true);

/** For a page that must outlast a lost signal. */
export function refusePullToReload() {
  document.documentElement.classList.add("scoring");
  addEventListener("touchstart", ({ touches }) => (touchedAt = touches[0].clientY), true);
  addEventListener("touchmove", onTouchMove, { passive: false });
}
