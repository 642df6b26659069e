// The director's buttons: before the start, while the tournament runs, and after its end.

import { useAction } from "../../components/action.js";
import { ConfirmDialog, Dialog, DialogButton } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { startingInWords } from "../director-words.js";
import { FEWEST_PLAYERS, isUnfinished } from "../progress.js";
import { tournamentPath } from "../words.js";
import { ChangeDialog } from "./changing.js";
import { allGames } from "./entries.js";
import { WaysIn } from "./invitation.js";

/** @import { Acting } from "./types.d.ts" */

/** @param {Acting} props */
export function BeforeStart({ tournament, send }) {
  const { id, players, last_round, next_day } = tournament;
  const rounds = tn("{n} round", "{n} rounds", last_round);
  const enough = players >= FEWEST_PLAYERS;
  return html`
    <div class="buttons">
      <${Asking}
        class="button primary"
        disabled=${!enough}
        title=${t("Start the tournament?")}
        lines=${startingInWords(tournament)}
        label=${t("Start")}
        action=${() => send("POST", "/start")}
      >
        ${!enough ? t("Start") : next_day ? t("Start early: {rounds}", { rounds }) : t("Start: {rounds}", { rounds })}
      <//>
      <a class="button" href="${tournamentPath(id)}/edit">${t("Edit")}</a>
    </div>
    <div class="tools"><${CallOff} tournament=${tournament} send=${send} /></div>
  `;
}

/** @param {Acting} props */
export function UnderWay({ tournament, send }) {
  const act = useAction();
  const { paused, round, last_round, rounds, occasion, format } = tournament;
  const roundsLeft = round < last_round;
  const playing = allGames(tournament).some(isUnfinished);
  // It keeps its place while it cannot be used, so that Pause does not move under a finger.
  const next = { class: "button primary", disabled: paused || !rounds.at(-1)?.over };
  const pairNext = () => send("POST", "/next");
  const invitation = (/** @type {() => void} */ close) => html`
    <${Dialog} title=${t("Invite others")} onClose=${close}>
      <${WaysIn} tournament=${tournament} />
    <//>
  `;
  return html`
    <div class="buttons">
      ${
        roundsLeft &&
        (occasion === "evening"
          ? html`
              <button ...${next} onClick=${() => act(pairNext)}>${t("Next round now")}</button>
            `
          : html`
              <${Asking}
                key=${round}
                ...${next}
                title=${t("Begin round {round} now?", { round: round + 1 })}
                lines=${[t("Its games begin today, ahead of their date. The later rounds keep theirs.")]}
                label=${t("Next round now")}
                action=${pairNext}
              >
                ${t("Next round now")}
              <//>
            `)
      }
      <button
        class=${paused ? "button primary" : "button"}
        onClick=${() => act(() => send("PATCH", "", { paused: !paused }))}
      >
        <${Icon} name=${paused ? "play" : "pause"} />
        ${paused ? t("Go on") : t("Pause")}
      </button>
    </div>
    <details>
      <summary>${t("More")}</summary>
      <div class="tools">
        <${Change} tournament=${tournament} send=${send}>${t("Name, rounds, times and listing")}<//>
        ${
          roundsLeft &&
          format === "swiss" &&
          html`
            <${DialogButton} class="button quiet" dialog=${invitation}>
              <${Icon} name="people" />
              ${t("Invite others")}
            <//>
          `
        }
        ${
          roundsLeft &&
          html`
            <${Asking}
              key=${round}
              class="button quiet"
              danger
              title=${t("Make round {round} the last?", { round })}
              lines=${[
                playing
                  ? t(
                      "The unfinished games are played out. Then the standings are final, and name the winner.",
                    )
                  : t("The tournament ends at once. The standings are final, and name the winner."),
              ]}
              label=${t("Finish after this round")}
              action=${() => send("POST", "/finish")}
            >
              <${Icon} name="flag" />
              ${t("Finish after this round")}
            <//>
          `
        }
        <${CallOff} tournament=${tournament} send=${send} />
      </div>
      <p class="hint">
        ${t("Enter a result under Rounds. To remove a player, press their row in the standings.")}
      </p>
    </details>
  `;
}

/** @param {Acting} props */
export const AfterEnd = (props) => html`
  <p class="hint" hidden=${props.tournament.called_off}>
    ${t("You can still correct a result under Rounds.")}
  </p>
  <div class="tools"><${Change} ...${props}>${t("Name and listing")}<//></div>
`;

/** @param {Acting & {children: Children}} props */
function Change({ children, ...acting }) {
  const dialog = (/** @type {() => void} */ close) => html`
    <${ChangeDialog} ...${acting} onClose=${close} />
  `;
  return html`
    <${DialogButton} class="button quiet" dialog=${dialog}>
      <${Icon} name="pencil" />
      ${children}
    <//>
  `;
}

/** @param {Acting} props */
const CallOff = ({ tournament, send }) => html`
  <${Asking}
    class="button quiet"
    danger
    title=${t("Call the tournament off?")}
    lines=${[
      tournament.round
        ? t("It ends without a winner, and its unfinished games are called off.")
        : "",
      t("This cannot be undone."),
    ]}
    label=${t("Call the tournament off")}
    action=${() => send("POST", "/cancel")}
  >
    <${Icon} name="close" />
    ${t("Call the tournament off")}
  <//>
`;

/**
 * A button that asks first. The question follows the tournament while it is open.
 * @param {{title: string, lines: string[], label: string, danger?: boolean,
 *   action: () => Promise<unknown>}} props Any further props go to the button.
 */
function Asking({ title, lines, label, danger, action, ...button }) {
  const dialog = (/** @type {() => void} */ close) => html`
    <${ConfirmDialog}
      title=${title}
      label=${label}
      danger=${danger}
      action=${action}
      onClose=${close}
    >
      <p>${lines.filter(Boolean).join(" ")}</p>
    <//>
  `;
  return html`
    <${DialogButton} dialog=${dialog} ...${button} />
  `;
}
