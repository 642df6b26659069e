import { Icon } from "../components/icons.js";
import { PlayerName } from "../game/players.js";
import { dollars, t, tn } from "../lib/i18n.js";
import {
  classes,
  html,
  prefersReducedMotion,
  range,
  useEffect,
  useRef,
  useState,
} from "../lib/ui.js";
import { isTake } from "./words.js";

const COUNT_MS = 800;
const COINS = 7;

/** @param {{scene: ConfluxScene}} props */
export function Scoreboard({ scene }) {
  const { view, step } = scene;
  const { last, champion } = view;
  const paying = last?.paid && step !== "match" && (step || !view.over) ? last : undefined;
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
        const lit = view.over && !step ? view.winners.includes(seat) : scene.turn === seat;
        return html`
          <div class=${classes("podium", lit && "lit")} aria-current=${lit}>
            <${PlayerName} view=${view} seat=${seat} />
            <${Money} amount=${scene.money[seat]} />
            ${
              champion?.seat === seat &&
              !(view.over && step) &&
              html`
                <span class="reign">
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

/** An amount that counts up or down to each new value. @param {{amount: number}} props */
function Money({ amount }) {
  const [shown, setShown] = useState(amount);
  const frame = useRef(0);
  useEffect(() => {
    if (prefersReducedMotion() || document.hidden) return setShown(amount);
    const [from, began] = [shown, performance.now()];
    const count = () => {
      const done = Math.min(1, (performance.now() - began) / COUNT_MS);
      setShown(Math.round(from + (amount - from) * done));
      if (done < 1 && from !== amount) frame.current = requestAnimationFrame(count);
    };
    count();
    return () => cancelAnimationFrame(frame.current);
  }, [amount]);
  return html`
    <span class="money">${dollars(shown)}</span>
  `;
}

export const ScoreboardPicture = () => html`
  <div class="scoreboard">
    <div class="podium lit"><span class="money">${dollars(2300)}</span></div>
    <div class="podium"><span class="money">${dollars(1900)}</span></div>
  </div>
`;
