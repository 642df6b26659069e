// What a page shows in place of a problem.

import { Failure, FetchFailure, Loading } from "../../components/states.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

/** @param {{error?: Error & {code?: string}, retry: () => void}} props */
export function NoProblem({ error, retry }) {
  if (!error)
    return html`
      <${Loading} />
    `;
  if (error.code === "no_engine")
    return html`
      <${Failure}
        title=${t("No Flut! puzzles here")}
        message=${t("The program that checks Flut! puzzles cannot run on this server. The CONFLUX puzzle works without it.")}
      >
        <a class="button primary" href="/today/conflux">${t("Play today’s CONFLUX")}</a>
      <//>
    `;
  return html`
    <${FetchFailure} error=${error} reload=${retry} />
  `;
}
