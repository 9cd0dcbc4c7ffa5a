// What the pages of an event pass around.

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
