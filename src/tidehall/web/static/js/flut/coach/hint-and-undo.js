// Hint and Undo, in a game of Flut! at one's own screen.

import { useAction } from "../../components/action.js";
import { ConfirmDialog } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { actingSeat, ownSeats } from "../../game/players.js";
import { announce } from "../../lib/announce.js";
import { post } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { classes, html, useState } from "../../lib/ui.js";

/** @typedef {Api["Hint"]} Hint */

/**
 * @param {{view: FlutView, busy: boolean, accept: (view: View) => void,
 *   onHint: (hint: Hint) => void}} props
 */
export function HintAndUndo({ view, busy, accept, onHint }) {
  const act = useAction();
  const [thinking, setThinking] = useState(false);
  const [toConfirm, setToConfirm] = useState(
    /** @type {{run: () => Promise<void>} | null} */ (null),
  );
  const own = ownSeats(view);
  if (!own.length || (view.over && (!view.practice || view.successor))) return null;

  const hint = async () => {
    setThinking(true);
    try {
      const given = await post(`/games/${view.id}/hint`);
      onHint(given);
      announce(t("The coach would fill {bucket}.", { bucket: given.bucket }));
    } finally {
      setThinking(false);
    }
  };
  const undo = () => post(`/games/${view.id}/undo`).then(accept);
  /** @param {() => Promise<void>} run @param {boolean} possible */
  const buttonProps = (run, possible) => ({
    "aria-disabled": !possible,
    onClick: () => possible && (view.practice ? act(run) : setToConfirm({ run })),
  });
  const moved =
    (busy && actingSeat(view) !== undefined) ||
    view.recent.length < view.seq ||
    view.recent.some(({ seat }) => own.includes(seat));
  return html`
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
              act(toConfirm.run);
            }}
            onClose=${() => setToConfirm(null)}
          >
            <p>
              ${t("You can then have as many hints and take back as many moves as you like, but the game stays out of the scores.")}
            </p>
          <//>
        `
      }
    </div>
  `;
}
