// The page of the day's puzzles, where a shared line leads.

import { Icon } from "../components/icons.js";
import { FetchFailure, Loading } from "../components/states.js";
import { useFetched } from "../lib/fetching.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html, useEffect } from "../lib/ui.js";
import { POLL_MS, PUZZLES, puzzlesLeft, useToday, writtenDay } from "./day.js";
import { GetBetter } from "./get-better.js";
import { NameOffer } from "./name-offer.js";
import { NextPuzzles } from "./next-puzzles.js";
import { PuzzleCard } from "./puzzle-card.js";
import { Share } from "./share.js";
import { Streak } from "./streak.js";

export default function TodayPage() {
  useTitle(t("Today’s puzzles"));
  const { data: today, error, reload } = useToday();
  const results = useResults(today?.date);
  if (error)
    return html`
      <${FetchFailure} error=${error} reload=${reload} />
    `;
  if (!today)
    return html`
      <${Loading} />
    `;
  return html`
    <div class="today-heading">
      <h1>${t("Today’s puzzles")}</h1>
      <p>${writtenDay(today.date, { weekday: "long", day: "numeric", month: "long" })}</p>
      <${NextPuzzles} at=${today.next_at} />
    </div>
    ${today.unfinished.map(
      ({ game, date }) => html`
        <a class="today-unfinished notice" href="/today/${game}/${date}">
          <${Icon} name="clock" />
          ${game === "flut" ? t("Finish yesterday’s Flut! puzzle") : t("Finish yesterday’s CONFLUX")}
        </a>
      `,
    )}
    <div class="today-cards">
      <div class="column">
        ${PUZZLES.map(
          (game) => html`
            <${PuzzleCard} key=${game} game=${game} today=${today} results=${results} />
          `,
        )}
      </div>
      <div class="column">
        <${OwnStreak} today=${today} results=${results} />
        <${GetBetter} practice=${today.flut.available} />
      </div>
    </div>
  `;
}

/**
 * The present day's results. They are asked for without a date, so that they can come with the HTML.
 * @param {string} [date] @returns {Api["DaysResults"] | undefined}
 */
function useResults(date) {
  const { data, reload } = useFetched("/today/results", { poll: POLL_MS });
  const outdated = Boolean(data && date && data.date < date);
  useEffect(() => {
    if (outdated) reload();
  }, [outdated]);
  return data?.date === date ? data : undefined;
}

/** @param {{today: Api["Today"], results?: Api["DaysResults"]}} props */
const OwnStreak = ({ today, results }) => html`
  <section class="card" aria-labelledby="today-streak">
    <h2 id="today-streak">${t("Your streak")}</h2>
    <${Streak} today=${today} week=${results?.week ?? []} />
    ${
      today.share
        ? html`
            <${Share} text=${today.share} primary=${!puzzlesLeft(today).length} />
          `
        : html`
            <p class="hint">${t("Finish either puzzle, solved or not, and the day counts.")}</p>
          `
    }
    ${
      today.best_streak > 0 &&
      html`
        <${NameOffer} day=${today} />
      `
    }
  </section>
`;
