// The page behind an invitation link. It takes a seat, asking for a name first if need be.

import { SignInForm } from "../account/sign-in.js";
import { FetchFailure, Loading } from "../components/states.js";
import { toast } from "../components/toast.js";
import { seatedNames } from "../game/players.js";
import { post } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { navigate, useTitle } from "../lib/router.js";
import { html, useEffect } from "../lib/ui.js";
import { optionsInWords } from "./summary.js";

/** @param {{id: string}} props */
export default function Join({ id }) {
  useTitle(t("An invitation"));
  const account = me.use();
  const { data, error, reload } = useFetched(`/games/${id}`);
  /** @type {View | undefined} */
  const view = data;
  const ready = view && (account || view.status !== "waiting");
  useEffect(() => {
    if (!ready) return;
    if (view.status === "discarded") return navigate(`/games/${id}`, { replace: true });
    const seated = account
      ? post(`/games/${id}/join`)
      : Promise.reject(new Error(t("The seats are taken, but you can watch.")));
    seated
      .catch(({ message }) => toast(message))
      .then(() => navigate(`/games/${id}`, { replace: true }));
  }, [Boolean(ready)]);
  if (error)
    return html`
      <${FetchFailure} error=${error} reload=${reload} />
    `;
  if (!view || ready)
    return html`
      <${Loading} />
    `;
  return html`
    <section class="narrow card">
      <h1>${t("Play with {names}", { names: seatedNames(view) })}</h1>
      <p class="hint">${optionsInWords(view)}</p>
      ${
        view.table &&
        html`
          <p>
            ${t("This is a game of one move a day, which takes a week or more. After {days} days without a move you resign.", { days: house.absence_days })}
          </p>
        `
      }
      <${SignInForm} label=${t("Take a seat")} />
    </section>
  `;
}
