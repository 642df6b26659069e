import { useAction } from "../components/action.js";
import { askFirst } from "../components/question.js";
import { Fetched } from "../components/states.js";
import { post } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { house } from "../lib/house.js";
import { date, joinWithDots, t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @param {unknown} ledger */
export const rankingsName = (ledger) =>
  ledger === "daily" ? t("Rankings of daily games") : t("Rankings of live games");

export function Seasons() {
  const act = useAction();
  const seasons = useFetched("/seasons?limit=1");
  /** @param {string} ledger @param {number} season */
  const startNext = async (ledger, season) => {
    const content = html`
      <p><strong>${rankingsName(ledger)}</strong></p>
      <p>${t("Everyone starts again from no points. The first three are remembered.")}</p>
      ${
        house.boards &&
        html`
          <p>${t("The BBS league starts again too.")}</p>
        `
      }
    `;
    const title = t("Start season {number}?", { number: season + 1 });
    await askFirst({ title, label: t("New season"), content });
    await post("/seasons", { ledger, season });
    seasons.reload();
  };
  /** @param {[string, Api["Seasons"]]} entry */
  const row = ([ledger, { season, started_at }]) => html`
    <li key=${ledger}>
      <span>
        ${rankingsName(ledger)}
        <small class="hint">
          ${joinWithDots(
            t("Season {number}", { number: season }),
            ...(started_at ? [t("since {date}", { date: date(started_at) })] : []),
          )}
        </small>
      </span>
      <button class="button small" onClick=${() => act(() => startNext(ledger, season))}>
        ${t("New season")}
      </button>
    </li>
  `;
  return html`
    <section class="card">
      <h2>${t("Seasons")}</h2>
      <p class="hint">
        ${t("A new season empties the Rankings of Flut!. The Hall of Flut, the News and the ratings stay.")}
      </p>
      <${Fetched} from=${seasons}>
        ${(/** @type {Api["AllSeasons"]} */ all) => html`
          <ul class="entries">
            ${Object.entries(all).map(row)}
          </ul>
        `}
      <//>
    </section>
  `;
}
