import { get } from "./api.js";
import { keepFocusInPlace } from "./focus.js";
import { greetHouse, turns } from "./house.js";
import { setCatalogue, t } from "./i18n.js";
import { switched } from "./language.js";
import { Footer, Header } from "./parts/frame.js";
import { Failure } from "./parts/states.js";
import { Toast } from "./parts/toast.js";
import { EntranceDialog } from "./people/entrance.js";
import { interceptLinks, pageTitle, path } from "./router.js";
import { html, render, useEffect, useRef, useState } from "./ui.js";

/**
 * Each page is fetched when it is first visited, and gets its address's named groups as props.
 * @type {[RegExp, () => Promise<{default: (props: any) => Children}>][]}
 */
const PAGES = [
  [/^\/$/, () => import("./pages/home.js")],
  [/^\/games\/(?<id>\w+)$/, () => import("./pages/game.js")],
  [/^(\/games\/(?<id>\w+))?\/replay$/, () => import("./pages/replay.js")],
  [/^\/games\/(?<id>\w+)\/review$/, () => import("./coach/review.js")],
  [/^\/learn\/(?<game>flut|conflux)$/, () => import("./coach/lesson.js")],
  [/^\/new\/flut$/, () => import("./flut/setup.js")],
  [/^\/new\/conflux$/, () => import("./conflux/setup.js")],
  [/^\/rules\/flut$/, () => import("./flut/rules.js")],
  [/^\/rules\/conflux$/, () => import("./conflux/rules.js")],
  [/^\/scores\/flut(\/(?<ledger>own|live|daily))?$/, () => import("./flut/scores.js")],
  [/^\/scores\/conflux(\/(?<ledger>own|live))?$/, () => import("./conflux/scores.js")],
  [/^\/tables$/, () => import("./daily/tables.js")],
  [/^\/tables\/0*(?<number>[1-9]\d{0,2})$/, () => import("./daily/table.js")],
  [/^\/join\/(?<id>\w+)$/, () => import("./online/join.js")],
  [/^\/account$/, () => import("./people/account.js")],
  [
    /^\/mail\/(?<step>confirm|unsubscribe)\/(?<secret>[\w-]+)$/,
    () => import("./people/mail-link.js"),
  ],
  [/^\/puzzles$/, () => import("./puzzles/shelf.js")],
  [/^\/puzzles\/(new|(?<id>\d{1,9}))$/, () => import("./puzzles/editor.js")],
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
  switched.use();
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
    <${Summons} address=${address} />
    <${EntranceDialog} />
    <${Toast} />
    <${TabTitle} />
  `;
}

/** A live game's clock runs wherever its player is. @param {{address: string}} props */
function Summons({ address }) {
  const turn = turns
    .use()
    .find((each) => each.due && !each.table && !address.includes(each.game_id));
  return html`
    <div class="summons" role="status">
      ${
        turn &&
        html`
          <a class="button primary" href="/games/${turn.game_id}">
            ${t("It is your turn in a live game")}
          </a>
        `
      }
    </div>
  `;
}

/** The tab's title counts the turns that are due, on whatever page it is. */
function TabTitle() {
  const due = turns.use().filter((turn) => turn.due).length;
  const title = pageTitle.use() || (due ? t("Your turn") : "");
  useEffect(() => {
    document.title = `${due ? `(${due}) ` : ""}${title ? `${title} · ` : ""}Tidehall`;
  }, [due, title]);
  return null;
}

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
try {
  await Promise.all([get("/catalogue").then(setCatalogue), greetHouse()]);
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
