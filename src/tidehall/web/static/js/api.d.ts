// Short names for the API's types, which `make api-types` generates from its OpenAPI description.

type Api = import("../generated/openapi.d.ts").components["schemas"];

/** The client adds `arrived`: `performance.now()` when the view came. */
type FlutView = Api["FlutView"] & { arrived?: number };
type ConfluxView = Api["ConfluxView"] & { arrived?: number };
type View = FlutView | ConfluxView;
type GameKind = View["game"];

type Buckets = Pick<FlutView, "levels" | "owners">;
type Spill = Api["Spill"];
type Played = Api["Played"];
type Review = Api["Review"];
type TurningPoint = Api["TurningPoint"];
type Table = Api["Table"];

type Face = Api["Face"];
type LastMove = Api["LastMove"];
type PhraseSources = Api["OnOffer"];
/** The built-in phrases of a language, or a pack, which also has an id and a name. */
type PhraseSource = Api["BuiltIn"] & Partial<Api["Pack"]>;

type Party = Api["PartyView"];
type PartyMember = Api["PartyMember"];

type Tournament = Api["TournamentView"];
type TournamentSummary = Api["TournamentSummary"];

type Me = Api["Me"];
type Turn = Api["Turn"];
type Alert = Api["Alert"];
type Channels = Api["Channels"];
type Translations = Omit<Api["Catalogue"], "language">;

/**
 * The level is optional, and comes from the browser's storage as any string. In a form, an open
 * seat may name the `member` for whom it is to be kept.
 */
type WantedPlayer = Omit<Api["WantedPlayer"], "level"> & { level?: string; member?: string };

type ApiMove = Api["FillMove" | "PickMove" | "GuessMove" | "PlainMove"];
/** Any action, with the fields of all of them. */
type Move = Pick<ApiMove, "action" | "seat"> &
  Partial<
    Pick<Api["FillMove"], "bucket"> &
      Pick<Api["PickMove"], "square"> &
      Pick<Api["GuessMove"], "text">
  >;
