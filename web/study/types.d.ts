/** A built-in game, or with `rules` the class's own. */
interface ChosenGame extends Offered {
  rules?: string | Blob;
}

/** All that it takes to play a match against the computer again. */
interface KeptMatch {
  /** The game's key, or its rules. */
  game: string;
  seed: number;
  rounds: number;
  /** The person's throws, as positions among the moves. The last may not have been answered. */
  throws: number[];
}

/** What the judge's form holds for one game. */
interface KeptRecords {
  text: string;
  /** The name of the file that the text came from, until it is changed. */
  file?: string;
  terms: Record<string, string | boolean>;
  /** Whether its verdicts were asked for. */
  isJudged: boolean;
}
