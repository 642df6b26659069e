import { Icon } from "../../components/icons.js";
import { html } from "../../lib/ui.js";

/**
 * A button under what the coach says. Any further props go to the button.
 * @param {{icon: import("../../components/icons.js").IconName, label: string, kind?: string}} props
 */
export const CoachButton = ({ icon, label, kind = "", ...rest }) => html`
  <button type="button" class="button ${kind}" ...${rest}>
    <${Icon} name=${icon} />
    ${label}
  </button>
`;
