// Choosing a party's next game.

import { ConfirmDialog } from "../../components/dialog.js";
import { Fetched } from "../../components/states.js";
import { phraseOptions } from "../../conflux/phrases/choice.js";
import { PhrasePicker } from "../../conflux/phrases/picker.js";
import { useFetched } from "../../lib/fetching.js";
import { t, tn } from "../../lib/i18n.js";
import { storedInTab, storeInTab } from "../../lib/tab-storage.js";
import { html, useRef, useState } from "../../lib/ui.js";
import { useSecondsToNextGame } from "../countdown.js";
import { useHeldCountdown } from "./holding.js";
import { DEFAULT_SETUP, SetupFields, setupRequest } from "./setup-fields.js";

/** @typedef {import("./setup-fields.js").Setup & PhraseChoice} Draft */

const POLL_MS = 30_000;

/** @param {Party} party */
const nextGameOf = ({ format, options }) => JSON.stringify([format, options]);

/** @param {Party} party */
const storageKey = (party) => `party-setup-${party.code}`;

/** The party knows the options of its next game only. The tab remembers the other game's. @param {Party} party @returns {Draft} */
function draftOf(party) {
  const earlier = { ...DEFAULT_SETUP, ...storedInTab(storageKey(party)) };
  const seats = party.options.game === "flut" ? party.options.seats : earlier.seats;
  return { ...earlier, ...party.options, seats, format: party.format };
}

/** @param {import("./request.js").HostProps & {onClose: () => void}} props */
export function NextGameDialog({ party, act, onClose }) {
  useHeldCountdown({ party, act });
  const [draft, setDraft] = useState(() => draftOf(party));
  const change = (/** @type {Partial<Draft>} */ changes) => setDraft({ ...draft, ...changes });
  // Polled, so that a pack that is made in another tab meanwhile is on offer.
  const sources = useFetched(`/parties/${party.code}/puzzles?key=${party.key}`, { poll: POLL_MS });
  const [atFirst] = useState(party);
  const saving = useRef(false);
  const changedElsewhere = !saving.current && nextGameOf(party) !== nextGameOf(atFirst);

  async function save() {
    const { language, pack, categories } = draft;
    const phrases = sources.data
      ? phraseOptions(sources.data, draft)
      : { language, pack, categories };
    saving.current = true;
    await act("PATCH", "", setupRequest(draft, phrases)).catch((refusal) => {
      saving.current = false;
      throw refusal;
    });
    storeInTab(storageKey(party), draft);
  }
  const picker = (/** @type {PhraseSources} */ available) => html`
    <p class="notice" hidden=${!draft.pack || available.packs.some(({ id }) => id === draft.pack)}>
      ${t("The party’s pack has been removed. Choose other phrases.")}
    </p>
    <${PhrasePicker} available=${available} value=${draft} onChange=${change}>
      <a href="/puzzles/new" target="_blank" rel="noopener" hidden=${party.you.member !== null}>
        ${t("Make a pack in a new tab")}
      </a>
    <//>
  `;
  return html`
    <${ConfirmDialog}
      title=${t("The next game")}
      label=${t("Save")}
      action=${save}
      onClose=${onClose}
    >
      <${SetupFields} setup=${draft} change=${change}>
        <${Fetched} from=${sources}>${picker}<//>
      <//>
      <${WhenItHolds} party=${party} />
      <p class="notice" role="status" hidden=${!changedElsewhere}>
        ${changedElsewhere && t("Another host has changed the next game meanwhile. Saving replaces their choice.")}
      </p>
    <//>
  `;
}

/** @param {{party: Party}} props */
function WhenItHolds({ party }) {
  const seconds = useSecondsToNextGame(party);
  if (seconds !== null)
    return html`
      <p class="notice">
        ${tn("The next game starts in {n} second.", "The next game starts in {n} seconds.", seconds)}
      </p>
    `;
  return html`
    <p class="hint" hidden=${!party.game_id}>
      ${
        party.status === "playing"
          ? t("This applies from the next game. Everyone keeps their score.")
          : t("The next game waits while you choose. Everyone keeps their score.")
      }
    </p>
  `;
}
