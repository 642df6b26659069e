// The page that makes a tournament.

import { ensureName } from "../../account/sign-in.js";
import { toast } from "../../components/toast.js";
import { get, post } from "../../lib/api.js";
import { useFetched } from "../../lib/fetching.js";
import { house, me } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { navigate, useTitle } from "../../lib/router.js";
import { storedInTab, storeInTab } from "../../lib/tab-storage.js";
import { html, useState } from "../../lib/ui.js";
import { tournamentPath } from "../words.js";
import { NEW_DRAFT, planPath, requestOf } from "./draft.js";
import { TournamentForm } from "./form.js";
import { NoTournaments } from "./private-house.js";

const STORAGE_KEY = "new-tournament";

/** @typedef {import("./draft.js").Draft} Draft */

export default function NewTournament() {
  useTitle(t("New tournament"));
  const [draft, setDraft] = useState(
    () => /** @type {Draft} */ ({ ...NEW_DRAFT, ...storedInTab(STORAGE_KEY) }),
  );
  if (!house.public)
    return html`
      <${NoTournaments} />
    `;

  /** @param {Draft} next */
  function keep(next) {
    setDraft(next);
    storeInTab(STORAGE_KEY, next);
  }
  async function create() {
    await ensureName();
    // The plan on the page may be one answer behind.
    const { id } = await post("/tournaments", await requestOf(draft, await get(planPath(draft))));
    storeInTab(STORAGE_KEY, null);
    // The tournament is there even if this fails, and its page has a button to join.
    if (draft.plays) await post(`/tournaments/${id}/join`).catch((error) => toast(error.message));
    navigate(tournamentPath(id), { replace: true });
  }
  return html`
    <h1>${t("New tournament")}</h1>
    <${StillOpen} />
    <${TournamentForm}
      draft=${draft}
      onChange=${keep}
      label=${t("Create the tournament")}
      onSubmit=${create}
    >
      <label class="plays-too">
        <input
          type="checkbox"
          checked=${draft.plays}
          onChange=${() => keep({ ...draft, plays: !draft.plays })}
        />
        ${t("I play too")}
      </label>
    <//>
  `;
}

/** For a director who has lost the way to their tournament, and is about to make it again. */
function StillOpen() {
  /** @type {TournamentSummary[]} */
  const current = useFetched(me.use() && "/tournaments?limit=30").data?.tournaments ?? [];
  const own = current.find(({ status, you }) => you.directs && status === "open");
  if (!own) return null;
  return html`
    <p class="notice still-open">
      ${t("You have one that has not started yet:")}${" "}
      <a href=${tournamentPath(own.id)}><bdi>${own.name}</bdi></a>
    </p>
  `;
}
