import { SignInDialog } from "./account/sign-in.js";
import { Failure } from "./components/states.js";
import { Toast } from "./components/toast.js";
import { get } from "./lib/api.js";
import { loadHouse } from "./lib/house.js";
import { setCatalogue, t } from "./lib/i18n.js";
import { interceptLinks, path } from "./lib/router.js";
import { html, render, useEffect, useRef, useState } from "./lib/ui.js";
import { keepFocusInPlace } from "./shell/focus.js";
import { Footer } from "./shell/footer.js";
import { Header } from "./shell/header.js";
import { currentLanguage } from "./shell/language.js";
import { TabTitle, TurnAlert } from "./shell/turn-alerts.js";

/**
 * Each page is fetched when it is first visited, and gets its address's named groups as props.
 * @type {[RegExp, () => Promise<{default: (props: any) => Children}>][]}
 */
const PAGES = [
  [/^\/$/, () => import("./pages/home.js")],
  [/^\/games\/(?<id>\w+)$/, () => import("./pages/game.js")],
  [/^(\/games\/(?<id>\w+))?\/replay$/, () => import("./pages/replay.js")],
  [/^\/games\/(?<id>\w+)\/review$/, () => import("./pages/review.js")],
  [/^\/learn\/(?<game>flut|conflux)$/, () => import("./pages/lesson.js")],
  [/^\/new\/flut$/, () => import("./flut/setup.js")],
  [/^\/new\/conflux$/, () => import("./conflux/setup.js")],
  [/^\/rules\/flut$/, () => import("./flut/rules.js")],
  [/^\/rules\/conflux$/, () => import("./conflux/rules.js")],
  [/^\/scores\/flut(\/(?<ledger>own|live|daily))?$/, () => import("./flut/scores.js")],
  [/^\/scores\/conflux(\/(?<ledger>own|live))?$/, () => import("./conflux/scores.js")],
  [/^\/tables$/, () => import("./flut/daily/tables.js")],
  [/^\/tables\/0*(?<number>[1-9]\d{0,2})$/, () => import("./pages/table.js")],
  [/^\/join\/(?<id>\w+)$/, () => import("./lobby/join.js")],
  [/^\/account$/, () => import("./account/account.js")],
  [
    /^\/mail\/(?<step>confirm|unsubscribe)\/(?<secret>[\w-]+)$/,
    () => import("./account/mail-link.js"),
  ],
  [/^\/puzzles$/, () => import("./conflux/phrases/packs.js")],
  [/^\/puzzles\/(new|(?<id>\d{1,9}))$/, () => import("./conflux/phrases/editor.js")],
  [/^\/about$/, () => import("./pages/about.js")],
];

/** @param {string} address @returns {Promise<() => Children>} */
async function pageAt(address) {
  const [pattern, load] = PAGES.find(([each]) => each.test(address)) ?? [];
  if (!pattern || !load)
    return () => html`
      <${Failure} message=${t("There is no such page.")} />
    `;
  try {
    const { default: Page } = await load();
    return () => html`
      <${Page} key=${address} ...${pattern.exec(address)?.groups} />
    `;
  } catch {
    const message = t("The house cannot be reached.");
    return () => html`
      <${Failure} message=${message} retry=${() => location.reload()} />
    `;
  }
}

function App() {
  const address = path.use();
  currentLanguage.use();
  const [page, setPage] = useState(/** @type {{draw: () => Children} | null} */ (null));
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    pageAt(address).then((found) => {
      if (address !== path.get()) return;
      // As after a real page load, the keyboard and screen readers start again from the top.
      if (page) main.current?.focus({ preventScroll: true });
      setPage({ draw: found });
    });
  }, [address]);
  return html`
    <a class="skip button" href="#main">${t("Skip to the content")}</a>
    <${Header} address=${address} />
    <main id="main" tabindex="-1" ref=${main}>${page?.draw()}</main>
    <${Footer} />
    <${TurnAlert} address=${address} />
    <${SignInDialog} />
    <${Toast} />
    <${TabTitle} />
  `;
}

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
try {
  await Promise.all([get("/catalogue").then(setCatalogue), loadHouse()]);
  interceptLinks();
  keepFocusInPlace();
  render(
    html`
      <${App} />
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
