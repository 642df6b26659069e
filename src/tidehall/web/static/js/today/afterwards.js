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
  const current = today.data;
  const over = Boolean(current && current.date > date);
  const left = current ? puzzlesLeft(current) : [];
  const next = over && left.includes(game) ? game : left.find((each) => each !== game);
  useAnnounced(over && next ? t("New puzzles are here.") : "");
  const parts = [today, day, results];
  const all = {
    data: parts.every((part) => part.data),
    error: parts.find((part) => part.error)?.error,
    reload: () => parts.map((part) => part.reload()),
  };
  const countdown =
    current &&
    !(over && next) &&
    html`
      <${NextPuzzles} at=${current.next_at} />
    `;
  const content = () => html`
    ${
      day.data.share &&
      html`
        <${Share} text=${day.data.share} primary=${!next}>${countdown}<//>
      `
    }
    ${
      next &&
      html`
        <${PlayNext} game=${next} fresh=${over} />
      `
    }
    <${Standing} game=${game} day=${day.data} results=${results.data} />
    <${Streak} today=${current} week=${results.data.week} />
    <${NameOffer} day=${day.data} />
    <${Onward} practice=${current?.flut.available} quiet=${Boolean(next)} />
  `;
  return html`
    <section class="afterwards card" aria-label=${t("Your day")}>
      <${Fetched} from=${all}>${content}<//>
    </section>
  `;
}

/** @param {{game: GameKind, fresh: boolean}} props */
const PlayNext = ({ game, fresh }) => html`
  <div class="afterwards-onward">
    <p class="today-headline" hidden=${!fresh}>${t("New puzzles are here.")}</p>
    <a class="button primary" href="/today/${game}">
      <${Icon} name="play" />
      ${game === "flut" ? t("Play today’s Flut! puzzle") : t("Play today’s CONFLUX")}
    </a>
  </div>
`;

/** @param {{practice: boolean, quiet: boolean}} props */
function Onward({ practice, quiet }) {
  const style = classes("button", quiet && "quiet");
  return html`
    <div class="afterwards-onward">
      <div class="tools">
        <a class=${style} href="/practice" hidden=${!practice}>${t("Practise Flut! puzzles")}</a>
        <a class=${style} href="/today">${t("Today’s puzzles")}</a>
      </div>
    </div>
  `;
}
