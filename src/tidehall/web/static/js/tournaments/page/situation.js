// What matters to the viewer just now, in words.

import { t, tn } from "../../lib/i18n.js";
import { FOR_A_LATE_JOINER, pointsWithUnit } from "../points.js";
import { FEWEST_PLAYERS, isUnfinished } from "../progress.js";
import { dayInWords, roundInWords } from "../words.js";
import { allGames } from "./entries.js";
import { nameInText, namesInText } from "./words.js";

/** @import { Entry } from "./types.d.ts" */
/** @typedef {{title: string, lines: string[]}} Situation Lines may be empty. */

const MOST_PLAYERS = 64;

/** @param {string} title @param {string[]} lines @returns {Situation} */
const said = (title, ...lines) => ({ title, lines });

/** @param {Tournament} tournament @param {Entry[]} own The viewer's entries. */
export function situationOf(tournament, own) {
  const { status, you, paused } = tournament;
  if (status === "over") return endOf(tournament);
  if (you.state !== "playing") return onlookers(tournament);
  if (status === "open") return said(t("You are in"), startInWords(tournament));
  if (paused && tournament.occasion === "evening")
    return said(t("The tournament is paused"), progressInWords(tournament));
  if (you.games.length) return withGames(tournament);
  const { title, lines } = withoutGame(tournament, own.at(-1));
  return said(title, ...lines, progressInWords(tournament));
}

/** The one sentence that a screen reader is told whenever it changes. @param {Tournament} tournament */
export function stageInWords(tournament) {
  const { status, paused, round, rounds } = tournament;
  if (status === "over") return endOf(tournament).title;
  if (status === "open") return t("Open to join");
  if (paused) return t("The tournament is paused");
  return rounds.at(-1)?.over ? t("Round {round} is over", { round }) : roundInWords(tournament);
}

/** @param {Tournament} tournament */
function endOf({ called_off, winners, standings, you, rounds, seats }) {
  if (called_off)
    return said(
      t("This tournament was called off"),
      rounds.length
        ? t("It has no winner. The games that were finished still count in the Rankings.")
        : "",
    );
  const own = standings.find((each) => each.number === you.number);
  if (!winners.length)
    return said(t("The tournament is over"), t("Nobody has scored, so it has no winner."));
  if (own?.place === 1)
    return said(winners.length > 1 ? t("You share first place!") : t("You win the tournament!"));
  const names = namesInText(winners);
  return said(
    tn("{names} wins the tournament", "{names} share first place", winners.length, { names }),
    own
      ? t("You finish in place {place} of {all}, with {points}.", {
          place: own.place,
          all: standings.length,
          points: pointsWithUnit(own.points, seats),
        })
      : "",
  );
}

/** For anyone who is not playing. @param {Tournament} tournament */
function onlookers(tournament) {
  const { you, status, round } = tournament;
  const progress = status === "open" ? startInWords(tournament) : progressInWords(tournament);
  if (you.state === "removed" || you.state === "kept_out")
    return said(t("The director has removed you"), t("Only the director can take you back."));
  if (you.state === "withdrawn")
    return said(
      t("You have withdrawn"),
      you.may_join
        ? t("Your points stay. If you come back, you play from round {round}.", {
            round: round + 1,
          })
        : obstacleInWords(tournament),
    );
  if (you.directs && status === "open")
    return said(
      tournament.players < FEWEST_PLAYERS ? t("Waiting for players") : t("Ready when you are"),
      progress,
      you.may_join ? t("You are the director, and play only if you join.") : "",
    );
  if (you.directs) return said(stageInWords(tournament), progress);
  if (!you.may_join)
    return said(
      status === "open" ? t("You can watch") : stageInWords(tournament),
      progress,
      obstacleInWords(tournament),
    );
  return status === "open"
    ? said(t("Play in this tournament"), progress)
    : said(t("You can still join"), lateInWords(tournament));
}

/** @param {Tournament} tournament */
const lateInWords = ({ round, seats }) =>
  t("You play from round {round}, and start with {points} for what you have missed.", {
    points: pointsWithUnit(FOR_A_LATE_JOINER, seats),
    round: round + 1,
  });

/** Why the viewer cannot join. @param {Tournament} tournament */
function obstacleInWords({ status, round, last_round, format, players, you }) {
  if (status === "running" && round === last_round)
    return t("The last round has begun, so it is too late to join.");
  if (!you.state && status === "running" && format === "league")
    return t("Nobody can join a league once it has started.");
  if (!you.state && players >= MOST_PLAYERS)
    return t("It is full: there is room for {limit} players.", { limit: MOST_PLAYERS });
  return t("You cannot join this tournament.");
}

