import { html } from "../../lib/ui.js";
import { useParty } from "../connection.js";

/** @param {{code: string}} props */
export default function PartyStage({ code }) {
  const { party } = useParty(code, { asGuest: false });
  return html`
    <h1>${party?.code}</h1>
  `;
}
