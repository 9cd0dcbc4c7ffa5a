// The shapes of docs/api-events.md.

interface Match {
  id: number;
  block: string | null;
  round: number;
  lawn: number | null;
  names: Pair<string | null>;
  from?: Pair<number | null> | null;
  stage: "block" | "knockout" | "extra";
  status: "waiting" | "in_progress" | "won" | "drawn" | "void";
  winner: Side | null;
  score: string | null;
  game: number | null;
  conceded_by: Side | null;
  typed: boolean;
  as_typed: { score: string | null; winner: Side | null } | null;
  can_reopen: boolean;
  round_name: Translated | null;
}

interface Standing {
  place: number | null;
  name: string;
  played: number;
  wins: number;
  draws: number;
  losses: number;
  net_games: number;
  net_points: number;
  points_for: number | null;
}

interface Block {
  name: string;
  rows: Standing[];
  sentences: Record<string, string[]>;
  qualifiers: string[];
}

interface Tie {
  block: string;
  place: number;
  names: string[];
  is_ruled: boolean;
  is_across_line: boolean;
}

interface Notice {
  code: "wrong-qualifiers" | "voided-results" | "other-winner";
  messages: Translated;
  name?: string;
  match?: number;
}

interface EventState {
  id: number;
  name: string;
  game: string;
  title: Translated;
  settings: Settings;
  knockout: Settings;
  order: string[];
  walkover: string;
  notices: Notice[];
  qualify: number;
  stage: "blocks" | "knockout" | "finished";
  champion: string | null;
  last: string | null;
  unplayed: number;
  queue: number[];
  ties: Tie[];
  lawns: { lawn: number; match: number | null; game: number | null }[];
  players: { name: string; block: string | null; withdrawn: boolean; matches_left: number }[];
  blocks: Block[];
  matches: Match[];
}

interface LawnState {
  event: number;
  name: string;
  lawn: number;
  stage: EventState["stage"];
  champion: string | null;
  game: GameState | null;
  previous: GameState | null;
}

interface GameState {
  event: {
    id: number;
    name: string;
    match: number;
    block: string | null;
    round_name: Translated | null;
    lawn: number | null;
    is_on_lawn: boolean;
    result:
      | (Pick<Match, "status" | "winner" | "score" | "conceded_by" | "typed"> & {
          last_game: Pair<number> | null;
        })
      | null;
  } | null;
}

type EventAction = { type: string } & Record<string, unknown>;

/** An event as its manager's page has it. */
interface ManagedEvent {
  /** Always the newest. */
  state: EventState;
  /** The games that the stream has told of. */
  games: Map<number | null, GameState>;
  /** Called after either of those has changed. */
  watchers: Set<() => void>;
  adopt(state: EventState): void;
}
