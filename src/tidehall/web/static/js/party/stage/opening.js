import { Fit } from "../../big-screen/fit.js";
import { nameOf } from "../../game/players.js";
import { t } from "../../lib/i18n.js";
import { playSound } from "../../lib/sounds.js";
import { html, useEffect, useState } from "../../lib/ui.js";
import { Versus } from "./versus.js";

const SHOWN_MS = 2600;

/** Who meets whom, over the board. The first move ends it. @param {{view: View, number: number}} props */
export function Opening({ view, number }) {
  const [over, setOver] = useState(view.seq > 0);
  useEffect(() => {
    if (over) return;
    playSound("match");
    const timer = setTimeout(() => setOver(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  if (over || view.seq > 0) return null;
  return html`
    <div class="tv-curtain tv-opening" aria-hidden="true">
      <${Fit}>
        <p class="tv-label">${t("Game {number}", { number })}</p>
        <${Versus} names=${view.players.map((_, seat) => nameOf(view, seat))} />
      <//>
    </div>
  `;
}
