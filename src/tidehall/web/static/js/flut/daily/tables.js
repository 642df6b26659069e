// Daily Flut!: one's own games, the ways into another, all the tables, the News and the chat.

import { Fetched } from "../../components/states.js";
import { Wall } from "../../game/wall.js";
import { useFetched } from "../../lib/fetching.js";
import { alerts, turns } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { html } from "../../lib/ui.js";
import { Newspaper } from "../news.js";
import { AllTables } from "./all-tables.js";
import { ReferenceLinks } from "./menu.js";
import { OpenTables } from "./open-tables.js";
import { OwnGames } from "./own-games.js";

const POLL_MS = 10_000;

export default function Tables() {
  useTitle(t("Daily Flut!"));
  const version = JSON.stringify([turns.use(), alerts.use()]);
  const overview = useFetched("/tables/overview", { poll: POLL_MS, version });
  return html`
    <div class="page-heading">
      <h1>${t("Daily Flut!")}</h1>
      <div class="tools"><${ReferenceLinks} /></div>
    </div>
    <${Fetched} from=${overview}>${content}<//>
  `;
}

/** @param {Api["DailyOverview"]} overview */
const content = ({ games, joinable, states, free }) => html`
  <p class="daily-intro" hidden=${games.length > 0}>
    ${t("One move a day, whenever it suits you, in as many games as you like.")}
  </p>
  <${OwnGames} games=${games} />
  <div class="tables-page">
    <div class="column">
      <${OpenTables} joinable=${joinable} free=${free} leads=${!games[0]?.turn?.due} />
      <${AllTables} states=${states} />
    </div>
    <div class="column">
      <${Newspaper} ledger="daily" size=${2} />
      <${Wall} title=${t("Chat")} />
    </div>
  </div>
`;
