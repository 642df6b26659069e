// From a party that is over to the one that its host opens in its place.

import { useAction } from "../../components/action.js";
import { useAnnounced } from "../../lib/announce.js";
import { accountHeaders, requestAs } from "../../lib/api.js";
import { me } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { navigate } from "../../lib/router.js";
import { html, useEffect, useState } from "../../lib/ui.js";
import { newRetryKey, placeAt, remember } from "../guest.js";
import { phonePath } from "../host/paths.js";

/** The code of a party whose name form is to be sent as soon as it shows. */
let wishedFor = "";

/** True only once. @param {string} code */
export function takeWishToJoin(code) {
  const wished = wishedFor === code;
  wishedFor = "";
  return wished;
}

/** The new party's page does the joining, so that a refusal shows beside the name. @param {Party} party @param {string} code */
function moveOn({ you }, code) {
  const place = placeAt(code);
  if (you.name && you.attendance !== "removed" && !place?.token) {
    remember({ code, name: you.name, retryKey: place?.retryKey ?? newRetryKey() });
    wishedFor = code;
  }
  navigate(phonePath(code));
}

/** @param {{party: Party}} props */
export function SuccessorButton({ party }) {
  const { code, key, successor } = party;
  const run = useAction();
  const opener = useIsOpener(party);
  useAnnounced(successor ? t("The host has started a new party.") : "");
  async function openAgain() {
    const opened = await requestAs(accountHeaders(), "POST", `/parties/${code}/again?key=${key}`);
    moveOn(party, opened.code);
  }
  if (!successor && !opener) return null;
  return html`
    <button
      class="button primary phone-action"
      onClick=${() => (successor ? moveOn(party, successor) : run(openAgain))}
    >
      ${successor ? t("Join the new party") : t("Start a new party")}
    </button>
  `;
}

/** Whether this browser's account opened the party, which a guest's view does not tell. @param {Party} party */
function useIsOpener({ code, key }) {
  const account = me.use()?.name;
  const [opener, setOpener] = useState(false);
  useEffect(() => {
    if (!account) return;
    requestAs(accountHeaders(), "GET", `/parties/${code}?key=${key}`).then(
      ({ you }) => setOpener(you.host && you.member === null),
      () => setOpener(false),
    );
  }, [account]);
  return opener;
}
