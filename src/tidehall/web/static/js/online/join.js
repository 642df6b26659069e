// Where an invitation leads: straight to the seat, asking only for a name if there is none.

import { post } from "../api.js";
import { optionsInWords, seatedNames } from "../game/players.js";
import { house, me } from "../house.js";
import { t } from "../i18n.js";
import { Loading, Unfetched } from "../parts/states.js";
import { toast } from "../parts/toast.js";
import { Entrance } from "../people/entrance.js";
import { useFetched } from "../requests.js";
import { navigate, useTitle } from "../router.js";
import { html, useEffect } from "../ui.js";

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
      <${Unfetched} error=${error} reload=${reload} />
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
      <${Entrance} label=${t("Take a seat")} />
    </section>
  `;
}
