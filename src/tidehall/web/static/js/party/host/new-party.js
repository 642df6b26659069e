// The page that opens a party.

import { ensureName } from "../../account/sign-in.js";
import { Form } from "../../components/form.js";
import { chosenPhrases } from "../../conflux/phrases/choice.js";
import { PhrasesField } from "../../conflux/phrases/picker.js";
import { GAME_NAMES } from "../../game/heading.js";
import { post } from "../../lib/api.js";
import { useFetched } from "../../lib/fetching.js";
import { house, me } from "../../lib/house.js";
import { joinWithDots, t, tn } from "../../lib/i18n.js";
import { leadsToThisComputerOnly } from "../../lib/reach.js";
import { navigate, useTitle } from "../../lib/router.js";
import { storedInTab, storeInTab } from "../../lib/tab-storage.js";
import { html, useRef, useState } from "../../lib/ui.js";
import { commandsForNetwork, startedForParty } from "../reach.js";
import { BigScreenDialog } from "./big-screen.js";
import { onPhone, stagePath } from "./paths.js";
import { PartyPicture } from "./picture.js";
import { DEFAULT_SETUP, SetupFields, setupRequest } from "./setup-fields.js";

/** @typedef {import("./setup-fields.js").Setup} Setup */

// Kept, because making a pack leads away from this page.
const STORAGE_KEY = "party-setup";

export default function NewParty() {
  useTitle(t("Game night"));
  const [setup, setSetup] = useState(
    () => /** @type {Setup} */ ({ ...DEFAULT_SETUP, ...storedInTab(STORAGE_KEY) }),
  );
  const stillOn = useFetched(me.use() && "/parties");
  const [explained, setExplained] = useState("");
  const leaving = useRef(false);

  /** @param {Partial<Setup>} changes */
  function change(changes) {
    setSetup({ ...setup, ...changes });
    storeInTab(STORAGE_KEY, { ...setup, ...changes });
  }
  /** @param {string} code */
  function goToStage(code) {
    if (onPhone()) return setExplained(code);
    leaving.current = true;
    navigate(stagePath(code));
  }
  async function open() {
    // This page stays until the stage has loaded.
    if (leaving.current) return;
    await ensureName();
    try {
      goToStage((await post("/parties", setupRequest(setup, await chosenPhrases()))).code);
    } finally {
      // Even without a reply, the party may have been opened.
      if (!leaving.current) stillOn.reload();
    }
  }
  return html`
    <h1>${t("Game night")}</h1>
    <${OutOfReach} />
    <${StillOn} parties=${stillOn.data?.parties ?? []} onChoose=${goToStage} />
    <div class="setup new-party">
      <div class="card">
        <${Form} label=${t("Start the party")} onSubmit=${open}>
          <${SetupFields} setup=${setup} change=${change}><${PhrasesField} /><//>
          <p class="hint">${t("You can change all of this between games.")}</p>
        <//>
      </div>
      <${HowItGoes} />
    </div>
    ${
      explained &&
      html`
        <${BigScreenDialog} code=${explained} onClose=${() => setExplained("")} />
      `
    }
  `;
}

/** Nothing, unless the house's address leads to this computer only. */
function OutOfReach() {
  if (!leadsToThisComputerOnly(house.url)) return null;
  const [command, withMake] = commandsForNetwork();
  return html`
    <section class="notice out-of-reach">
      <h2>${t("Phones cannot join yet")}</h2>
      <p>
        ${
          startedForParty()
            ? t(
                "This computer is on no network. Connect it to the Wi-Fi, and start Tidehall again:",
              )
            : t("Tidehall answers on this computer only. Stop it, and start it again like this:")
        }
      </p>
      <p><code>${command}</code></p>
      <p>
        ${t("If you started it with make, use “{command}”. Until then, everyone has to play at this screen.", { command: withMake })}
      </p>
    </section>
  `;
}

/** @param {{parties: Party[], onChoose: (code: string) => void}} props */
function StillOn({ parties, onChoose }) {
  if (!parties.length) return null;
  /** @param {Party} party */
  const facts = ({ options, members, games_played }) =>
    joinWithDots(
      GAME_NAMES[/** @type {GameKind} */ (options.game)],
      tn("{n} person", "{n} people", members.length),
      tn("{n} game played", "{n} games played", games_played),
    );
  return html`
    <section class="card still-on">
      <h2>${t("Still on")}</h2>
      <ul class="entries">
        ${parties.map(
          (party) => html`
            <li key=${party.code}>
              <span>
                <strong>${t("Party {code}", { code: party.code })}</strong>
                <small class="hint">${facts(party)}</small>
              </span>
              <button class="button primary" onClick=${() => onChoose(party.code)}>
                ${t("Back to the party")}
              </button>
            </li>
          `,
        )}
      </ul>
    </section>
  `;
}

const HowItGoes = () => html`
  <section class="how-it-goes conflux-art" aria-label=${t("How it works")}>
    <${PartyPicture} />
    <ol>
      <li>
        ${
          onPhone()
            ? t("Start the party here, and you get an address to open on a TV or a laptop.")
            : t("Start the party, and put this screen on a TV or a projector.")
        }
      </li>
      <li>${t("Up to 60 people scan its code and give a name. Nobody needs an account.")}</li>
      <li>${t("You start the first game, and the others follow by themselves.")}</li>
    </ol>
  </section>
`;
