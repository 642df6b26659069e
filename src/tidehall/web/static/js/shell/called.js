// Which game of a tournament this tab is called to, and loading the card that calls.

import { alerts } from "../lib/house.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";
import { inWords } from "./alert-words.js";
import { edited } from "./edits.js";

/** One that waits to be opened, or an appointment that has just started. @param {string} address */
export function useCalledTo(address) {
  const appointments = useRef(new Set()).current;
  const all = alerts.use();
  for (const { kind, game_id: id } of all) {
    if (kind === "appointment") appointments.add(id);
    else if (address.includes(id)) appointments.delete(id);
  }
  return all.find(
    ({ kind, paused, awaits_you, game_id: id }) =>
      kind === "playing" &&
      !paused &&
      (awaits_you || appointments.has(id)) &&
      !address.includes(id),
  );
}

/** @param {{alert: Alert, bare: boolean}} props */
export function RoundAlert(props) {
  const [Card, setCard] = useState(/** @type {unknown} */ (null));
  useEffect(() => {
    import("./round-alert.js")
      .catch(() => ({ Card: PlainCall }))
      .then((loaded) => setCard(() => loaded.Card));
  }, []);
  return (
    Card &&
    html`
      <${Card} key=${props.alert.game_id} edited=${edited} ...${props} />
    `
  );
}

/** @param {{alert: Alert}} props */
const PlainCall = ({ alert }) => html`
  <a class="button primary" href="/games/${alert.game_id}">${inWords(alert)}</a>
`;
