// The party's link, for a host who wants to bring someone who cannot see the big screen.

import { Dialog, DialogButton } from "../../components/dialog.js";
import { HandedLink } from "../../components/handed-link.js";
import { Icon } from "../../components/icons.js";
import { house, me } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { leadsToThisComputerOnly } from "../../lib/reach.js";
import { html } from "../../lib/ui.js";
import { phonePath } from "./paths.js";

/** @param {{party: Party}} props */
export function InviteButton({ party: { code, key, locked, full, you } }) {
  // The big screen says how to open the house to phones.
  if (leadsToThisComputerOnly(house.url)) return null;
  const query = new URLSearchParams({ key });
  const name = you.name ?? me.get()?.name ?? "";
  const closed = locked ? t("The room is locked") : full && t("The room is full");
  /** @param {() => void} close */
  const dialog = (close) => html`
    <${Dialog} title=${t("Invite others")} onClose=${close}>
      <${HandedLink}
        url="${house.url}${phonePath(code)}?${query}"
        picture="/parties/${code}/invitation.svg?${query}"
        invitation=${t("{name} invites you to a party with CONFLUX and Flut! Its code is {code}.", { name, code })}
      >
        ${closed || t("Code: {code}", { code })}
      <//>
    <//>
  `;
  return html`
    <${DialogButton} dialog=${dialog}>
      <${Icon} name="share" />
      ${t("Invite others")}
    <//>
  `;
}
