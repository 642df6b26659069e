// The computer's five levels.

import { inputValue } from "../components/fields.js";
import { t } from "../lib/i18n.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { html } from "../lib/ui.js";

/** @returns {Record<string, string>} */
export const levelNames = () => ({
  beginner: t("Beginner"),
  easy: t("Easy"),
  medium: t("Medium"),
  hard: t("Hard"),
  master: t("Master"),
});

/** @param {string | null | undefined} level @returns {string | undefined} */
export function levelAbove(level) {
  const levels = Object.keys(levelNames());
  return level && levels.includes(level) ? levels[levels.indexOf(level) + 1] : undefined;
}

/** The level last chosen for a game. @param {GameKind} game */
export const chosenLevel = (game) => preferences.get().levels[game] ?? "easy";

/** @param {GameKind} game @param {string} level */
export const chooseLevel = (game, level) =>
  setPreferences({ levels: { ...preferences.get().levels, [game]: level } });

/** @param {{label: string, value: string, onChange: (level: string) => void}} props */
export const LevelField = ({ label, value, onChange }) => html`
  <select
    class="level"
    aria-label=${label}
    value=${value}
    onChange=${(/** @type {Event} */ event) => onChange(inputValue(event))}
  >
    ${Object.entries(levelNames()).map(
      ([level, name]) => html`
        <option value=${level}>${name}</option>
      `,
    )}
  </select>
`;

/** Puts the choice of level beside a button that starts a game against the computer. */
export function WithLevel(/** @type {{game: GameKind, children: Children}} */ { game, children }) {
  preferences.use();
  return html`
    <span class="with-level">
      ${children}
      <${LevelField}
        label=${t("The computer’s level")}
        value=${chosenLevel(game)}
        onChange=${(/** @type {string} */ level) => chooseLevel(game, level)}
      />
    </span>
  `;
}