/** @param {Tournament} tournament */
function startInWords({ next_day, today, players, director, you }) {
  const lacking = FEWEST_PLAYERS - players;
  if (next_day && next_day > today) {
    const day = dayInWords(next_day);
    return lacking > 0
      ? t("It starts on {day}, if three have joined by then.", { day })
      : t("It starts on {day}.", { day });
  }
  if (lacking > 0)
    return tn("It needs {n} more player to start.", "It needs {n} more players to start.", lacking);
  return you.directs
    ? t("Start it when everyone has joined.")
    : t("{name} starts it when everyone has joined.", { name: nameInText(director) });
}

/** What the tournament waits for. Empty in a break, which has its countdown. @param {Tournament} tournament */
function progressInWords(tournament) {
  if (tournament.paused) return pauseInWords(tournament);
  const left = allGames(tournament).filter(isUnfinished).length;
  const games = left
    ? tn("{n} game is still to finish.", "{n} games are still to finish.", left)
    : "";
  return `${games} ${nextDateInWords(tournament)}`.trim();
}

/** @param {Tournament} tournament */
function pauseInWords({ occasion, you }) {
  if (occasion === "evening")
    return you.directs
      ? t("All games and clocks stand still until you go on.")
      : t("All games and clocks stand still until the director goes on.");
  return you.directs
    ? t("No round begins or ends until you go on. Games can still be played.")
    : t("No round begins or ends until the director goes on. Games can still be played.");
}

/** Empty unless a season has another round. @param {Tournament} tournament */
function nextDateInWords(tournament) {
  const { format, next_day, today, round, last_round } = tournament;
  if (!next_day || round === last_round) return "";
  const values = { round: round + 1, day: dayInWords(next_day) };
  if (format === "league" || !allGames(tournament).some(isUnfinished))
    return t("Round {round} begins on {day}.", values);
  return next_day > today
    ? t("Round {round} begins on {day} at the earliest.", values)
    : t("Then round {round} begins.", values);
}

/** @param {Tournament} tournament */
function withGames(tournament) {
  const { games } = tournament.you;
  const title =
    games.length === 1
      ? t("Your game with {names}", { names: namesInText(games[0].others) })
      : tn("You have {n} game to play", "You have {n} games to play", games.length);
  if (tournament.paused) return said(title, progressInWords(tournament));
  const byAppointment = tournament.occasion === "season" && tournament.pace === "live";
  if (byAppointment)
    return said(title, t("Agree on a time. A game starts when all its players are ready."));
  // A Swiss waits for its games, which the line on its next round takes as said.
  return said(
    title,
    tournament.format === "swiss" && tournament.next_day
      ? progressInWords(tournament)
      : nextDateInWords(tournament),
  );
}

/** @param {Tournament} tournament @param {Entry | undefined} last */
function withoutGame(tournament, last) {
  const { round, last_round, format } = tournament;
  const again =
    format === "swiss" && round < last_round
      ? t("Keep this site open, and you are paired in the next round.")
      : "";
  if (last?.kind === "late") return said(t("You are in"), lateInWords(tournament));
  if (last?.round !== round)
    return said(t("You are in"), t("You play from round {round}.", { round: round + 1 }));
  if (last.kind === "bye")
    return said(t("You have a bye"), t("You get 1 point for this round without playing."));
  if (last.kind !== "game")
    return format === "league"
      ? said(t("You rest this round"), t("With an odd number of players, each rests in turn."))
      : said(t("You sit this round out"), t("You missed your last game."), again);
  const { game, seat } = last;
  if (isUnfinished(game)) return said(t("Your table is still playing"));
  if (game.missing.includes(seat) && game.state !== "entered")
    return said(t("You missed your game"), again);
  if (!game.places || !game.shares) return said(t("Nobody scores in your game"));
  const share = game.shares[seat];
  if (game.players.length > 2)
    return said(
      t("Place {place} at your table", { place: game.places[seat] }),
      t("That gives you {points}.", { points: pointsWithUnit(share, tournament.seats) }),
    );
  const values = { name: nameInText(game.players[1 - seat]) };
  if (share === 0.5) return said(t("You drew with {name}", values));
  return said(share ? t("You won against {name}", values) : t("You lost to {name}", values));
}
