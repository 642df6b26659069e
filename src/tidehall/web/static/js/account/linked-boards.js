// Playing from a BBS: the code that links one, and those that are linked.

import { useAction } from "../components/action.js";
import { ConfirmDialog } from "../components/dialog.js";
import { toast } from "../components/toast.js";
import { announce } from "../lib/announce.js";
import { post, remove } from "../lib/api.js";
import { useSecondsUntil } from "../lib/countdown.js";
import { useFetched } from "../lib/fetching.js";
import { joinWithDots, t } from "../lib/i18n.js";
import { minutesAndSeconds } from "../lib/time.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";
import { callFacts, unlinkCaller } from "./callers.js";

const POLL_MS = 2000;

/** @typedef {Api["LinkedCaller"]} Caller */
/** @typedef {Api["CallerCode"] & {before?: Api["LinkedCallers"]}} Made With the list as it was. */

/** @param {{account: Me}} props */
export function LinkedBoards({ account }) {
  const act = useAction();
  const [made, setMade] = useState(/** @type {Made | null} */ (null));
  const [leaving, setLeaving] = useState(/** @type {Caller | null} */ (null));
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  const linked = useFetched("/me/callers", { poll: made ? POLL_MS : undefined });
  /** @type {Api["LinkedCallers"] | undefined} */
  const found = linked.data;

  useEffect(() => {
    if (!made || !found || found === made.before) return;
    if (found.code_expires_at === made.expires_at) return;
    const known = made.before?.callers.map(({ id }) => id) ?? [];
    const added = found.callers.findLast(({ id }) => !known.includes(id));
    setMade(null);
    toast(added ? t("{board} is linked.", added) : t("The code no longer works. Get a new one."));
  }, [found]);

  if (!found || account.bot || !(found.has_boards || found.callers.length)) return null;

  const make = async () => {
    /** @type {Api["CallerCode"]} */
    const reply = await post("/me/caller-code");
    // This also drops a reply that is under way, which would not know the new code.
    linked.reload();
    setMade({ ...reply, before: found });
    announce(t("Your code: {code}", { code: [...reply.code].join(" ") }));
  };
  const withdraw = () => remove("/me/caller-code").then(() => setMade(null));
  const unlink = async (/** @type {Caller} */ caller) => {
    await unlinkCaller(`/me/callers/${caller.id}`);
    linked.reload();
    toast(t("{board} is unlinked.", caller));
    // The dialog would hand the focus back to a row that is about to go.
    setTimeout(() => button.current?.focus());
  };

  /** @param {Caller} caller */
  const row = (caller) => html`
    <li key=${caller.id}>
      <span>
        <bdi>${caller.board}</bdi>
        <small class="hint">${details(caller)}</small>
      </span>
      <button
        class="button small"
        aria-haspopup="dialog"
        aria-label=${t("Unlink {board}", caller)}
        onClick=${() => setLeaving(caller)}
      >
        ${t("Unlink")}
      </button>
    </li>
  `;
  return html`
    <section class="card linked-boards">
      <h2>${t("Play from a BBS")}</h2>
      <p class="hint">
        ${t("Link a BBS that you call, and you have the same games and scores there and here.")}
      </p>
      <ul class="entries">
        ${found.callers.map(row)}
      </ul>
      <p>
        ${t("A linked BBS, and so its sysop, can play and write as you. Link only one that you trust.")}
      </p>
      ${
        made &&
        html`
          <${Code} made=${made} />
        `
      }
      <div class="buttons">
        <button
          class=${made ? "button" : "button primary"}
          ref=${button}
          onClick=${() => act(made ? withdraw : make)}
        >
          ${made ? t("Withdraw the code") : t("Link a BBS")}
        </button>
      </div>
      ${
        !found.callers.length &&
        html`
          <p class="hint">
            ${t("Are your games on the BBS? Then set a password there, under Account, and sign in here with that name.")}
          </p>
        `
      }
      ${
        leaving &&
        html`
          <${ConfirmDialog}
            title=${t("Unlink {board}?", leaving)}
            label=${t("Unlink")}
            danger
            action=${() => unlink(leaving)}
            onClose=${() => setLeaving(null)}
          >
            <p>
              ${t("A call from there that is open ends now. The next one starts with a new account.")}
            </p>
            <p>${t("Your games and scores stay here.")}</p>
          <//>
        `
      }
    </section>
  `;
}

/** @param {{made: Made}} props */
function Code({ made }) {
  const time = minutesAndSeconds(useSecondsUntil(made.expires_at) ?? 0);
  return html`
    <div class="caller-code">
      <strong translate="no">${made.code}</strong>
      <p>${t("In Tidehall on the BBS, choose Account and then Link, and type this code.")}</p>
      <p class="hint" role="timer">${t("It works once. Time left: {time}", { time })}</p>
    </div>
  `;
}

/** @param {Caller} caller */
const details = (caller) =>
  joinWithDots(
    ...(caller.alias ? [t("as {alias}", { alias: caller.alias })] : []),
    ...callFacts(caller),
  );
