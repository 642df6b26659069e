// Starting a practice game against bots from a position of the review.

import { ConfirmDialog } from "../../components/dialog.js";
import { Choice } from "../../components/fields.js";
import { chosenLevel, LevelField, levelNames } from "../../game/levels.js";
import { nameOf, ownSeats } from "../../game/players.js";
import { goToGame } from "../../game/starting.js";
import { t } from "../../lib/i18n.js";
import { html, useState } from "../../lib/ui.js";
import { Board } from "../board.js";
import { CoachButton } from "./coach-button.js";

/**
 * `game` is the visitor's own view of the end, and `point` the turning point that is shown, if any.
 * @typedef {{game: FlutView, views: FlutView[], at: number, point?: TurningPoint}} Where
 */

/** @param {Where & {onOpen: () => void}} props */
export function PlayOn({ onOpen, ...where }) {
  const [open, setOpen] = useState(false);
  const show = () => {
    onOpen();
    setOpen(true);
  };
  return html`
    <${CoachButton}
      kind="quiet"
      icon="bot"
      label=${t("Play on from here")}
      aria-haspopup="dialog"
      onClick=${show}
    />
    ${
      open &&
      html`
        <${PlayOnDialog} ...${where} onClose=${() => setOpen(false)} />
      `
    }
  `;
}

/** @param {Where & {onClose: () => void}} props */
function PlayOnDialog({ game, views, at, point, onClose }) {
  const { over } = views[at];
  // The board shows a turning point's move already made, but most will want to do without it.
  const [move, setMove] = useState(point || over ? at : at + 1);
  const [wanted, setWanted] = useState(/** @type {number | undefined} */ (undefined));
  const [level, setLevel] = useState(
    game.players.find(({ bot }) => bot && bot in levelNames())?.bot ?? chosenLevel("flut"),
  );
  const before = views[move - 1];
  const able = before.standings.flatMap(({ out, resigned }, seat) => (out || resigned ? [] : seat));
  const own = ownSeats(game);
  const mover = views[move].recent.at(-1)?.seat;
  const seat = [wanted, own.length === 1 ? own[0] : undefined, mover, ...able].find(
    (each) => each !== undefined && able.includes(each),
  );
  return html`
    <${ConfirmDialog}
      title=${t("Play on from here")}
      label=${t("Start the practice game")}
      action=${() => goToGame(`/games/${game.id}/play-on`, { move, seat, level })}
      onClose=${onClose}
    >
      <div class="play-on-start">
        <div><${Board} buckets=${before} borders=${before.borders} /></div>
        <p>
          ${t("You play against the computer from the position before move {number}. The game does not count.", { number: move })}
        </p>
      </div>
      ${
        point &&
        !over &&
        html`
          <${Choice}
            legend=${t("Starting point")}
            value=${move}
            onChange=${setMove}
            options=${[
              { value: at, label: t("Before {bucket}", { bucket: point.played }) },
              { value: at + 1, label: t("After {bucket}", { bucket: point.played }) },
            ]}
          />
        `
      }
      <${Choice}
        legend=${t("Play as")}
        value=${seat}
        onChange=${setWanted}
        options=${able.map((each) => ({ value: each, label: nameOf(before, each) }))}
      />
      <label class="field">
        <span class="label">${t("The computer’s level")}</span>
        <${LevelField} label=${t("The computer’s level")} value=${level} onChange=${setLevel} />
      </label>
    <//>
  `;
}
