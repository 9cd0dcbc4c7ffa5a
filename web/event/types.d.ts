// What the pages of an event pass around.

type EventAction = { type: string } & Record<string, unknown>;

/** An event as its manager's page has it. */
interface ManagedEvent {
  /** Always the newest. */
  state: EventState;
  choices: Choices;
  /** Whether phones can connect. */
  lan: boolean;
  /** The games that the stream has told of. */
  games: Map<number | null, GameState>;
  /** Called after either of those has changed. */
  watchers: Set<() => void>;
  adopt(state: EventState): void;
}

type LengthSetting = "length" | "rounds" | "first_to";

/** What the fields of a stage need to know of their event. */
interface StageContext {
  choices: Choices;
  lengthSetting(): LengthSetting;
  /** The stages that this one could take its players from. */
  sources(): { name: string; title: string; kind: string }[];
}
