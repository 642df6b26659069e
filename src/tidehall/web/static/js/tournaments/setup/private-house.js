import { Failure } from "../../components/states.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

/** What a private house shows in place of a page about tournaments. */
export const NoTournaments = () => html`
  <${Failure}
    title=${t("Tournaments")}
    message=${t("This house is private. Tournaments need one that others can join from their own screens. For friends in one room, start a party.")}
  >
    <a class="button primary" href="/new/party">${t("Start a party")}</a>
  <//>
`;
