// The present page, inside the site's frame unless its route is bare.

import { Entrance, isForStrangers } from "../account/entrance.js";
import { SignInDialog } from "../account/sign-in.js";
import { dropQuestion, QuestionDialog } from "../components/question.js";
import { Toast } from "../components/toast.js";
import { dropEmbeddedReplies } from "../lib/embedded.js";
import { departures, shutOut, useStranger } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { path } from "../lib/router.js";
import { classes, html, useEffect, useRef, useState } from "../lib/ui.js";
import { Alerts, UrgentAlert } from "./alerts.js";
import { Footer } from "./footer.js";
import { Header } from "./header.js";
import { currentLanguage } from "./language.js";
import { loadPage, routeOf } from "./pages.js";
import { TabTitle } from "./tab-title.js";

/** @param {{routes: import("./pages.js").Route[]}} props */
export function App({ routes }) {
  const address = path.use();
  currentLanguage.use();
  const visit = departures.use();
  useEffect(() => void dropQuestion(), [address, visit]);
  const [page, setPage] = useState(
    /** @type {{address: string, draw: (visit: number) => Children} | null} */ (null),
  );
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    loadPage(routes, address).then((draw) => {
      if (address !== path.get()) return;
      // As after a real page load, the keyboard and screen readers start again from the top.
      if (page) main.current?.focus({ preventScroll: true });
      setPage({ address, draw });
    });
  }, [address]);
  // This runs after the page's own effects, which have taken the replies that they need.
  useEffect(() => {
    if (page) dropEmbeddedReplies();
  }, [page]);
  const shown = page?.address ?? address;
  const stranger = useStranger();
  const reason = shutOut.use();
  const outside = stranger && !isForStrangers(shown);
  const bare = routeOf(routes, shown)?.bare && !outside;
  const above = html`
    <a class="skip button" href="#main">${t("Skip to the content")}</a>
    <${Header} address=${address} stranger=${stranger} />
    <${Alerts} address=${address} />
  `;
  const below = html`
    <${Footer} address=${address} stranger=${stranger} />
  `;
  return html`
    ${!bare && above}
    <main
      id="main"
      class=${classes(bare && "bare", stranger && "for-stranger")}
      tabindex="-1"
      ref=${main}
    >
      ${
        reason &&
        !bare &&
        html`
          <p class="notice" role="status">${reason}</p>
        `
      }
      ${
        outside
          ? html`
              <${Entrance} />
            `
          : page?.draw(visit)
      }
    </main>
    ${!bare && below}
    <${UrgentAlert} address=${address} bare=${bare} />
    <${SignInDialog} />
    <${QuestionDialog} />
    <${Toast} />
    <${TabTitle} />
  `;
}
