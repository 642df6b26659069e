// Starts the client.

import { Failure } from "./components/states.js";
import { loadHouse } from "./lib/house.js";
import { interceptLinks } from "./lib/router.js";
import { html, render } from "./lib/ui.js";
import routes from "./routes.json" with { type: "json" };
import { App } from "./shell/app.js";
import { keepFocusInPlace } from "./shell/focus.js";
import { loadFirstLanguage } from "./shell/language.js";
import { guardPresses } from "./shell/presses.js";

async function start() {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  guardPresses();
  try {
    await loadHouse().finally(loadFirstLanguage);
    interceptLinks();
    keepFocusInPlace();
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

start();
