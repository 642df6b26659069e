// Hint and Undo, in a game of Flut! at one's own screen.

import { useAction } from "../../components/action.js";
import { ConfirmDialog } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { toast } from "../../components/toast.js";
import { actingSeat, ownSeats } from "../../game/players.js";
import { announce } from "../../lib/announce.js";
import { get, post, Refusal } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../lib/ui.js";

/** @typedef {Api["Hint"]} Hint */

/**
 * @param {{view: FlutView, busy: boolean, accept: (view: View) => void,
 *   onHint: (hint: Hint) => void}} props
 */
export function HintAndUndo({ view, busy, accept, onHint }) {
  const act = useAction();
  const { thinking, hint, dropHint } = useHint(view, onHint);
  const [toConfirm, setToConfirm] = useState(
    /** @type {{run: () => Promise<void>} | null} */ (null),
  );
  const own = ownSeats(view);
  if (!own.length || (view.over && (!view.practice || view.successor))) return null;

  const undo = () => {
    dropHint();
    return act(() => takeBack(view).then(accept));
  };
  /** @param {() => Promise<void>} run @param {boolean} possible */
  const buttonProps = (run, possible) => ({
    "aria-disabled": !possible,
    onClick: () => possible && (view.practice ? run() : setToConfirm({ run })),
  });
  const made = view.seq - (view.played_on?.copied ?? 0);
  const moved =
    (busy && actingSeat(view) !== undefined) ||
    view.recent.length < made ||
    view.recent.slice(view.recent.length - made).some(({ seat }) => own.includes(seat));
  return html`
    <${PlayedOnNote} view=${view} />
    <div class="help" role="group" aria-label=${t("Coach")}>
      <button
        class=${classes("button", thinking && "thinking")}
        hidden=${view.over}
        ...${buttonProps(hint, !busy && actingSeat(view) !== undefined)}
      >
        <${Icon} name="bulb" />
        ${t("Hint")}
      </button>
      <button class="button" ...${buttonProps(undo, moved)}>
        <${Icon} name="undo" />
        ${t("Undo")}
      </button>
      ${
        toConfirm &&
        html`
          <${ConfirmDialog}
            title=${t("Make this a practice game?")}
            label=${t("Practise")}
            action=${async () => {
              toConfirm.run();
            }}
            onClose=${() => setToConfirm(null)}
          >
            <p>
              ${t("You can then have as many hints and take back as many moves as you like, but the game does not count.")}
            </p>
          <//>
        `
      }
    </div>
  `;
}

/** @param {{view: FlutView}} props */
const PlayedOnNote = ({ view: { played_on: from } }) =>
  from &&
  html`
    <p class="hint">
      ${t("Practice from move {number} of another game. It does not count.", { number: from.move })}
      ${" "}
      <a href="/games/${from.game}/review/${from.move}">${t("Back to the review")}</a>
    </p>
  `;

/**
 * Bots may have replied since this view. If the game has gone back instead, an Undo whose reply
 * was lost has done the work already.
 * @param {View} view @returns {Promise<View>}
 */
async function takeBack({ id, seq }) {
  try {
    return await post(`/games/${id}/undo`, { seq });
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "stale") throw error;
    const now = await get(`/games/${id}`);
    return now.seq > seq ? takeBack(now) : now;
  }
}

/**
 * Asking for a hint. It can take seconds, and is dropped if the position changes meanwhile.
 * @param {FlutView} view @param {(hint: Hint) => void} onHint
 */
function useHint(view, onHint) {
  const awaited = useRef(/** @type {Promise<Hint> | null} */ (null));
  const [thinking, setThinking] = useState(false);
  const dropHint = () => {
    awaited.current = null;
    setThinking(false);
  };
  useLayoutEffect(dropHint, [view.seq]);

  async function hint() {
    if (awaited.current) return announce(t("The coach is still thinking."));
    const asked = post(`/games/${view.id}/hint`);
    awaited.current = asked;
    setThinking(true);
    try {
      const given = await asked;
      if (awaited.current !== asked) return;
      onHint(given);
      announce(t("The coach would fill {bucket}.", { bucket: given.bucket }));
    } catch (error) {
      if (awaited.current === asked) toast(/** @type {Error} */ (error).message);
    } finally {
      if (awaited.current === asked) dropHint();
    }
  }
  return { thinking, hint, dropHint };
}
