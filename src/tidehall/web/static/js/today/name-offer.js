// For a visitor without a name, whose results only this browser keeps.

import { ensureName } from "../account/sign-in.js";
import { useAction } from "../components/action.js";
import { toast } from "../components/toast.js";
import { me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

export function NameOffer() {
  const act = useAction();
  if (me.use()) return null;
  const takeName = async () => {
    await ensureName();
    toast(t("Your results are now kept under the name {name}.", { name: me.get()?.name ?? "" }));
  };
  return html`
    <div class="today-name-offer">
      <p>${t("Take a name to keep your results and your streak, and to be listed.")}</p>
      <button type="button" class="button" onClick=${() => act(takeName)}>
        ${t("Take a name")}
      </button>
    </div>
  `;
}
