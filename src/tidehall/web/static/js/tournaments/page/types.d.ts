// What the parts of a tournament's page share.

export type Game = Api["TournamentGame"];
export type Round = Api["TournamentRound"];
export type Standing = Api["TournamentStanding"];

/** Makes a request to a path below the tournament's own, and shows the reply. */
export type Send = (method: string, path: string, body?: object) => Promise<void>;

export interface Acting {
  tournament: Tournament;
  send: Send;
}

/** What one player did in one round. */
export type Entry =
  | { kind: "game"; round: number; game: Game; seat: number }
  | { kind: "bye" | "rest" | "late"; round: number };

/** Each player's entries, by their number, the earliest first. */
export type Entries = Map<number, Entry[]>;
