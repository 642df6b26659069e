// The page of the day's CONFLUX. Opening it begins the try.

import { Failure, FetchFailure, Loading } from "../../components/states.js";
import { t } from "../../lib/i18n.js";
import { navigate, useTitle } from "../../lib/router.js";
import { html, useEffect, useState } from "../../lib/ui.js";
import { beginOrFind } from "./playing.js";
import { Screen } from "./screen.js";

/** @param {{date?: string}} props */
export default function DailyConfluxPage({ date }) {
  const [first, setFirst] = useState(/** @type {import("./script.js").Board | null} */ (null));
  const [error, setError] = useState(/** @type {(Error & {code?: string}) | null} */ (null));
  const [attempts, setAttempts] = useState(0);
  useTitle(t("The day’s CONFLUX"));
  useEffect(() => {
    let current = true;
    setError(null);
    beginOrFind(date).then(
      (board) => {
        if (!current) return;
        if (date) setFirst(board);
        // With the date in the address, a reload after midnight comes back to this board.
        else navigate(`/today/conflux/${board.date}`, { replace: true });
      },
      (refusal) => current && setError(refusal),
    );
    return () => {
      current = false;
    };
  }, [attempts]);

  if (error?.code === "day_over" || error?.code === "not_yet")
    return html`
      <${OtherDay} over=${error.code === "day_over"} />
    `;
  if (error)
    return html`
      <${FetchFailure} error=${error} reload=${() => setAttempts(attempts + 1)} />
    `;
  return first
    ? html`
        <${Screen} first=${first} onDayOver=${setError} />
      `
    : html`
        <${Loading} />
      `;
}

/** @param {{over: boolean}} props */
const OtherDay = ({ over }) => html`
  <${Failure}
    title=${over ? t("That day’s puzzle is over") : t("That day’s puzzle is not out yet")}
    message=${t("There is a new puzzle every day, and today’s is waiting for you.")}
  >
    <a class="button primary" href="/today/conflux">${t("Play today’s CONFLUX")}</a>
  <//>
`;
