import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

export default function NewParty() {
  return html`
    <h1>${t("Game night")}</h1>
  `;
}
