// A table that waits by invitation, as it looks to someone who has none.

import { NamesAtTable } from "../../game/seated-names.js";
import { t } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { html } from "../../lib/ui.js";
import { tableName } from "../names.js";
import { TableBar } from "./menu.js";

/** @param {{table: Table}} props */
export function KeptTable({ table }) {
  useTitle(tableName(table.number));
  return html`
    <${TableBar} number=${table.number} />
    <section class="narrow card">
      <h1>${t("By invitation")}</h1>
      <p>
        ${t("Waiting here:")}${" "}
        <strong><${NamesAtTable} table=${table} /></strong>
      </p>
      <p>
        ${t("The seats at this table are for those who were challenged, or were sent its link.")}
      </p>
      <div class="buttons">
        <a class="button primary" href="/tables">${t("To the tables")}</a>
      </div>
    </section>
  `;
}
