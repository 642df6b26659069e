/** What the stage needs of each game. */
interface StagedGame<S extends Scene> {
  script: import("../../game/playback.js").Script;
  Board(props: StageProps<S>): Children;
  /** The board's width over its height. */
  aspect(view: S["view"]): number;
  /** The seat whose turn or move is being shown. */
  turn(scene: S): number | undefined;
  seat(scene: S, seat: number): StagedSeat;
  /** What is going on. `name` is whoever makes this turn. */
  call(scene: S, name: string): { title: string; news: string };
  /** The call during the finale, until the winner is out. */
  finaleCall(scene: S): { title: string; news: string };
  /** The seat whose colour the call has. */
  colour?(scene: S): number | undefined;
  /** What lies over the board for a moment. */
  cover?(scene: S): Children;
  /** What goes below the call. */
  Extra(props: StageProps<S>): Children;
  endInWords(view: S["view"], party: Party): string;
}

interface StagedSeat {
  score: Children;
  /** With one, the seat is also shown in its colour. */
  emblem?: Children;
  /** Why it gets no more turns. */
  out?: string;
}
