// What is shown once one of the day's puzzles is finished.

import { Icon } from "../components/icons.js";
import { Fetched } from "../components/states.js";
import { useAnnounced } from "../lib/announce.js";
import { useFetched } from "../lib/fetching.js";
import { t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { POLL_MS, puzzlesLeft, useToday } from "./day.js";
import { NameOffer } from "./name-offer.js";
import { NextPuzzles } from "./next-puzzles.js";
import { Share } from "./share.js";
import { Standing } from "./standing.js";
import { Streak } from "./streak.js";

/**
 * It fetches what it shows, so render it only after the house has stored the result.
 * @param {{game: GameKind, date: string}} props
 */
export function Afterwards({ game, date }) {
  const today = useToday();
  const day = useFetched(`/today?date=${date}`, { poll: POLL_MS });
  const results = useFetched(`/today/results?date=${date}`, { poll: POLL_MS });
  const over = Boolean(today.data && today.data.date > date);
  useAnnounced(over ? t("New puzzles are here.") : "");
  const parts = [today, day, results];
  const all = {
    data: parts.every((part) => part.data) && today.data,
    error: parts.find((part) => part.error)?.error,
    reload: () => parts.map((part) => part.reload()),
  };
  /** @param {Api["Today"]} current */
  const content = (current) => html`
    <${Standing} game=${game} day=${day.data} results=${results.data} />
    <${Streak} today=${current} week=${results.data.week} />
    <${NameOffer} />
    ${
      day.data.share &&
      html`
        <${Share} text=${day.data.share} primary=${!puzzlesLeft(current).length} />
      `
    }
  `;
  return html`
    <section class="afterwards card" aria-label=${t("Your day")}>
      ${
        // A tab that has been open for days asks for a date that the house no longer shows.
        !(over && all.error) &&
        html`
          <${Fetched} from=${all}>${content}<//>
        `
      }
      ${
        today.data &&
        html`
          <${Onward} today=${today.data} game=${game} over=${over} />
        `
      }
    </section>
  `;
}

/** @param {{today: Api["Today"], game: GameKind, over: boolean}} props */
function Onward({ today, game, over }) {
  const left = puzzlesLeft(today);
  const next = over && left.includes(game) ? game : left.find((each) => each !== game);
  const play = next === "flut" ? t("Play today’s Flut! problem") : t("Play today’s CONFLUX");
  return html`
    <div class="afterwards-onward">
      ${
        over && next
          ? html`
              <p class="today-headline">${t("New puzzles are here.")}</p>
            `
          : html`
              <${NextPuzzles} at=${today.next_at} />
            `
      }
      ${
        next &&
        html`
          <a class="button primary" href="/today/${next}">
            <${Icon} name="play" />
            ${play}
          </a>
        `
      }
      <div class="tools">
        <a
          class=${classes("button", next && "quiet")}
          href="/practice"
          hidden=${!today.flut.available}
        >
          ${t("Practise Flut! problems")}
        </a>
        <a class=${classes("button", next && "quiet")} href="/today">${t("Your day")}</a>
      </div>
    </div>
  `;
}
