// The page that the short address leads to.

import { Icon } from "../../components/icons.js";
import { request } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { html, useEffect, useState } from "../../lib/ui.js";
import { forgetToken, places } from "../guest.js";
import { CodeForm } from "./code-form.js";
import { Frame, Headline } from "./frame.js";

export default function EnterCode() {
  useTitle(t("Join the party"));
  const place = useLastPlace();
  return html`
    <${Frame}>
      <div class="phone-sheet">
        <${Headline} icon="people" title=${t("Join the party")} />
        ${
          place &&
          html`
            <a class="button primary phone-action" href="/party/${place.code}">
              <${Icon} name="undo" />
              ${t("Back to party {code} as {name}", { code: place.code, name: place.name })}
            </a>
          `
        }
        <${CodeForm} />
      </div>
    <//>
  `;
}

/** The party that this browser joined last, unless the house says that the place is no more. */
function useLastPlace() {
  const [place, setPlace] = useState(() => places().find((each) => each.token));
  useEffect(() => {
    if (!place) return;
    request("GET", `/parties/${place.code}`, undefined, { Authorization: `Bearer ${place.token}` })
      .then((/** @type {Party} */ { status, you: { name, attendance } }) =>
        setPlace(
          status !== "over" && name && attendance !== "removed" ? { ...place, name } : undefined,
        ),
      )
      .catch(({ code }) => {
        if (code !== "not_found" && code !== "unauthorized") return;
        forgetToken(place.code);
        setPlace(undefined);
      });
  }, []);
  return place;
}
