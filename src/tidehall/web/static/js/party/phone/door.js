// The screens of someone who is not in the room: not yet, or no longer.

import { useAction } from "../../components/action.js";
import { NameField } from "../../components/fields.js";
import { Form } from "../../components/form.js";
import { useAnnounced } from "../../lib/announce.js";
import { house, me } from "../../lib/house.js";
import { t, tn } from "../../lib/i18n.js";
import { useDraft } from "../../lib/tab-storage.js";
import { html, useLayoutEffect, useRef } from "../../lib/ui.js";
import { placeAt, places } from "../guest.js";
import { whyNotFound } from "./code-form.js";
import { Headline } from "./frame.js";
import { AUTOCORRECT_OFF } from "./keyboards.js";

/** @typedef {import("../connection.js").Act} Act */

/** @param {{party: Party, act: Act, join: (name: string) => Promise<void>}} props */
export function Joining({ party, act, join }) {
  const { you, code } = party;
  const removed = you.attendance === "removed";
  const [name, setName] = useDraft(
    `party name ${code} ${you.member}`,
    you.name ?? likelyName(code),
  );
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  // A keyboard would cover the host's controls, or the news of a removal.
  useLayoutEffect(() => {
    if (!you.host && !removed && !party.locked) sheet.current?.querySelector("input")?.focus();
  }, []);
  useAnnounced(removed ? t("The host has removed you from the party") : "");
  const heading = removed
    ? t("The host has removed you from the party")
    : you.host
      ? t("You are the host")
      : t("Join the party");
  return html`
    <div class="phone-sheet" ref=${sheet}>
      <${Headline} icon="people" title=${heading}>
        <p>
          ${
            party.members.length
              ? tn("{n} person is here", "{n} people are here", party.members.length)
              : t("Nobody is here yet")
          }
        </p>
        <p hidden=${!you.host}>${t("Give a name to play too. You keep the controls.")}</p>
      <//>
      ${
        party.locked &&
        !you.host &&
        html`
          <p class="notice" role="status">
            ${t("The room is locked. Ask the host to unlock it, and then join.")}
          </p>
        `
      }
      <div class="phone-form card">
        <${Form}
          label=${removed ? t("Join again") : t("Join")}
          onSubmit=${() => (removed ? act("POST", "/join", { name }) : join(name))}
        >
          <${NameField}
            label=${t("Your name")}
            value=${name}
            onChange=${setName}
            required
            autocorrect=${AUTOCORRECT_OFF}
            autocapitalize="words"
            enterkeyhint="go"
          />
        <//>
      </div>
    </div>
  `;
}

/** @param {string} code */
const likelyName = (code) =>
  placeAt(code)?.name ||
  (house.public && me.get()?.name) ||
  (places().find((each) => each.name)?.name ?? "");

/** @param {{party: Party, act: Act}} props */
export function Left({ party, act }) {
  const run = useAction();
  useAnnounced(t("You have left the party"));
  return html`
    <div class="phone-sheet">
      <${Headline} icon="flag" title=${t("You have left the party")}>
        <p>${t("Your name and your score are kept, {name}.", { name: party.you.name })}</p>
      <//>
      <button class="button primary phone-action" onClick=${() => run(() => act("POST", "/join"))}>
        ${t("Come back")}
      </button>
    </div>
  `;
}

/** @param {{code: string, error: import("../../lib/api.js").Refusal}} props */
export function NoParty({ code, error }) {
  const gone = error.code === "not_found" && placeAt(code);
  return html`
    <div class="phone-sheet">
      <${Headline} icon="warning" title=${gone ? t("This party is over") : t("No way in")}>
        <p role="alert">
          ${gone ? t("It has been cleared away. Thanks for playing!") : whyNotFound(error, code)}
        </p>
      <//>
      <a class="button primary phone-action" href="/party">${t("Type another code")}</a>
    </div>
  `;
}
