import { useAction } from "../components/action.js";
import { Choice } from "../components/fields.js";
import { Fetched } from "../components/states.js";
import { request } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { BlockedPlayers } from "./blocks.js";

/** The account page's card for hiding oneself, and for the players whom one has blocked. */
export function Privacy() {
  const act = useAction();
  const visibility = useFetched("/me/visibility");
  /** It is read again after a failure too, so that the switch shows what holds. */
  const change = (/** @type {boolean} */ hidden) =>
    act(() => request("PUT", "/me/visibility", { hidden }).finally(visibility.reload));
  /** @param {Api["Visibility"]} reply */
  const setting = ({ hidden }) => html`
    <${Choice}
      legend=${t("In the list of who is here")}
      hint=${t("If you hide, you can still find opponents and be challenged. Your games and messages still show your name.")}
      value=${hidden}
      onChange=${change}
      options=${[
        { value: false, label: t("Show me") },
        { value: true, label: t("Hide me") },
      ]}
    />
  `;
  return html`
    <section class="card">
      <h2>${t("Privacy")}</h2>
      <${Fetched} from=${visibility}>${setting}<//>
      <${BlockedPlayers} />
    </section>
  `;
}
