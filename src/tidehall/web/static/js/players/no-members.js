import { Failure } from "../components/states.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** What a private house shows in place of a page about members. */
export const NoMembers = () => html`
  <${Failure} title=${t("Players")} message=${t("A private house has no members or ratings.")} />
`;
