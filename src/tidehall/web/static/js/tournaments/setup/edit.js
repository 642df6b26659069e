// The page that changes how an open tournament is set up.

import { Failure, FetchFailure, Loading } from "../../components/states.js";
import { get, request } from "../../lib/api.js";
import { house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { navigate, useTitle } from "../../lib/router.js";
import { storedInTab, storeInTab } from "../../lib/tab-storage.js";
import { html, useState } from "../../lib/ui.js";
import { useTournament } from "../following.js";
import { tournamentPath } from "../words.js";
import { draftOf, planPath, requestOf } from "./draft.js";
import { TournamentForm } from "./form.js";
import { NoTournaments } from "./private-house.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {{id: string}} props */
export default function EditTournament({ id }) {
  useTitle(t("Change the tournament"));
  return house.public
    ? html`
        <${Followed} id=${id} />
      `
    : html`
        <${NoTournaments} />
      `;
}

/** It may start while the form is open. @param {{id: string}} props */
function Followed({ id }) {
  const { tournament, error } = useTournament(id, { brief: true });
  if (error)
    return html`
      <${FetchFailure} error=${error} reload=${() => location.reload()} />
    `;
  if (!tournament)
    return html`
      <${Loading} />
    `;
  const reason = whyNot(tournament);
  if (!reason)
    return html`
      <${Changes} tournament=${tournament} />
    `;
  return html`
    <${Failure} title=${t("Change the tournament")} message=${reason}>
      <a class="button primary" href=${tournamentPath(tournament.id)}>
        ${t("Back to the tournament")}
      </a>
    <//>
  `;
}

/** @param {Tournament} tournament */
function whyNot({ status, you }) {
  if (!you.may_direct) return t("Only its director and the house’s owners can change it.");
  if (status === "over") return t("It is over, so its set-up cannot change.");
  if (status === "running")
    return t(
      "It has started, so its format and game are fixed. Its page has the controls for all the rest.",
    );
  return "";
}

/** @param {{tournament: Tournament}} props */
function Changes({ tournament }) {
  const [key, back] = [`tournament-${tournament.id}`, tournamentPath(tournament.id)];
  const [{ before, draft }, setState] = useState(() => {
    const present = draftOf(tournament);
    /** @type {{before: Draft, draft: Draft} | null} */
    const stored = storedInTab(key);
    const setUp = (/** @type {Draft} */ one) => JSON.stringify({ ...one, players: 0 });
    return stored && setUp(stored.before) === setUp(present)
      ? stored
      : { before: present, draft: present };
  });
  const forget = () => storeInTab(key, null);

  /** @param {Draft} next */
  function keep(next) {
    setState({ before, draft: next });
    storeInTab(key, { before, draft: next });
  }
  async function save() {
    const [was, wanted] = await Promise.all(
      [before, draft].map(async (each) => requestOf(each, await get(planPath(each)))),
    );
    await request("PATCH", `/tournaments/${tournament.id}`, differences(was, wanted));
    forget();
    navigate(back, { replace: true });
  }
  return html`
    <div class="page-heading">
      <h1>${t("Change the tournament")}</h1>
      <a class="button" href=${back} onClick=${forget}>${t("Cancel")}</a>
    </div>
    <${TournamentForm}
      draft=${draft}
      onChange=${keep}
      label=${t("Save")}
      onSubmit=${save}
      unfolded
    />
  `;
}

/**
 * Sending only these keeps what someone else has changed meanwhile.
 * @param {Record<string, unknown>} was @param {Record<string, unknown>} wanted
 */
const differences = (was, wanted) =>
  Object.fromEntries(
    Object.entries(wanted).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(was[key]),
    ),
  );
