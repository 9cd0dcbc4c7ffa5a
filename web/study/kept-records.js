// What the judge's form holds for each game, so that a reload or another language loses nothing.

import { load, save } from "../lib/storage.js";
import { choiceOf } from "./choice.js";

/** @param {ChosenGame} game */
const shelfOf = (game) => `study:records:${choiceOf(game)}`;

/**
 * @param {ChosenGame} game
 * @returns {KeptRecords}
 */
export const keptRecords = (game) =>
  load(shelfOf(game)) ?? { text: "", terms: {}, isJudged: false };

/**
 * @param {ChosenGame} game
 * @param {KeptRecords} records
 */
export const keepRecords = (game, records) => save(shelfOf(game), records);
