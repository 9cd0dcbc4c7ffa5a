// The shapes of docs/api.md, and of what a phone keeps.

type Side = 1 | 2;
type Pair<T> = [T, T];
type Translated = Record<string, string>;

interface Action {
  type: string;
  side?: Side;
  letter?: string;
  score?: number[];
  ball?: string;
  moves?: string[];
}

/** What a game's state and a look-ahead node have in common. */
interface Position {
  score: Pair<number>;
  games_won: Pair<number>;
  game_over: boolean;
  status: "in_progress" | "won" | "drawn";
  winner: Side | null;
  leader: Side | null;
  decider: boolean;
  next_hoop?: number | null;
  next_ball?: string | null;
  scoring?: "hoops" | "strokes" | null;
  played?: number;
}

type Nodes = Record<string, Position & { next: Record<string, string> }>;

/** A game's place in the look-ahead table, null if unknown, and the actions that led there. */
interface Line {
  node: string | null;
  trail: { action: Action; node: string | null }[];
}

interface Settings {
  first_to?: number | Pair<number> | null;
  best_of?: number;
  rounds?: number | null;
  length?: string | null;
  win_by_two?: boolean;
  players?: Pair<Pair<string>> | null;
  extra_strokes?: Pair<number> | null;
  second_colours?: boolean;
}

interface GameState extends Position, Line {
  id: number;
  created: number;
  updated: number;
  game: string;
  title: Translated;
  names: Pair<string>;
  settings: Settings;
  actions: number;
  last: string | null;
  games: Pair<number>[];
  game_scores: string[];
  conceded_by: Side | null;
  ended_by: "time" | "concession" | null;
  rounds?: number[];
  points?: Side[];
  extra_strokes?: Pair<number> | null;
  last_round?: Pair<number> | null;
  closed: Translated | null;
  has_record: boolean;
}

interface Move {
  name: string;
  label: string;
  letter: string | null;
  icon: string | null;
  colour: string | null;
}

interface Guide {
  moves?: Move[];
  winners?: (Side | 0 | null)[][];
  why?: string[][];
  hoops?: { number: number; x: number; y: number; northward: boolean }[];
  balls?: { ball: string; side: Side }[];
}

/** An action kept on the phone until the server confirms it. */
interface Tap {
  id: string;
  after: string | null;
  action: Action;
  order: number;
  game: { id: number; created: number; names: Pair<string> };
  /** The names of the keys that may send it. */
  keys: string[];
  /** Its entry in a node's `next`, and its words. */
  step: string;
  label: string;
  /** The game as the scorer saw it before the tap, and the score shown after it. */
  seen: Line;
  shown: Pair<number> | null;
  /** Whether it may have reached the server. */
  tried: boolean;
}

/** Why a queue has halted. */
interface Refusal {
  tap: string;
  kind: "conflict" | "rules" | "closed" | "moved" | "key" | "gone";
  messages?: Translated;
  state?: GameState;
}

/** A game as this phone has it: the server's state, and the taps still on their way. */
interface View extends Line {
  state: GameState;
  guide: Guide;
  position: Position;
  /** False if `position` leaves out a tap whose result only the server knows. */
  exact: boolean;
  waiting: Tap[];
}

/** A scorer's buttons for one family of games. */
interface Pad {
  element: HTMLElement;
  show(view: View): void;
}

/** A piece of a phrase: text, a value, or a choice by a value. */
type Part = string | { value: string; variants?: Record<string, Part[]> };

/** The server makes this module from locales/. */
declare module "*/phrases.js" {
  const phrases: Record<string, Record<string, Part[]>>;
  export default phrases;
}
