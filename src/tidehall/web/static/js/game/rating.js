// A rating as it is written everywhere: a whole number, with a question mark while it is provisional.

import { number, t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @param {number} rating */
export const ratingInDigits = (rating) => number(Math.round(rating), { useGrouping: false });

export const whyProvisional = () =>
  t("A question mark means fewer than ten rated games: the rating still moves quickly.");

/** @param {{rating: number, provisional: boolean}} props */
export const Rating = ({ rating, provisional }) => html`
  <span class="rating">
    ${ratingInDigits(rating)}${
      provisional &&
      html`
        <span role="img" aria-label=${t("provisional")} title=${whyProvisional()}>?</span>
      `
    }
  </span>
`;
