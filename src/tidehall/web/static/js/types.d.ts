// The types that the client's own modules share. Those of the API are in `api.d.ts`.

type Children = import("preact").ComponentChildren;

/** The phrases that this browser has chosen for new games. */
interface PhraseChoice {
  language?: string;
  pack?: number;
  categories?: string[];
}

/** What an action would end, from a `would_end` refusal. */
interface Loss {
  game_id: string;
  players: string[];
  discarded: boolean;
  champion: Api["Champion"] | null;
}

/** A move is shown as a series of scenes, of which the last one stays on screen. */
interface Scene<V extends View = View> {
  view: V;
  /** Milliseconds until the next scene. */
  hold?: number;
  sound?: keyof typeof import("./lib/sounds.js").TUNES;
  /** What a screen reader is told. */
  say?: string;
  skippable?: boolean;
  /** If a tap may end this scene alone: the milliseconds for which it shows all the same. */
  glance?: number;
  /** The part of the show at a game's end that this is. The scene that stays has none. */
  finale?: string;
  /** Scenes that need a request. They end this one's `hold`, or are left out if they come later. */
  awaited?: Promise<Scene[]>;
}

type Flood = Api["Flood"];

interface FlutScene extends Scene<FlutView> {
  /** The board at this point of the animation, if that is not the view's. */
  buckets?: Buckets;
  /** The move that is being shown, and its waves so far: the last of them is running. */
  playing?: Played;
  waves?: Spill[][];
  finale?: "pausing" | "rewinding" | "flooding" | "cheering";
  /** The flood that is being replayed, with what it has filled and taken so far. */
  flood?: Flood;
}

interface ConfluxScene extends Scene<ConfluxView> {
  /** The highlighted seat, which lags behind the view while a missed pair shows. */
  turn?: number;
  faces: Face[];
  step?: "miss" | "closing" | "match" | "opening";
  finale?: "revealing" | "gathering" | "counting" | "cheering";
  letters: (string | null)[];
  money: number[];
}

/** What a page needs of a game. Each game's `screen.js` exports these. */
interface GameScreen {
  script: import("./game/playback.js").Script;
  Stage(props: StageProps<Scene>): Children;
  /** What can follow a finished game. */
  Next(props: { view: View }): Children;
  MoreTools(props: { view: View }): Children;
}

interface StageProps<S extends Scene> {
  scene: S;
  /** In a replay of one of the house's games, whose views have no id. */
  gameId?: string;
  /** Whether a move is still being shown, or one of ours is on its way. */
  busy: boolean;
  skip: () => void;
  /** Absent in a replay. */
  move?: (move: Move) => Promise<void>;
  /** What to offer at the end, and the tools that go under the side panel. */
  next?: Children;
  tools?: Children;
  wall?: Children;
  /** Shows a view that a request has brought. Absent unless the game is a real one. */
  accept?: (view: View) => void;
  /** The buckets or squares that the coach points at. */
  marks?: Record<string, "advised" | "mistaken">;
  /** What a review or a lesson has to say, in place of the side's usual panels. */
  aside?: Children;
}
