// The BBSes that send their callers to the house.

import { lastCall } from "../account/callers.js";
import { Icon } from "../components/icons.js";
import { Fetched } from "../components/states.js";
import { useFetched } from "../lib/fetching.js";
import { joinWithDots, t, tn } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { BoardDialog } from "./board.js";
import { AddBoard } from "./board-forms.js";
import { RloginNote } from "./board-setup.js";

const POLL_MS = 10_000;

/** @param {Api["ListedBoard"]} board */
const ways = ({ door, has_secret, address }) =>
  [
    door && t("Door"),
    has_secret && t("RLogin with a secret"),
    address && t("RLogin from {address}", { address }),
  ].filter(Boolean);

/** @param {Api["ListedBoard"]} board */
function facts({ callers, called_at }) {
  if (!callers) return t("No callers yet");
  const count = tn("{n} caller", "{n} callers", callers);
  return called_at ? joinWithDots(count, lastCall(called_at)) : count;
}

export function Boards() {
  const fetched = useFetched("/club/boards", { poll: POLL_MS });
  // As it was when it was opened, so that a step is refused if someone has changed it since.
  const [chosen, setChosen] = useState(/** @type {Api["ListedBoard"] | "new" | null} */ (null));
  const close = () => {
    setChosen(null);
    fetched.reload();
  };
  /** @param {Api["ListedBoard"]} board */
  const row = (board) => html`
    <li key=${board.id}>
      <button class="member" aria-haspopup="dialog" onClick=${() => setChosen(board)}>
        <span>
          <span class="bbs-and-ways">
            <bdi>${board.name}</bdi>
            ${ways(board).map(
              (way) => html`
                <span class="tag">${way}</span>
              `,
            )}
          </span>
          <small class="hint">${facts(board)}</small>
        </span>
        <${Icon} name="forward" />
      </button>
    </li>
  `;
  /** @param {Api["ListedBoards"]} reply */
  const content = ({ boards, rlogin }) => html`
    ${
      boards.length
        ? html`
            <ul class="entries members">
              ${boards.map(row)}
            </ul>
          `
        : html`
            <p>
              ${t("A BBS (bulletin board system) can send its callers here, to play with your members and with those of other BBSes. Add one to let it call by RLogin; one that runs Tidehall as a door appears by itself.")}
            </p>
          `
    }
    <button class="button primary" aria-haspopup="dialog" onClick=${() => setChosen("new")}>
      <${Icon} name="plus" />
      ${t("Add a BBS")}
    </button>
    <${RloginNote} rlogin=${rlogin} />
  `;
  const rlogin = fetched.data?.rlogin;
  return html`
    <section class="card bbses">
      <h2>${t("BBSes")}</h2>
      <${Fetched} from=${fetched}>${content}<//>
      ${
        chosen === "new"
          ? html`
              <${AddBoard} rlogin=${rlogin} onClose=${close} />
            `
          : chosen &&
            html`
              <${BoardDialog} board=${chosen} rlogin=${rlogin} onClose=${close} />
            `
      }
    </section>
  `;
}
