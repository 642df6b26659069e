import { Failure } from "../../components/states.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

/** What a private house shows in place of a page about tournaments. */
export const NoTournaments = () => html`
  <${Failure}
    title=${t("Tournaments")}
    message=${t("Tournaments need a public house, where everyone plays from their own screen. For one room, start a game night.")}
  >
    <a class="button primary" href="/new/party">${t("Start a party")}</a>
  <//>
`;
