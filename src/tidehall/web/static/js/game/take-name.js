// Whoever enters the scores as "Player 1" takes a name, as at an arcade machine.

import { NameField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { announce } from "../lib/announce.js";
import { now } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html, useRef, useState } from "../lib/ui.js";
import { nameOf, ownSeats } from "./players.js";
import { saveNames } from "./rename.js";

// Whoever opens a game later than this is looking it up, and may not be its winner.
const ASKED_FOR_MS = 24 * 3600 * 1000;

/** For the result's card. @param {{view: View, accept: (view: View) => void}} props */
export function TakeName({ view, accept }) {
  const [seat] = view.unnamed;
  if (seat === undefined || now() - Date.parse(view.changed_at) > ASKED_FOR_MS) return null;
  return html`
    <${NameForm} key=${seat} view=${view} seat=${seat} accept=${accept} />
  `;
}

/** @param {View} view @param {number} seat */
function question(view, seat) {
  if (view.game === "conflux") return t("Your name for the top ten");
  return ownSeats(view).length > 1
    ? t("{player}’s name for the Rankings", { player: nameOf(view, seat) })
    : t("Your name for the Rankings");
}

/** @param {{view: View, seat: number, accept: (view: View) => void}} props */
function NameForm({ view, seat, accept }) {
  const [name, setName] = useState("");
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const save = async () => {
    // The stream may take this form away before the reply comes.
    const card = /** @type {HTMLElement | null | undefined} */ (root.current?.closest(".result"));
    const renamed = await saveNames(view, { [seat]: name });
    accept(renamed);
    card?.focus({ preventScroll: true });
    announce(t("Your name in the scores is now {name}.", { name: nameOf(renamed, seat) }));
  };
  return html`
    <div class="take-name" ref=${root}>
      <${Form} inline label=${t("Save")} onSubmit=${save}>
        <${NameField}
          label=${question(view, seat)}
          placeholder=${nameOf(view, seat)}
          required
          enterkeyhint="done"
          value=${name}
          onChange=${setName}
        />
      <//>
    </div>
  `;
}
