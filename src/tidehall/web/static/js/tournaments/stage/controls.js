// The director's buttons on the screen's lower edge. All the rest is on the tournament's page.

import { useAction } from "../../components/action.js";
import { ConfirmDialog, DialogButton } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { request } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { classes, html } from "../../lib/ui.js";
import { startingInWords } from "../director-words.js";
import { tournamentPath } from "../words.js";
import { playersNeeded } from "./words.js";

/** @param {{tournament: Tournament, show: (tournament: Tournament) => void}} props */
export function Controls({ tournament, show }) {
  const run = useAction();
  const { id, status, paused, round, last_round } = tournament;
  /** @param {string} method @param {string} path @param {object} [body] */
  const send = async (method, path, body) =>
    show(await request(method, `/tournaments/${id}${path}`, body));
  /** @param {() => void} close */
  const askToStart = (close) => html`
    <${StartDialog}
      tournament=${tournament}
      action=${() => send("POST", "/start")}
      onClose=${close}
    />
  `;
  const start = html`
    <${DialogButton}
      key="start"
      class="button primary"
      disabled=${playersNeeded(tournament) > 0}
      dialog=${askToStart}
    >
      <${Icon} name="play" />
      ${t("Start the tournament")}
    <//>
  `;
  const pairNext = () => send("POST", "/next");
  /** @param {() => void} close */
  const askToPair = (close) => html`
    <${ConfirmDialog}
      title=${t("Begin round {round} now?", { round: round + 1 })}
      label=${t("Next round now")}
      action=${pairNext}
      onClose=${close}
    >
      <p>${t("Its games begin today, ahead of their date. The later rounds keep theirs.")}</p>
    <//>
  `;
  const nextLabel = html`
    <${Icon} name="last" />
    ${t("Next round now")}
  `;
  const next =
    tournament.occasion === "season"
      ? html`
          <${DialogButton} key="next" class="button primary" dialog=${askToPair}>${nextLabel}<//>
        `
      : html`
          <button key="next" class="button primary" onClick=${() => run(pairNext)}>
            ${nextLabel}
          </button>
        `;
  const pause = html`
    <button
      key="pause"
      class=${classes("button", paused && "primary")}
      onClick=${() => run(() => send("PATCH", "", { paused: !paused }))}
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

/** @param {{tournament: Tournament, action: () => Promise<void>, onClose: () => void}} props */
function StartDialog({ tournament, action, onClose }) {
  return html`
    <${ConfirmDialog}
      title=${t("Start the tournament?")}
      label=${t("Start")}
      action=${action}
      onClose=${onClose}
    >
      ${startingInWords(tournament).map(
        (line) => html`
          <p>${line}</p>
        `,
      )}
    <//>
  `;
}
