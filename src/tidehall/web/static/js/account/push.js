import { useAction } from "../components/action.js";
import { remove, request } from "../lib/api.js";
import { house, me } from "../lib/house.js";
import { ownName, withHousePath } from "../lib/house-path.js";
import { language, t } from "../lib/i18n.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { ownRegistration } from "./service-worker.js";

// A note of which subscription the house has, and for which account. With it the service worker
// can tell that the browser has replaced the subscription, and whom the new one is for.
const CACHE = ownName("push");
const NOTE = "/subscription";

async function subscription() {
  const registration = await ownRegistration();
  return (await registration?.pushManager?.getSubscription()) ?? null;
}

/** Also called on signing out, so that this browser stops showing that account's notices. */
export async function stopPush() {
  const current = await subscription();
  // Without the note, the worker does not subscribe again.
  await window.caches?.delete(CACHE).catch(() => {});
  if (!current) return;
  await remove(`/me/push?endpoint=${encodeURIComponent(current.endpoint)}`);
  await current.unsubscribe();
}

async function subscribe() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error(
      t("This browser blocks notifications from here. Allow them in its site settings."),
    );
  }
  await navigator.serviceWorker.register(withHousePath("/worker.js"));
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that the house does not have has ended at the push service, or is bound to another key.
  await stopPush();
  const made = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: house.push_key })
    .catch(() => Promise.reject(new Error(t("This browser could not reach its push service."))));
  await request("PUT", "/me/push", made.toJSON());
  const note = { account: me.get()?.name, language: language(), subscription: made.toJSON() };
  await (await caches.open(CACHE)).put(NOTE, new Response(JSON.stringify(note)));
}

/** @param {{channels: Channels, reload: () => void}} props */
export function Push({ channels, reload }) {
  const act = useAction();
  const [endpoint, setEndpoint] = useState("");
  useEffect(() => {
    subscription().then((current) => setEndpoint(current?.endpoint ?? ""));
  }, [channels]);
  if (!isSecureContext) {
    return html`
      <p class="notice">
        ${t("Notifications and installing on the home screen need HTTPS, which this server does not use. An open tab still shows in its title when it is your turn.")}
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
                onClick=${() => act(() => (on ? stopPush() : subscribe()).then(reload))}
              >
                ${on ? t("Stop notifying this device") : t("Notify this device")}
              </button>
            </div>
          `
        : html`
            <p>
              ${t("This browser cannot show notifications. On an iPhone, add Tidehall to the home screen first.")}
            </p>
          `
    }
    <p class="hint">
      ${t("To install Tidehall, choose “Add to Home Screen” or “Install” in the browser’s menu.")}
    </p>
  `;
}
