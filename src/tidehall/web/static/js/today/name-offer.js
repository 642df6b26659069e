// For a visitor without a name, whose results only this browser keeps.

import { ensureName } from "../account/sign-in.js";
import { useAction } from "../components/action.js";
import { me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";

export function NameOffer() {
  const act = useAction();
  const account = me.use();
  const [taken, setTaken] = useState(false);
  const confirmation = useRef(/** @type {HTMLElement | null} */ (null));
  // The dialog cannot give the focus back to a button that has gone.
  useEffect(() => confirmation.current?.focus(), [taken]);
  if (account)
    return html`
      <p class="today-name-offer" tabindex="-1" ref=${confirmation} hidden=${!taken}>
        ${t("Your results are now kept under the name {name}.", { name: account.name })}
      </p>
    `;
  const takeName = () => ensureName().then(() => setTaken(true));
  return html`
    <div class="today-name-offer">
      <p>${t("Take a name to keep your results and your streak, and to be listed.")}</p>
      <button type="button" class="button" onClick=${() => act(takeName)}>
        ${t("Take a name")}
      </button>
    </div>
  `;
}
