// A BBS's callers, and unlinking one from their account.

import { callFacts, unlinkCaller } from "../account/callers.js";
import { Dialog } from "../components/dialog.js";
import { Form } from "../components/form.js";
import { Paged } from "../components/paged.js";
import { Empty } from "../components/states.js";
import { toast } from "../components/toast.js";
import { joinWithDots, t, tn } from "../lib/i18n.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";
import { NO_SEARCH, Search } from "./search.js";

const PAGE_SIZE = 8;

/** @typedef {Api["ListedCaller"]} Caller */

/**
 * An earlier release stored no alias.
 * @param {string | number | null} alias @param {string | number | null} number
 */
export function callerName(alias, number) {
  if (!number) return String(alias ?? "");
  return alias ? t("{alias} (user {number})", { alias, number }) : t("User {number}", { number });
}

/** @param {{caller: Caller, title: string, detail: string, onUnlink: () => void}} props */
export function CallerRow({ caller, title, detail, onUnlink }) {
  const { board } = caller;
  const name = callerName(caller.alias, caller.user_number);
  const facts = [...(detail ? [detail] : []), ...callFacts(caller)];
  return html`
    <li>
      <span>
        <strong><bdi>${title}</bdi></strong>
        <small class="hint">${joinWithDots(...facts)}</small>
      </span>
      <button
        class="button small"
        aria-haspopup="dialog"
        aria-label=${t("Unlink {name} at {board}", { name, board })}
        onClick=${onUnlink}
      >
        ${t("Unlink")}
      </button>
    </li>
  `;
}

/** @param {{caller: Caller, onUnlinked: () => void, onClose: () => void}} props */
export function UnlinkDialog({ caller, onUnlinked, onClose }) {
  const { board, member } = caller;
  const name = callerName(caller.alias, caller.user_number);
  const unlink = async () => {
    await unlinkCaller(`/club/callers/${caller.id}`);
    toast(t("{name} is unlinked.", { name }));
    onUnlinked();
  };
  return html`
    <${Dialog} title=${t("Unlink {name}?", { name })} onClose=${onClose}>
      <${Form} label=${t("Unlink")} danger onCancel=${onClose} onSubmit=${unlink}>
        <p>
          ${t("Do this if {board} has given the user number or alias to someone new.", { board })}
        </p>
        <p>
          ${t("Their next call gets a new account. The account {member} keeps its games.", { member })}
        </p>
      <//>
    <//>
  `;
}

/** @param {{board: Api["ListedBoard"], onClose: () => void}} props */
export function CallersDialog({ board, onClose }) {
  const [query, setQuery] = useState(NO_SEARCH);
  const [version, setVersion] = useState(0);
  const [chosen, setChosen] = useState(/** @type {Caller | null} */ (null));
  const content = useRef(/** @type {HTMLElement | null} */ (null));
  // The button that had the focus goes with its caller.
  useEffect(() => {
    if (version) content.current?.focus();
  }, [version]);
  const unlinked = () => {
    setChosen(null);
    setVersion(version + 1);
  };
  /** @param {Caller[]} callers @param {number} _ @param {{total: number}} reply */
  const list = (callers, _, { total }) => html`
    <p class="hint" role="status">${tn("{n} caller", "{n} callers", total)}</p>
    <ul class="entries">
      ${callers.map(
        (caller) => html`
          <${CallerRow}
            key=${caller.id}
            caller=${caller}
            title=${callerName(caller.alias, caller.user_number)}
            detail=${caller.member === caller.alias ? "" : t("plays as {name}", { name: caller.member })}
            onUnlink=${() => setChosen(caller)}
          />
        `,
      )}
    </ul>
  `;
  const nobody = html`
    <${Empty}>${query === NO_SEARCH ? t("No callers yet") : t("No caller matches.")}<//>
  `;
  return html`
    <${Dialog} title=${t("The callers of {name}", { name: board.name })} onClose=${onClose}>
      <div class="bbs-callers" tabindex="-1" ref=${content}>
        ${
          board.callers > PAGE_SIZE &&
          html`
            <${Search} label=${t("Alias, account or user number")} onSearch=${setQuery} />
          `
        }
        <${Paged}
          path="/club/boards/${board.id}/callers?${query}"
          field="callers"
          size=${PAGE_SIZE}
          version=${version}
          empty=${nobody}
        >
          ${list}
        <//>
      </div>
    <//>
    ${
      chosen &&
      html`
        <${UnlinkDialog} caller=${chosen} onUnlinked=${unlinked} onClose=${() => setChosen(null)} />
      `
    }
  `;
}
