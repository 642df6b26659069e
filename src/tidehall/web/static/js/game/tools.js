// The buttons beside a game that both games have.

import { DialogButton } from "../components/dialog.js";
import { Icon } from "../components/icons.js";
import { API } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { ownSeats } from "./players.js";
import { Rename } from "./rename.js";
import { Resign, seatsThatCanResign } from "./resign.js";

/** @param {{view: View, accept: (view: View) => void, children?: Children}} props */
export function Tools({ view, accept, children }) {
  const running = view.status === "running";
  /** @param {typeof Resign} Form */
  const dialog = (Form) => (/** @type {() => void} */ close) => html`
    <${Form} view=${view} accept=${accept} onClose=${close} />
  `;
  return html`
    <div class="tools">
      ${
        view.over &&
        html`
          <a class="button quiet" href="/games/${view.id}/replay">
            <${Icon} name="play" />
            ${t("Replay")}
          </a>
          <${Download} view=${view} />
        `
      }
      ${
        running &&
        view.local &&
        ownSeats(view).length > 0 &&
        html`
          <${DialogButton} class="button quiet" dialog=${dialog(Rename)}>
            <${Icon} name="pencil" />
            ${t("Names")}
          <//>
        `
      }
      ${
        running &&
        !view.paused &&
        seatsThatCanResign(view).length > 0 &&
        html`
          <${DialogButton} class="button quiet" dialog=${dialog(Resign)}>
            <${Icon} name="flag" />
            ${t("Resign")}
          <//>
        `
      }
      <a class="button quiet" href="/rules/${view.game}">
        <${Icon} name="book" />
        ${t("Rules")}
      </a>
      ${children}
    </div>
  `;
}

/** @param {{view: View}} props */
const Download = ({ view }) => html`
  <a
    class="button quiet"
    href="${API}/games/${view.id}/record"
    download="${view.game}-${view.changed_at.slice(0, 10)}.json"
  >
    <${Icon} name="download" />
    ${t("Download game file")}
  </a>
`;
