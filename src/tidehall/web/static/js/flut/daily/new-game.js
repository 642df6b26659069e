// A new daily game. Its table is chosen on sitting down, so nobody can take it away meanwhile.

import { t } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { html } from "../../lib/ui.js";
import { TableSetup } from "./empty-table.js";

export default function NewDailyGame() {
  useTitle(t("New daily game"));
  return html`
    <h1>${t("New daily game")}</h1>
    <${TableSetup} />
  `;
}
