// How to get in: a QR code, a short address and a code.

import { t } from "../lib/i18n.js";
import { leadsToThisComputerOnly } from "../lib/reach.js";
import { classes, html, useState } from "../lib/ui.js";
import { Fit } from "./fit.js";

const RETRY_MS = 3000;

/**
 * @typedef {object} InvitationProps
 * @property {string} url What to type.
 * @property {string} [code] What to type there, unless the address has it.
 * @property {string} picture The address of the QR code.
 * @property {string} command How to start the house for the network, if `url` leads to this computer only.
 * @property {string} [closed] Why nobody can join just now.
 * @property {string} [news] Who has just joined. A small invitation says so; a large one twinkles.
 * @property {boolean} [large]
 */

/** @param {InvitationProps} props */
export function Invitation({ url, code, picture, command, closed, news, large }) {
  const reachable = !leadsToThisComputerOnly(url);
  const heading = reachable ? (closed ?? t("Join on your phone")) : t("Phones cannot join");
  const shown = (!large && news) || heading;
  return html`
    <section
      class=${classes("tv-invitation", large ? "large marquee" : "small tv-panel", Boolean(closed) && "closed", !reachable && "unreachable", large && Boolean(news) && "lit")}
      aria-label=${t("Invitation")}
    >
      <${Fit} class="tv-invitation-heading">
        <h2 key=${shown} class="tv-pop">${shown}</h2>
      <//>
      ${
        reachable
          ? html`
              <${QrCode} picture=${picture} />
              <${Address} url=${url} hasCode=${!code} />
            `
          : html`
              <${Fit} class="tv-unreachable">
                <p>
                  ${t("Only this computer can reach Tidehall. Connect it to the Wi-Fi, and start Tidehall with:")}
                </p>
                <code>${command.replace(" --", "\n--")}</code>
              <//>
            `
      }
      ${
        code &&
        html`
          <code class="tv-code">
            <span class="visually-hidden">${t("Code: {code}", { code })}</span>
            ${[...code].map(
              (letter) => html`
                <b aria-hidden="true">${letter}</b>
              `,
            )}
          </code>
        `
      }
    </section>
  `;
}

/** It is fetched again if the house was out of reach. @param {{picture: string}} props */
function QrCode({ picture }) {
  const [tries, setTries] = useState(0);
  const retry = () => setTimeout(() => setTries(tries + 1), RETRY_MS);
  return html`
    <div class="tv-qr">
      <img key=${tries} src=${picture} alt=${t("QR code")} onError=${retry} />
    </div>
  `;
}

/**
 * A long host name may break after a dot. A number stays whole, and so does a path with the code in it.
 * @param {{url: string, hasCode: boolean}} props
 */
function Address({ url, hasCode }) {
  const short = url.replace(/^https?:\/\//, "");
  const parts = (hasCode ? short.split(/(?<=^[^/]*)(?=\/)/) : [short]).flatMap((part) =>
    part.length > 24 ? part.split(/(?<=\.)|(?=\/)/) : part,
  );
  return html`
    <${Fit} class="tv-address">
      <code>
        ${parts.map(
          (part) => html`
            <span>${part}</span>
          `,
        )}
      </code>
    <//>
  `;
}
