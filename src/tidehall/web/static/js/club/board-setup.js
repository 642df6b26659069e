// What a sysop needs to send callers by RLogin. A secret is shown here, and never again.

import { Copyable } from "../components/copyable.js";
import { Dialog } from "../components/dialog.js";
import { useFetched } from "../lib/fetching.js";
import { t, tn } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

const POLL_MS = 3000;

/** @param {{rlogin: Api["RloginPort"] | null}} props */
export function RloginNote({ rlogin }) {
  if (!rlogin) {
    return html`
      <p class="hint rlogin-note">
        ${t("This server does not offer RLogin yet. To turn it on, start it with:")}${" "}
        <code>--rlogin-port 5513</code>
      </p>
    `;
  }
  const where = { host: rlogin.host, port: String(rlogin.port) };
  return html`
    <p class="hint rlogin-note">
      ${t("RLogin is at {host}, port {port}.", where)}${" "}
      ${
        rlogin.loopback
          ? html`
              ${t("It is not encrypted, so a BBS on another machine needs a tunnel to there. On a network that you trust, you can instead start the server with:")}${" "}
              <code>--rlogin-host 0.0.0.0</code>
            `
          : t("It is not encrypted, so use a tunnel across the internet.")
      }
    </p>
  `;
}

/**
 * @param {{made: Api["BoardAndSecret"], rlogin: Api["RloginPort"] | null, onClose: () => void}} props
 */
export function BoardSetup({ made: { board, secret, returned }, rlogin, onClose }) {
  const { name, address } = board;
  // Another tab or owner may replace the secret while it shows here.
  /** @type {Api["ListedBoard"][] | undefined} */
  const latest = useFetched("/club/boards", { poll: POLL_MS }).data?.boards;
  const outdated = latest && !latest.some(({ stamp }) => stamp === board.stamp);
  const forSynchronet = secret && rlogin && `?rlogin ${rlogin.host}:${rlogin.port} -q -s ${secret}`;
  const setup = html`
    ${
      returned &&
      board.callers > 0 &&
      html`
        <p class="notice">
          ${tn("This BBS was here before: {n} caller gets their account back.", "This BBS was here before: {n} callers get their accounts back.", board.callers)}
        </p>
      `
    }
    ${
      secret
        ? html`
            <${Copyable} label=${t("The secret")} text=${secret} />
            <p>
              <strong>${t("It is shown only this once.")}</strong>
              ${" "}
              ${t("The BBS sends it as the RLogin password, with the caller’s alias as the user name.")}
            </p>
          `
        : html`
            <p>${t("Calls from {address} are now taken as coming from this BBS.", { address })}</p>
          `
    }
    ${
      forSynchronet &&
      html`
        <${Copyable} label=${t("A menu line for Synchronet")} text=${forSynchronet} />
      `
    }
    <${RloginNote} rlogin=${rlogin} />
  `;
  return html`
    <${Dialog} title=${t("Connect {name}", { name })} onClose=${onClose}>
      <div class="form bbs-setup">
        ${
          outdated
            ? html`
                <p class="problem" role="alert">
                  ${t("{name} has just been changed or removed elsewhere, so what was shown here no longer works.", { name })}
                </p>
              `
            : setup
        }
        <div class="buttons">
          <button type="button" class="button" onClick=${onClose}>${t("Done")}</button>
        </div>
      </div>
    <//>
  `;
}
