// For a visitor without a name, whose results only this browser keeps.

import { ensureName } from "../account/sign-in.js";
import { useAction } from "../components/action.js";
import { toast } from "../components/toast.js";
import { get } from "../lib/api.js";
import { me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";
import { isFinished, PUZZLES } from "./day.js";

/** @param {{day: Api["Today"]}} props The day whose results are on the page. */
export function NameOffer({ day }) {
  const act = useAction();
  const account = me.use();
  const [outcome, setOutcome] = useState("");
  const confirmation = useRef(/** @type {HTMLElement | null} */ (null));
  // The dialog cannot give the focus back to a button that has gone.
  useEffect(() => confirmation.current?.focus(), [outcome]);
  if (account)
    return html`
      <p class="today-name-offer" tabindex="-1" ref=${confirmation} hidden=${!outcome}>
        ${outcome}
      </p>
    `;

  async function takeName() {
    await ensureName();
    const values = { name: me.get()?.name ?? "" };
    /** @type {Api["Today"]} */
    const now = await get(`/today?date=${day.date}`);
    const replaced = PUZZLES.filter(
      (game) => isFinished(day[game]) && JSON.stringify(day[game]) !== JSON.stringify(now[game]),
    );
    const words = replaced.length
      ? t("{name} had played already, and that first try is the one that counts.", values)
      : t("Your results are now kept under the name {name}.", values);
    setOutcome(words);
    // The page goes back to a try that is unfinished, and this offer leaves it.
    if (replaced.some((game) => !isFinished(now[game]))) toast(words);
  }
  return html`
    <div class="today-name-offer">
      <p>${t("Take a name to keep your results and your streak, and to be listed.")}</p>
      <button type="button" class="button" onClick=${() => act(takeName)}>
        ${t("Take a name")}
      </button>
    </div>
  `;
}
