// Offering a game's lesson, until this browser has seen the lesson or a game to its end.

import { Icon, IconButton } from "../components/icons.js";
import { t } from "../lib/i18n.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { classes, html, useEffect, useState } from "../lib/ui.js";

/** The computer may have had its first turn by the time the page shows. */
const OPENING_MOVES = 2;

/** @param {GameKind} game */
export function stopOfferingLesson(game) {
  const { known } = preferences.get();
  if (!known.includes(game)) setPreferences({ known: [...known, game] });
}

/**
 * Its place beside a board is often below the fold. So in a game that the visitor has just
 * started, it keeps in view until their first press.
 * @param {{view: View}} props
 */
export function LessonOffer({ view: { game, local, seq } }) {
  const [begun, setBegun] = useState(!local || seq > OPENING_MOVES);
  useEffect(() => {
    const begin = () => setBegun(true);
    addEventListener("click", begin, { capture: true, once: true });
    return () => removeEventListener("click", begin, { capture: true });
  }, []);
  if (preferences.use().known.includes(game)) return null;
  return html`
    <p class=${classes("first-time", !begun && "in-view")}>
      <a href="/learn/${game}">
        <${Icon} name="bulb" />
        ${t("First time? Learn it in a minute")}
      </a>
      <${IconButton}
        icon="close"
        label=${t("I know this game")}
        onClick=${() => stopOfferingLesson(game)}
      />
    </p>
  `;
}
