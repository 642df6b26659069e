// What a page or a list shows in place of its content.

import { useStranger } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

export const Loading = () => html`
  <p class="loading" role="status">${t("Loading…")}</p>
`;

/** @param {{children: Children}} props */
export const Empty = ({ children }) => html`
  <p class="empty">${children}</p>
`;

/** @param {{title?: string, message: string, retry?: () => void, children?: Children}} props */
export const Failure = ({ title = t("That did not work"), message, retry, children }) => html`
  <div class="failure card">
    <h1>${title}</h1>
    <p role="alert">${message}</p>
    <div class="buttons">
      ${
        retry &&
        html`
          <button class="button primary" onClick=${retry}>${t("Try again")}</button>
        `
      }
      ${children}
      <a class="button" href="/" hidden=${useStranger()}>${t("Back to the games")}</a>
    </div>
  </div>
`;

/**
 * Shows the data from `useFetched`, or that it is loading or has failed.
 * @param {{from: {data?: any, error?: Error, reload: () => void}, children: (data: any) => Children}} props
 */
export function Fetched({ from, children }) {
  if (from.data) return children(from.data);
  if (!from.error)
    return html`
      <${Loading} />
    `;
  return html`
    <p class="empty" role="alert">
      ${from.error.message}
      <button class="button quiet" onClick=${from.reload}>${t("Try again")}</button>
    </p>
  `;
}

/** A page that could not be fetched. @param {{error: Error & {code?: string}, reload: () => void}} props */
export function FetchFailure({ error, reload }) {
  if (error.code === "unauthorized")
    return html`
      <${Failure}
        title=${t("Not signed in")}
        message=${t("Sign in, and then come back to this page.")}
      >
        <a class="button primary" href="/account">${t("Sign in")}</a>
      <//>
    `;
  return html`
    <${Failure} message=${error.message} retry=${error.code === "not_found" ? undefined : reload} />
  `;
}

/** A page whose code could not be loaded. Browsers retry a failed import only after a reload. */
export const LoadFailure = () => html`
  <${Failure} message=${t("The server cannot be reached.")} retry=${() => location.reload()} />
`;
