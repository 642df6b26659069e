// The controller in a game of Flut!.

import { PlayableBoard } from "../../flut/playable-board.js";
import { Race } from "../../flut/race.js";
import { TypedMoves } from "../../flut/typing.js";
import { Emblem } from "../../game/emblem.js";
import { nameOf } from "../../game/players.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { Banner } from "./banner.js";
import { ownMember } from "./place.js";

/** @param {import("./banner.js").ControllerProps<FlutScene>} props */
export function FlutController(props) {
  const { party, shown, stage } = props;
  const { view, playing } = stage.scene;
  const seat = playing?.seat ?? view.due[0];
  return html`
    <${Banner} ...${props} seat=${seat} ready=${!playing}>
      ${
        seat !== undefined &&
        html`
          <${Emblem} seat=${seat} />
        `
      }
    <//>
    <div class="phone-scores"><${Seats} party=${shown} view=${view} due=${seat} /></div>
    <div class="phone-board">
      <${PlayableBoard} ...${stage} move=${party.paused ? undefined : stage.move} />
    </div>
    <div class="phone-panel phone-flut">
      ${
        !view.over &&
        html`
          <${Race} view=${view} />
        `
      }
      <${TypedMoves} key="typing" ...${stage} />
    </div>
  `;
}

/** Each seat's colour and full buckets. @param {{party: Party, view: FlutView, due?: number}} props */
function Seats({ party, view, due }) {
  const member = ownMember(party);
  /** @param {number} seat */
  function note(seat) {
    const { out, resigned } = view.standings[seat];
    if (resigned) return t("resigned");
    if (out && !view.over) return t("is out");
    const player = party.on_stage?.seats[seat];
    if (player?.team === null) return player.member === member?.number && t("you");
    return player?.team === member?.team && t("your team");
  }
  return html`
    <ul class="phone-seats" aria-label=${t("Full buckets")}>
      ${view.standings.map(
        ({ thirds }, seat) => html`
          <li data-seat=${seat} aria-current=${seat === due}>
            <${Emblem} seat=${seat} />
            <bdi>${nameOf(view, seat)}</bdi>
            <small>${note(seat)}</small>
            <b>${thirds[2]}</b>
          </li>
        `,
      )}
    </ul>
  `;
}
