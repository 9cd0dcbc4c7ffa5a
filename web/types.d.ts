// What a phone keeps, and what the pages pass around. The server's own shapes are in replies.d.ts.

type Pair<T> = [T, T];
type Nodes = Ahead["nodes"];

/** A game's place in the look-ahead table, null if unknown, and the actions that led there. */
interface Line {
  node: string | null;
  trail: { action: Action; node: string | null }[];
}

/** An action kept on the phone until the server confirms it. */
interface Tap {
  id: string;
  action: Action;
  /** Whether it may have reached the server. */
  tried: boolean;
}

/** All that this phone knows of one game. */
interface Book {
  /** Names the game, as `queueOf` does. */
  queue: string;
  game: Pick<GameState, "id" | "created" | "names"> & {
    event?: Pick<GameEvent, "id" | "created" | "match"> | null;
  };
  /** What this phone is called in this game's log. */
  device: string;
  /** The keys that may score it, by name. */
  keys: Record<string, string | null>;
  /** The server's log as this phone last agreed with it, and the id of its last entry. */
  saved: Logged[];
  base: string | null;
  /** Whether `saved` is only the trail of a state, until the log itself is fetched. */
  isPartial: boolean;
  /** The server's state at `base`, if this phone has seen it. */
  state: GameState | null;
  taps: Tap[];
  /** The score that the scorer saw after the last tap. */
  shown: string;
  /** How the game stood when the scorer took it over, until the server knows of that. */
  claim: string | null;
  /** This phone's score before another undid some of it, until the scorer has been told. */
  setAside: string | null;
  /** When it last changed, in milliseconds since 1970. */
  touched: number;
}

/** Why a book and the server's log are not being brought level. */
interface Halt {
  kind: "conflict" | "behind" | "rules" | "closed" | "moved" | "key" | "gone";
  /** The book's last entry when this was found. */
  tail: string | null;
  messages?: Translated;
  state?: GameState;
  versions?: Versions;
}

/** A position, with the finished games that led to it. */
interface Shown {
  position: Outlook;
  games: string[];
}

/** A game as this phone has it: the server's state, and the taps still on their way. */
interface View extends Line, Shown {
  state: GameState;
  guide: Guide;
  /** False if `position` leaves out a tap whose result only the server knows. */
  exact: boolean;
  waiting: Tap[];
  /** The extra strokes that each player of each side has left. */
  extras: number[][];
  /** The id of the last action, sent or not. */
  tail: string | null;
  /** Whether this phone scores it, and not another. */
  isMine: boolean;
}

/** A scorer's buttons for one family of games. */
interface Pad {
  element: HTMLElement;
  show(view: View): void;
}

/** The server makes this module from locales/: each language's Fluent text. */
declare module "*/phrases.js" {
  const phrases: Record<string, string>;
  export default phrases;
}

/** What web/vendor/fluent-bundle.js defines. */
declare const FluentBundle: typeof import("@fluent/bundle");
