// The page that the short address leads to.

import { Icon } from "../../components/icons.js";
import { t } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { html, useState } from "../../lib/ui.js";
import { useParty } from "../connection.js";
import { places } from "../guest.js";
import { phonePath } from "../host/paths.js";
import { CodeForm } from "./code-form.js";
import { Frame, Headline } from "./frame.js";

export default function EnterCode() {
  useTitle(t("Join the party"));
  const [place] = useState(() => places().find((each) => each.token));
  return html`
    <${Frame}>
      <div class="phone-sheet">
        <${Headline} icon="people" title=${t("Join the party")} />
        ${
          place &&
          html`
            <${WayBack} place=${place} />
          `
        }
        <${CodeForm} />
      </div>
    <//>
  `;
}

/**
 * A link to the party that this browser joined last, unless its place there is no more.
 * @param {{place: import("../guest.js").Place}} props
 */
function WayBack({ place: { code, name } }) {
  const { party, error } = useParty(code, { asGuest: true });
  const lost = party && (!party.you.member || party.you.attendance === "removed");
  if (error || lost || party?.status === "over") return null;
  return html`
    <a class="button primary phone-action" href=${phonePath(code)}>
      <${Icon} name="undo" />
      ${t("Back to party {code} as {name}", { code, name: party?.you.name ?? name })}
    </a>
  `;
}
