// The screens of someone who is not in the room: not yet, or no longer.

import { useAction } from "../../components/action.js";
import { NameField } from "../../components/fields.js";
import { Form } from "../../components/form.js";
import { useAnnounced } from "../../lib/announce.js";
import { Refusal } from "../../lib/api.js";
import { house, me } from "../../lib/house.js";
import { t, tn } from "../../lib/i18n.js";
import { useDraft } from "../../lib/tab-storage.js";
import { html, useLayoutEffect, useRef } from "../../lib/ui.js";
import { placeAt, places } from "../guest.js";
import { whyNotFound } from "./code-form.js";
import { Headline } from "./frame.js";
import { AUTOCORRECT_OFF } from "./keyboards.js";
import { takeWishToJoin } from "./successor.js";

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
  const closed = whyClosed(party);
  useLayoutEffect(() => {
    if (takeWishToJoin(code)) sheet.current?.querySelector("form")?.requestSubmit();
    // A keyboard would cover the host's controls, or the news of a removal.
    else if (!you.host && !removed && !closed) sheet.current?.querySelector("input")?.focus();
  }, []);
  const enter = () => (removed ? act("POST", "/join", { name }) : join(name)).catch(withAdvice);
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
      <p class="notice" role="status" hidden=${!closed}>${closed}</p>
      <div class="phone-form card">
        <${Form} label=${removed ? t("Join again") : t("Join")} onSubmit=${enter}>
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

/** Why a newcomer cannot join just now, or nothing. @param {Party} party */
function whyClosed({ locked, full, you }) {
  if (locked && !you.host)
    return t("The room is locked. Ask the host to unlock it, and then join.");
  return full ? roomIsFull() : "";
}

const roomIsFull = () => t("The room is full. You can join as soon as someone leaves.");

/** @param {Error} error */
function withAdvice(error) {
  if (!(error instanceof Refusal) || error.code !== "name_taken") throw error;
  const advice = t(
    "If that is you on another phone, ask the host to remove that name. Then join under it again: your score stays.",
  );
  throw new Error(`${error.message} ${advice}`);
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
      <p class="notice" role="status" hidden=${!party.full}>${party.full && roomIsFull()}</p>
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
      <${Headline} icon="warning" title=${gone ? t("This party is over") : t("You cannot join")}>
        <p role="alert">
          ${gone ? t("Its page is gone. Thanks for playing!") : whyNotFound(error, code)}
        </p>
      <//>
      <a class="button primary phone-action" href="/party">${t("Type another code")}</a>
    </div>
  `;
}
