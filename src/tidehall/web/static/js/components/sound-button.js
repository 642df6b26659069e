import { t } from "../lib/i18n.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { playSound } from "../lib/sounds.js";
import { html } from "../lib/ui.js";
import { IconButton } from "./icons.js";

export function SoundButton() {
  const { sound } = preferences.use();
  const toggle = () => {
    setPreferences({ sound: !sound });
    playSound("drip");
  };
  return html`
    <${IconButton}
      icon=${sound ? "sound" : "muted"}
      label=${t("Sound")}
      aria-pressed=${sound}
      onClick=${toggle}
    />
  `;
}
