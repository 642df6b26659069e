// The director's buttons on the screen's lower edge. All the rest is on the tournament's page.

import { useAction } from "../../components/action.js";
import { Icon } from "../../components/icons.js";
import { request } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { tournamentPath } from "../words.js";
import { playersNeeded } from "./words.js";

/** @param {{tournament: Tournament, show: (tournament: Tournament) => void}} props */
export function Controls({ tournament, show }) {
  const run = useAction();
  const { id, status, paused, round, last_round } = tournament;
  /** @param {string} method @param {string} path @param {object} [body] */
  const act = (method, path, body) =>
    run(async () => show(await request(method, `/tournaments/${id}${path}`, body)));
  const tooFew = playersNeeded(tournament) > 0;
  const start = html`
    <button
      key="start"
      class="button primary"
      aria-disabled=${tooFew}
      onClick=${() => act("POST", "/start")}
    >
      <${Icon} name="play" />
      ${t("Start the tournament")}
    </button>
  `;
  const next = html`
    <button key="next" class="button primary" onClick=${() => act("POST", "/next")}>
      <${Icon} name="last" />
      ${t("Next round now")}
    </button>
  `;
  const pause = html`
    <button
      key="pause"
      class=${classes("button", paused && "primary")}
      onClick=${() => act("PATCH", "", { paused: !paused })}
    >
      <${Icon} name=${paused ? "play" : "pause"} />
      ${paused ? t("Go on") : t("Pause")}
    </button>
  `;
  const running = status === "running";
  const betweenRounds = running && !paused && tournament.rounds.at(-1)?.over && round < last_round;
  return html`
    <section class="buttons tv-directing" aria-label=${t("The director’s controls")}>
      ${status === "open" && start} ${running && pause} ${betweenRounds && next}
      <a class="button" href=${tournamentPath(id)}>${t("Tournament page")}</a>
    </section>
  `;
}
