// What someone should see of a game online before sitting down.

import { Icon } from "../components/icons.js";
import { paceInWords, ratedInWords } from "../lib/terms.js";
import { html } from "../lib/ui.js";

/** @param {{of: import("../lib/terms.js").Terms}} props */
export const Terms = ({ of }) => html`
  <span class="terms">
    <span>
      <${Icon} name="clock" />
      ${paceInWords(of)}
    </span>
    <span>
      <${Icon} name=${of.rated ? "chart" : "people"} />
      ${ratedInWords(of)}
    </span>
  </span>
`;
