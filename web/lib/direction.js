// Names in right-to-left scripts, inside sentences that run from left to right.

const LETTER = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]`;
/** What may stand between two letters of one name. So may the full stop of an initial. */
const JOINERS = String.raw`(?:[ \u00a0'"’\-\p{M}]|\u200c|\u200d)*(?=${LETTER})`;
const NAME = new RegExp(String.raw`(?:${LETTER}\.${JOINERS}|${LETTER}+(?:${JOINERS})?)+`, "gu");

/**
 * A browser draws the numbers and the names that follow a right-to-left name into that name's
 * direction, so that "7–4" reads as "4–7". An invisible mark after the name ends that.
 * `src/report/direction.rs` does the same for paper.
 * @param {string} text
 */
export const inOrder = (text) => text.replace(NAME, "$&\u200e");
