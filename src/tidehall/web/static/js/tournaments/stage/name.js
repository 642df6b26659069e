import { Fit } from "../../big-screen/fit.js";
import { shownName } from "../../components/player-link.js";
import { html } from "../../lib/ui.js";

/** A player's whole name on one line. @param {{name: string}} props */
export const Name = ({ name }) => html`
  <${Fit} class="tv-name"><bdi>${shownName(name)}</bdi><//>
`;
