import { Ticker } from "../../big-screen/big-screen.js";
import { Fit } from "../../big-screen/fit.js";
import { html } from "../../lib/ui.js";

/** A line on the lower edge, which becomes two smaller ones rather than lose its end. @param {{children: Children}} props */
export const Footnote = ({ children }) => html`
  <${Ticker}>
    <${Fit} class="tv-footnote"><p>${children}</p><//>
  <//>
`;
