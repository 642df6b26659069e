// The code for a tournament's game is loaded when the first is shown.

import { LoadFailure, Loading } from "../components/states.js";
import { html, useEffect, useState } from "../lib/ui.js";

/**
 * @typedef {typeof import("../tournaments/game/game.js")} Parts
 * @typedef {Parts & {place: import("../tournaments/game/outlook.js").Place}} Within
 */

/**
 * Gives its children the tournament's parts of the page, or nothing for any other game.
 * @param {{view: View, children: (within?: Within) => Children}} props
 */
export function WithTournament({ view, children }) {
  const wanted = view.event?.startsWith("tournament:");
  const [{ parts, failed }, setLoaded] = useState(
    /** @type {{parts?: Parts, failed?: boolean}} */ ({}),
  );
  useEffect(() => {
    if (!wanted) return;
    import("../tournaments/game/game.js").then(
      (parts) => setLoaded({ parts }),
      () => setLoaded({ failed: true }),
    );
  }, [wanted]);
  if (!wanted) return children();
  if (!parts)
    return html`
      <${failed ? LoadFailure : Loading} />
    `;
  /** @param {Within["place"]} place */
  const page = (place) => children({ ...parts, place });
  return html`
    <${parts.InTournament} view=${view}>${page}<//>
  `;
}
