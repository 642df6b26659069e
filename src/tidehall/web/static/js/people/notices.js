// Being told of one's turn: by push in this browser, and by e-mail.

import { remove, request } from "../api.js";
import { house } from "../house.js";
import { t } from "../i18n.js";
import { Form } from "../parts/dialog.js";
import { TextField } from "../parts/fields.js";
import { Fetched } from "../parts/states.js";
import { useAction, useFetched } from "../requests.js";
import { html, useEffect, useState } from "../ui.js";

/** @typedef {{mail: string | null, mail_confirmed: boolean, push_endpoints: string[]}} Channels */
/** @typedef {{channels: Channels, reload: () => void}} ChannelProps */

export function Notices() {
  const fetched = useFetched("/me/notices");
  /** @param {Channels} channels */
  const ways = (channels) => html`
    <h3>${t("On this device")}</h3>
    <${Push} channels=${channels} reload=${fetched.reload} />
    <h3>${t("By e-mail")}</h3>
    <${Mail} channels=${channels} reload=${fetched.reload} />
  `;
  return html`
    <section class="card">
      <h2>${t("When it is your turn")}</h2>
      <p class="hint">
        ${t("You are told once of each daily turn, and warned once before your time runs out.")}
      </p>
      <${Fetched} from=${fetched}>${ways}<//>
    </section>
  `;
}

async function subscription() {
  const registration = await navigator.serviceWorker?.getRegistration();
  return (await registration?.pushManager?.getSubscription()) ?? null;
}

/** A browser that is signed out of should not go on announcing that account's turns. */
export async function forgetThisBrowser() {
  const own = await subscription();
  if (!own) return;
  await remove(`/me/push?endpoint=${encodeURIComponent(own.endpoint)}`);
  await own.unsubscribe();
}

async function subscribe() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error(
      t("This browser blocks notifications from here. Allow them in its site settings."),
    );
  }
  await navigator.serviceWorker.register("/worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const made = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: house.push_key })
    .catch(() => Promise.reject(new Error(t("This browser could not reach its push service."))));
  await request("PUT", "/me/push", made.toJSON());
}

/** @param {ChannelProps} props */
function Push({ channels, reload }) {
  const act = useAction();
  const [endpoint, setEndpoint] = useState("");
  useEffect(() => {
    subscription().then((own) => setEndpoint(own?.endpoint ?? ""));
  }, [channels]);
  if (!isSecureContext) {
    return html`
      <p class="notice">
        ${t("Push notices and installing on the home screen are missing here, because browsers allow them only over HTTPS and this house speaks plain HTTP. Everything else works, and an open tab still shows your turn in its title.")}
      </p>
    `;
  }
  const on = channels.push_endpoints.includes(endpoint);
  return html`
    ${
      "PushManager" in window
        ? html`
            <div class="buttons">
              <button
                class="button"
                onClick=${() => act(() => (on ? forgetThisBrowser() : subscribe()).then(reload))}
              >
                ${on ? t("Stop notifying this device") : t("Notify this device")}
              </button>
            </div>
          `
        : html`
            <p>
              ${t("This browser has no push notices. On an iPhone they come once Tidehall is on the home screen.")}
            </p>
          `
    }
    <p class="hint">
      ${t("To install Tidehall, choose “Add to Home Screen” or “Install” in the browser’s menu.")}
    </p>
  `;
}

/** @param {ChannelProps} props */
function Mail({ channels: { mail, mail_confirmed }, reload }) {
  const act = useAction();
  const [address, setAddress] = useState("");
  if (!house.mail)
    return html`
      <p class="hint">${t("This house sends no e-mail.")}</p>
    `;
  if (!mail) {
    return html`
      <${Form}
        inline
        label=${t("Send a link")}
        onSubmit=${() => request("PUT", "/me/mail", { address }).then(reload)}
      >
        <${TextField}
          label=${t("Your address")}
          type="email"
          required
          autocomplete="email"
          value=${address}
          onChange=${setAddress}
        />
      <//>
    `;
  }
  return html`
    <ul class="entries">
      <li>
        <span role="status">
          ${mail_confirmed ? t("Notices go to {mail}.", { mail }) : t("Open the link that is on its way to {mail}.", { mail })}
        </span>
        <button class="button small" onClick=${() => act(() => remove("/me/mail").then(reload))}>
          ${t("Remove")}
        </button>
      </li>
    </ul>
  `;
}
