// The first card: what matters to the viewer just now, and what they can do about it.

import { ensureName } from "../../account/sign-in.js";
import { useAction } from "../../components/action.js";
import { ConfirmDialog, DialogButton } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { announce } from "../../lib/announce.js";
import { useSecondsUntil } from "../../lib/countdown.js";
import { turns } from "../../lib/house.js";
import { joinWithDots, t, tn } from "../../lib/i18n.js";
import { minutesAndSeconds } from "../../lib/time.js";
import { classes, html, useEffect, useRef } from "../../lib/ui.js";
import { hasPlaces, pointsWithUnit } from "../points.js";
import { dayInWords, roundInWords } from "../words.js";
import { Podium } from "./podium.js";
import { situationOf, stageInWords } from "./situation.js";
import { namesInText, roundName } from "./words.js";

/** @import { Acting, Entries } from "./types.d.ts" */

/** @param {Acting & {entries: Entries}} props */
export function OwnPart({ tournament, send, entries }) {
  const act = useAction();
  const { you, status, next_at, winners } = tournament;
  const { title, lines } = situationOf(tournament, entries.get(you.number ?? 0) ?? []);
  useChangeAnnounced(stageInWords(tournament));
  const join = async () => {
    await ensureName();
    await send("POST", "/join");
    announce(t("You are in"));
  };
  const playing = you.state === "playing" && status !== "over";
  return html`
    <section class="own-part">
      <div class="words">
        <p class="where">${whereInWords(tournament)}</p>
        <h2>${title}</h2>
        ${lines.filter(Boolean).map(
          (line) => html`
            <p>${line}</p>
          `,
        )}
      </div>
      ${
        next_at &&
        html`
          <${Countdown} round=${tournament.round + 1} until=${next_at} />
        `
      }
      ${
        you.may_join &&
        html`
          <button class=${classes("button", joinLook(tournament))} onClick=${() => act(join)}>
            ${joinLabel(tournament)}
          </button>
        `
      }
      ${
        playing &&
        you.games.length > 0 &&
        html`
          <${OwnGames} tournament=${tournament} />
        `
      }
      ${
        winners.length > 0 &&
        html`
          <${Podium} tournament=${tournament} />
        `
      }
      ${
        playing &&
        (tournament.round < tournament.last_round || you.games.length > 0) &&
        html`
          <${Withdraw} tournament=${tournament} send=${send} />
        `
      }
    </section>
  `;
}

/** @param {Tournament} tournament */
function joinLabel({ you, status, round }) {
  if (you.state) return t("Come back");
  if (!you.directs) return t("Join the tournament");
  return status === "open"
    ? t("Play too")
    : t("Play too, from round {round}", { round: round + 1 });
}

/** Once it runs, a director's own controls matter more than joining. @param {Tournament} tournament */
function joinLook({ you, status }) {
  if (!you.directs) return "leading";
  return status === "open" ? "" : "quiet aside";
}

/** What is there when the page opens is no news. @param {string} sentence */
function useChangeAnnounced(sentence) {
  const last = useRef(sentence);
  useEffect(() => {
    if (sentence !== last.current) announce(sentence);
    last.current = sentence;
  }, [sentence]);
}

/** @param {Tournament} tournament */
function whereInWords(tournament) {
  const { status, round, players, standings, seats, you } = tournament;
  const field = tn("{n} player", "{n} players", players);
  if (!round) return field;
  if (status === "over") return joinWithDots(field, tn("{n} round", "{n} rounds", round));
  const own = standings.find((each) => each.number === you.number);
  if (!own) return field;
  if (!own.points) return roundInWords(tournament);
  const place = hasPlaces(tournament) ? [t("Place {place}", { place: own.place })] : [];
  return joinWithDots(roundInWords(tournament), ...place, pointsWithUnit(own.points, seats));
}

/** @param {{round: number, until: string}} props */
function Countdown({ round, until }) {
  const seconds = useSecondsUntil(until) ?? 0;
  return html`
    <p class="until-round" role="timer">
      <span>${t("Round {round} begins in", { round })}</span>
      <b>${minutesAndSeconds(seconds)}</b>
    </p>
  `;
}

/** @param {{tournament: Tournament}} props */
function OwnGames({ tournament: { you, occasion, pace, rounds, paused } }) {
  const due = new Set(turns.use().flatMap((turn) => (turn.due ? turn.game_id : [])));
  if (occasion === "evening")
    return html`
      <a class="button leading" href="/games/${you.games[0].id}">${t("Go to your game")}</a>
    `;
  /** @param {Api["OwnGame"]} own */
  function noteOn({ id, round }) {
    const { last_day, games } = rounds[round - 1];
    const awaited = games.some((game) => game.id === id && game.state === "gathering");
    if (pace === "live" && awaited)
      return last_day && !paused
        ? t("Play by {day}", { day: dayInWords(last_day) })
        : t("Still to be played");
    return due.has(id) ? t("Your turn") : t("Being played");
  }
  // A daily league can leave someone with dozens, so those that need a move come first.
  const games = you.games.toSorted((a, b) => Number(due.has(b.id)) - Number(due.has(a.id)));
  return html`
    <ul class="own-games">
      ${games.map(
        (game) => html`
          <li key=${game.id}>
            <a
              class=${classes("button", (pace === "live" || due.has(game.id)) && "leading")}
              href="/games/${game.id}"
            >
              <span>
                ${games.length > 1 ? namesInText(game.others) : t("Go to your game")}
                <small>${joinWithDots(roundName(game.round), noteOn(game))}</small>
              </span>
              <${Icon} name="forward" />
            </a>
          </li>
        `,
      )}
    </ul>
  `;
}

/** @param {Acting} props */
function Withdraw({ tournament, send }) {
  const dialog = (/** @type {() => void} */ close) => html`
    <${ConfirmDialog}
      title=${t("Withdraw from the tournament?")}
      label=${t("Yes, withdraw")}
      danger
      action=${() => send("POST", "/leave")}
      onClose=${close}
    >
      <p>${costInWords(tournament).filter(Boolean).join(" ")}</p>
    <//>
  `;
  return html`
    <${DialogButton} class="button quiet aside" dialog=${dialog}>
      ${t("Withdraw from the tournament")}
    <//>
  `;
}

/** @param {Tournament} tournament */
function costInWords({ status, you, format, round, last_round, rated }) {
  if (status === "open")
    return [t("Your name comes off the list. You can join again until it starts.")];
  const games = you.games.length;
  const later = round < last_round;
  return [
    games ? tn("You lose your unfinished game.", "You lose your {n} unfinished games.", games) : "",
    games && rated ? t("That can cost you rating points.") : "",
    later
      ? t(
          "You are not paired again, but your results stay, and you can come back until the last round begins.",
        )
      : t("Your results stay. This is the last round, so you cannot come back."),
    later && format === "league" ? t("While you are away, your opponents get the point.") : "",
  ];
}
