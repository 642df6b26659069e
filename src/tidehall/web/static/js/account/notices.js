// The settings for turn notices: by push to this browser, and by e-mail.

import { Fetched } from "../components/states.js";
import { useFetched } from "../lib/fetching.js";
import { house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { Mail } from "./mail.js";
import { Push } from "./push.js";

// An address is confirmed or refused elsewhere, while this page is open.
const POLL_MS = 5000;

export function Notices() {
  const fetched = useFetched("/me/notices", { poll: POLL_MS });
  /** @param {Channels} channels */
  const content = (channels) => html`
    <h3>${t("On this device")}</h3>
    <${Push} channels=${channels} reload=${fetched.reload} />
    <h3>${t("By e-mail")}</h3>
    <${Mail} channels=${channels} reload=${fetched.reload} />
    <p class="hint" hidden=${!house.mail}>
      ${t("A confirmed address also gets you back in if you forget your password.")}
    </p>
  `;
  return html`
    <section class="card">
      <h2>${t("When it is your turn")}</h2>
      <p class="hint">
        ${t("You are notified of challenges, of each turn in a daily game, and once before your time runs out.")}
      </p>
      <${Fetched} from=${fetched}>${content}<//>
    </section>
  `;
}
