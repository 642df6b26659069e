import { html } from "../../lib/ui.js";
import { useParty } from "../connection.js";

/** @param {{code: string}} props */
export default function Phone({ code }) {
  const { party } = useParty(code, { asGuest: true });
  return html`
    <h1>${party?.code}</h1>
  `;
}
