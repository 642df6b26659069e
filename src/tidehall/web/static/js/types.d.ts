// The shapes that the API sends; /api/v1/openapi.json describes them in full.

type Children = import("preact").ComponentChildren;
type GameKind = "flut" | "conflux";

interface Seated {
  name: string | null;
  bot: string | null;
  yours: boolean;
}

interface Heading {
  id: string;
  number: number;
  status: "waiting" | "running" | "over" | "discarded";
  revision: number;
  changed_at: string;
  players: Seated[];
  local: boolean;
  counted: boolean;
  successor: string | null;
  table: number | null;
  joinable: boolean;
  by_name: boolean;
  expires: string | null;
  deadlines: (string | null)[];
  timed_out: number[];
  voided: boolean;
  wall_changes: number;
  seq: number;
  due: number[];
  over: boolean;
  winners: number[];
  /** Added by the client: `performance.now()` when the view arrived. */
  arrived?: number;
}

interface Spill {
  source: string;
  bucket: string;
  level: number;
  wraps: boolean;
}

interface Played {
  seat: number;
  bucket: string | null;
  filled: number;
  taken: number;
}

interface Standing {
  thirds: [number, number, number];
  reach: number;
  out: boolean;
  resigned: boolean;
  fillings: number;
  last_filling: string | null;
  next_turn: string | null;
}

interface Buckets {
  levels: string[];
  owners: string[];
}

interface FlutView extends Heading, Buckets {
  game: "flut";
  width: number;
  height: number;
  direction: "normal" | "diagonal";
  borders: boolean;
  pace: "live" | "daily";
  losers: number[];
  points: number[];
  standings: Standing[];
  lead: { seat: number; needs: number | null } | null;
  outcome: {
    reason: "unreachable" | "last_standing" | "tie";
    bonus: number;
    deduction: number;
  } | null;
  legal: string[];
  floods: Record<string, Record<string, number>>;
  recent: Played[];
  waves: Spill[][];
  entered_hall: number[];
  practice: boolean;
}

interface TurningPoint {
  move: number;
  seat: number;
  played: string;
  better: string;
  chance_played: number;
  chance_better: number;
}

interface Review {
  moments: { chances: number[]; seat: number | null; best: string | null }[];
  turning_points: TurningPoint[];
}

interface Face {
  square: number;
  card: string;
  take: number | null;
}

interface LastMove {
  kind: "pick" | "miss" | "match" | "solve" | "wrong" | "right" | "resign";
  seat: number;
  faces: Face[];
  paid: number;
  text: string;
}

interface ConfluxView extends Heading {
  game: "conflux";
  money: number[];
  cleared: number[];
  letters: (string | null)[];
  pairs_left: number;
  last: LastMove | null;
  legal: number[];
  solve_seconds: number;
  offer_seconds: number | null;
  guessing: boolean;
  bonus: number;
  right_guess: "wins" | "draws" | "loses";
  outcome: { reason: "solved" | "cleared" | "resigned" } | null;
  phrase: string | null;
  champion: { seat: number; total: number; wins: number } | null;
  may_continue: boolean;
  language: string;
  categories: string[];
  pack: { name: string; by: number | null } | null;
}

interface PhraseChoice {
  language?: string;
  pack?: number;
  categories?: string[];
}

/** The built-in phrases of a language, or a pack, which has an id and a name. */
interface PhraseSource {
  id?: number;
  name?: string;
  language: string;
  categories: { name: string; count: number }[];
}

interface PhraseSources {
  built_in: PhraseSource[];
  packs: PhraseSource[];
}

interface Preview {
  phrases: { phrase: string; category: string }[];
  problems: { phrase: string; place: string; message: string }[];
}

type View = FlutView | ConfluxView;

interface Me {
  name: string;
  guest: boolean;
}

interface Channels {
  mail: string | null;
  mail_confirmed: boolean;
  push_endpoints: string[];
}

interface Translations {
  messages: Record<string, string[]>;
  plural_forms: number[];
}

interface Turn {
  game_id: string;
  table: number | null;
  at: string;
  due: boolean;
  deadline: string | null;
}

interface Table {
  number: number;
  state: "turn" | "in" | "joined" | "end" | "out" | "wait" | "empty";
  game_id: string | null;
  players: (string | null)[];
}

interface WantedPlayer {
  kind: "person" | "bot" | "open";
  name?: string;
  level?: string;
}

interface Move {
  action: "fill" | "pick" | "solve" | "guess" | "resign";
  bucket?: string;
  square?: number;
  text?: string;
  seat?: number;
}

// The client's own: a move is shown as a run of scenes, of which the last one stays.

interface Scene<V extends View = View> {
  view: V;
  /** Milliseconds until the next scene. */
  hold?: number;
  sound?: keyof typeof import("./lib/sounds.js").TUNES;
  /** What a screen reader is told. */
  say?: string;
  skippable?: boolean;
}

interface FlutScene extends Scene<FlutView> {
  /** The board, where it is not yet the view's. */
  buckets?: Buckets;
  /** The move that is being shown, and its waves so far: the last of them is running. */
  playing?: Played;
  waves?: Spill[][];
}

interface ConfluxScene extends Scene<ConfluxView> {
  /** The seat in the spotlight, which lags behind the view while a missed pair shows. */
  turn?: number;
  faces: Face[];
  step?: "miss" | "closing" | "match" | "opening";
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
