// The computer's five levels.

import { inputValue } from "../components/fields.js";
import { useFetched } from "../lib/fetching.js";
import { joinWithDots, t } from "../lib/i18n.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { html, useState } from "../lib/ui.js";
import { Face, OPPONENTS } from "./opponents.js";

/** @returns {Record<string, string>} */
export const levelNames = () => ({
  beginner: t("Beginner"),
  easy: t("Easy"),
  medium: t("Medium"),
  hard: t("Hard"),
  master: t("Master"),
});

/** The level last chosen for a game. @param {GameKind} game */
export const chosenLevel = (game) => preferences.get().levels[game] ?? "easy";

/** @param {GameKind} game @param {string} level */
export const chooseLevel = (game, level) =>
  setPreferences({ levels: { ...preferences.get().levels, [game]: level } });

/**
 * `brief` leaves the opponents' names out, where there is little room.
 * @param {{game: GameKind, label: string, value: string, brief?: boolean,
 *   onChange: (level: string) => void}} props
 */
export function LevelField({ game, label, value, brief, onChange }) {
  // Which levels run here is asked only when it matters, since the house must load its engine.
  const [near, setNear] = useState(false);
  /** @type {Api["LadderOpponent"][] | undefined} */
  const opponents = useFetched(near ? `/ladder?game=${game}` : null).data?.opponents;
  return html`
    <span class="level-field">
      <${Face} level=${value} />
      <select
        class="level"
        aria-label=${label}
        value=${value}
        onPointerEnter=${() => setNear(true)}
        onFocus=${() => setNear(true)}
        onChange=${(/** @type {Event} */ event) => onChange(inputValue(event))}
      >
        ${Object.entries(levelNames()).map(
          ([level, name], place) => html`
            <option value=${level} disabled=${opponents?.[place].available === false}>
              ${brief ? name : joinWithDots(OPPONENTS[level], name)}
            </option>
          `,
        )}
      </select>
    </span>
  `;
}

/** Puts the choice of level beside a button that starts a game against the computer. */
export function WithLevel(/** @type {{game: GameKind, children: Children}} */ { game, children }) {
  preferences.use();
  return html`
    <span class="with-level">
      ${children}
      <${LevelField}
        game=${game}
        label=${t("The computer’s level")}
        value=${chosenLevel(game)}
        onChange=${(/** @type {string} */ level) => chooseLevel(game, level)}
      />
    </span>
  `;
}
