import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

export default function EnterCode() {
  return html`
    <h1>${t("Game night")}</h1>
  `;
}
