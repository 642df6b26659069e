import { Icon } from "../components/icons.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** It covers the container that it is in, so that nobody studies a board while the clock stands. */
export const PausedCurtain = () => html`
  <div class="tv-curtain" role="status">
    <p class="tv-paused">
      <${Icon} name="pause" />
      ${t("Paused")}
    </p>
  </div>
`;
