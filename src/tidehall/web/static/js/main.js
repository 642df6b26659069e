// Starts the client.

import { checkPush } from "./account/push-check.js";
import { Failure } from "./components/states.js";
import { toast } from "./components/toast.js";
import { loadHouse } from "./lib/house.js";
import { reloadUnderHousePath } from "./lib/house-path.js";
import { t } from "./lib/i18n.js";
import { interceptLinks } from "./lib/router.js";
import { html, render } from "./lib/ui.js";
import routes from "./routes.json" with { type: "json" };
import { App } from "./shell/app.js";
import { keepFocusInPlace } from "./shell/focus.js";
import { loadFirstLanguage } from "./shell/language.js";
import { guardPresses } from "./shell/presses.js";

/** @param {string} name @param {boolean} renamed */
const sayWhoIsSignedIn = (name, renamed) =>
  toast(
    renamed
      ? t("An owner has renamed you. Your name is now {name}.", { name })
      : t("This browser is now signed in as {name}.", { name }),
  );

async function start() {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  guardPresses();
  try {
    await loadHouse(sayWhoIsSignedIn).finally(loadFirstLanguage);
    interceptLinks();
    keepFocusInPlace();
    checkPush();
    render(
      html`
        <${App} routes=${routes} />
      `,
      root,
    );
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    render(
      html`
        <main><${Failure} message=${message} retry=${() => location.reload()} /></main>
      `,
      root,
    );
  }
}

if (!reloadUnderHousePath()) start();
