// Waiting for a review, which takes some seconds on a large board.

import { get } from "../../lib/api.js";
import { language, number, t } from "../../lib/i18n.js";
import { html, useEffect, useState } from "../../lib/ui.js";

const WAIT_SECONDS = 0.4;

/** @typedef {{progress: number, review?: Review, error?: Error}} Waiting */

/** Asks until the review is ready. The server holds each request for a moment. @param {string} id */
export function useReview(id) {
  const [state, setState] = useState(/** @type {Waiting} */ ({ progress: 0 }));
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let current = true;
    const follow = async () => {
      let progress = 0;
      setState({ progress });
      while (current) {
        /** @type {Review | Api["ReviewProgress"]} */
        const reply = await get(`/games/${id}/review?wait=${WAIT_SECONDS}`);
        if (!current) return;
        if ("moments" in reply) return setState({ progress: 1, review: reply });
        // With several servers, the next to answer may not have come as far.
        progress = Math.max(progress, reply.progress);
        setState({ progress });
      }
    };
    follow().catch((error) => current && setState({ progress: 0, error }));
    return () => {
      current = false;
    };
  }, [id, tries, language()]);
  return { ...state, reload: () => setTries(tries + 1) };
}

/** @param {{share: number}} props */
export const Progress = ({ share }) => html`
  <div class="review-progress">
    <p id="review-progress" role="status">${t("The coach is going over the game…")}</p>
    <progress aria-labelledby="review-progress" value=${share} />
    <span aria-hidden="true">${number(share, { style: "percent" })}</span>
    <p class="hint">${t("Meanwhile you can step through the moves.")}</p>
  </div>
`;
