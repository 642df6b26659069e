import { Icon } from "../components/icons.js";
import { winnerIsOut } from "../game/finale.js";
import { MemberName } from "../game/members.js";
import { Money } from "../game/money.js";
import { dollars, t, tn } from "../lib/i18n.js";
import { classes, html, range } from "../lib/ui.js";
import { isTake } from "./words.js";

const COINS = 7;

/** @param {{scene: ConfluxScene, ratings?: Api["GameRatings"]}} props */
export function Scoreboard({ scene, ratings }) {
  const { view, step } = scene;
  const { last, champion } = view;
  const bonusComes = scene.finale === "counting" && view.outcome?.reason === "solved";
  const shown = step ? step !== "match" : !view.over || bonusComes;
  const paying = last?.paid && shown ? last : undefined;
  const taking = paying && isTake(paying);
  /** @param {number} seat */
  const change = (seat) => {
    if (paying?.seat === seat)
      return html`
        <span key=${view.seq} class="change gain">+${dollars(paying.paid)}</span>
      `;
    return (
      taking &&
      html`
        <span key=${view.seq} class="change loss">−${dollars(paying.paid)}</span>
      `
    );
  };
  return html`
    <section class="scoreboard" aria-label=${t("Scoreboard")}>
      ${[0, 1].map((seat) => {
        const lit = winnerIsOut(scene) ? view.winners.includes(seat) : scene.turn === seat;
        return html`
          <div class=${classes("podium", lit && "lit")} aria-current=${lit}>
            <${MemberName} view=${view} seat=${seat} ratings=${ratings} />
            <${Money} amount=${scene.money[seat]} />
            ${
              champion?.seat === seat &&
              !(view.over && step) &&
              html`
                <span class=${classes("reign", view.over && !winnerIsOut(scene) && "untold")}>
                  <${Icon} name="crown" label=${t("Champion")} />
                  ${tn("{total} in {n} win", "{total} in {n} wins", champion.wins, { total: dollars(champion.total) })}
                </span>
              `
            }
            ${change(seat)}
          </div>
        `;
      })}
      ${
        taking &&
        html`
          <div key=${view.seq} class="coins to-${paying.seat}" aria-hidden="true">
            ${range(COINS).map(
              (order) => html`
                <i style=${{ "--order": order }}>$</i>
              `,
            )}
          </div>
        `
      }
    </section>
  `;
}

export const ScoreboardPicture = () => html`
  <div class="scoreboard">
    <div class="podium lit"><span class="money">${dollars(2300)}</span></div>
    <div class="podium"><span class="money">${dollars(1900)}</span></div>
  </div>
`;
