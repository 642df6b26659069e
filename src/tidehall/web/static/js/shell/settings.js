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
  const times = [1, 2, 3, 5].map((value) => ({ value, label: tn("{n} s", "{n} s", value) }));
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
          legend=${t("CONFLUX shows a missed pair for")}
          value=${missSeconds}
          options=${times}
          onChange=${(/** @type {number} */ value) => setPreferences({ missSeconds: value })}
        />
      </div>
    <//>
  `;
}
