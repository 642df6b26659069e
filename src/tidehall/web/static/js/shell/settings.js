import { Dialog } from "../components/dialog.js";
import { Choice } from "../components/fields.js";
import { house } from "../lib/house.js";
import { language, languageName, t, tn } from "../lib/i18n.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { html } from "../lib/ui.js";
import { switchLanguage } from "./language.js";

/** @param {{onClose: () => void}} props */
export function Settings({ onClose }) {
  const { theme, missSeconds } = preferences.use();
  const themes = [
    { value: "auto", label: t("Automatic") },
    { value: "light", label: t("Light") },
    { value: "dark", label: t("Dark") },
  ];
  const paces = [
    { value: 1, label: t("Quick") },
    { value: 2, label: t("Usual") },
    { value: 3, label: t("Slow") },
    { value: 5, label: t("Very slow") },
  ];
  return html`
    <${Dialog} title=${t("Settings")} onClose=${onClose}>
      <div class="form">
        <${Choice}
          legend=${t("Language")}
          value=${language()}
          options=${house.languages.map((value) => ({ value, lang: value, label: languageName(value, value) }))}
          onChange=${switchLanguage}
        />
        <${Choice}
          legend=${t("Theme")}
          value=${theme}
          options=${themes}
          onChange=${(/** @type {string} */ value) => setPreferences({ theme: value })}
        />
        <${Choice}
          legend=${t("Pace of CONFLUX")}
          hint=${
            missSeconds === 1
              ? t("A missed pair shows for 1 second, and for 2 between people.")
              : tn(
                  "A missed pair shows for {n} second.",
                  "A missed pair shows for {n} seconds.",
                  missSeconds,
                )
          }
          value=${missSeconds}
          options=${paces}
          onChange=${(/** @type {number} */ value) => setPreferences({ missSeconds: value })}
        />
      </div>
    <//>
  `;
}
