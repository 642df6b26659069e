// The director's controls. An owner has them too, once they have stepped in.

import { useAction } from "../../components/action.js";
import { ConfirmDialog, Dialog, DialogButton } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { PlayerLink } from "../../components/player-link.js";
import { toast } from "../../components/toast.js";
import { t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { tournamentPath } from "../words.js";
import { ChangeDialog } from "./changing.js";
import { allGames, isUnfinished, undecidedGames } from "./entries.js";
import { WaysIn } from "./invitation.js";
import { takePlayerBack } from "./removing.js";
import { FEWEST_PLAYERS } from "./situation.js";
import { nameInText, namesInText, roundName } from "./words.js";

/** @import { Acting } from "./types.d.ts" */
/** @typedef {Acting & {onDecide: (gameId: string) => void}} Props */

const UNDECIDED_SHOWN = 4;

/** @param {Props & {onStepIn: (open: boolean) => void}} props */
export function DirectorPanel({ onStepIn, ...props }) {
  const { you, director } = props.tournament;
  if (you.directs)
    return html`
      <section class="card director-panel">
        <h2>${t("You direct")}</h2>
        <${Controls} ...${props} />
      </section>
    `;
  /** @param {Event} event */
  const toggled = ({ target }) => onStepIn(/** @type {HTMLDetailsElement} */ (target).open);
  return html`
    <details class="card director-panel" onToggle=${toggled}>
      <summary>${t("Step in")}</summary>
      <p class="hint">
        ${t("As an owner you can do all that {name} can. It goes into the owners’ log.", { name: nameInText(director) })}
      </p>
      <${Controls} ...${props} />
    </details>
  `;
}

/** @param {Props} props */
function Controls({ tournament, send, onDecide }) {
  const acting = { tournament, send };
  const { status } = tournament;
  return html`
    <div class="controls">
      <${Undecided} tournament=${tournament} onDecide=${onDecide} />
      <${{ open: BeforeStart, running: UnderWay, over: AfterEnd }[status]} ...${acting} />
      ${
        status !== "over" &&
        html`
          <${KeptOut} ...${acting} />
        `
      }
    </div>
  `;
}

/** @param {Acting} props */
function BeforeStart({ tournament, send }) {
  const { id, players, last_round, format, next_day } = tournament;
  const rounds = tn("{n} round", "{n} rounds", last_round);
  const enough = players >= FEWEST_PLAYERS;
  const plan = t("With {players} players it has {rounds}.", { players, rounds });
  const joining =
    format === "league"
      ? t("Nobody can join a league once it has started.")
      : t("Latecomers can still join, with ½ point.");
  return html`
    <div class="buttons">
      <${Asking}
        class="button primary"
        disabled=${!enough}
        title=${t("Start the tournament?")}
        lines=${[plan, t("The first round begins at once."), joining]}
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
function UnderWay({ tournament, send }) {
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
        <${Change} tournament=${tournament} send=${send}>${t("Name, rounds and times")}<//>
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
const AfterEnd = (props) => html`
  <p class="hint">${t("You can still correct a result under Rounds.")}</p>
  <div class="tools"><${Change} ...${props}>${t("Rename")}<//></div>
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

/** @param {Omit<Props, "send">} props */
function Undecided({ tournament, onDecide }) {
  const games = undecidedGames(tournament);
  if (!games.length) return null;
  return html`
    <div class="notice">
      <strong>
        ${tn("{n} game was not played, and awaits your decision.", "{n} games were not played, and await your decision.", games.length)}
      </strong>
      <ul class="entries">
        ${games.slice(0, UNDECIDED_SHOWN).map(
          ({ round, game }) => html`
            <li key=${game.id}>
              <span>
                ${namesInText(game.players)}
                <small>${roundName(round)}</small>
              </span>
              <button
                class="button small"
                aria-label=${t("Decide the result of {names}", { names: namesInText(game.players) })}
                onClick=${() => onDecide(game.id)}
              >
                ${t("Decide")}
              </button>
            </li>
          `,
        )}
      </ul>
    </div>
  `;
}

/** Those who were removed before their first round, and so are not in the standings. @param {Acting} props */
function KeptOut({ tournament: { kept_out }, send }) {
  const act = useAction();
  if (!kept_out.length) return null;
  /** @param {Api["KeptOut"]} player */
  const letIn = async (player) => {
    await takePlayerBack(send, player);
    toast(t("{name} is no longer kept out.", { name: nameInText(player.name) }));
  };
  return html`
    <h3>${t("Kept out")}</h3>
    <ul class="entries">
      ${kept_out.map(
        (player) => html`
          <li key=${player.number}>
            <span><${PlayerLink} name=${player.name} /></span>
            <button class="button small" onClick=${() => act(() => letIn(player))}>
              ${t("Let them join again")}
            </button>
          </li>
        `,
      )}
    </ul>
  `;
}
