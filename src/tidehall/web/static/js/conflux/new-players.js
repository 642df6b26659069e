// Two New Players: starting afresh, which ends the saved game and its champion's reign.

import { ensureName } from "../account/sign-in.js";
import { useAction } from "../components/action.js";
import { ConfirmDialog } from "../components/dialog.js";
import { nameOf, namesOf } from "../game/players.js";
import { get } from "../lib/api.js";
import { dollars, t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { startConflux } from "./starting.js";

/** What clearing the saved game would end, in sentences. @param {{saved: ConfluxView}} props */
export function SavedGameWarning({ saved }) {
  const { champion } = saved;
  const players = namesOf(saved, [0, 1]);
  return html`
    ${
      !saved.over &&
      html`
        <p>${t("The unfinished game between {players} will be discarded.", { players })}</p>
      `
    }
    ${
      champion &&
      html`
        <p>
          ${t("{name}’s reign ends at {total}.", { name: nameOf(saved, champion.seat), total: dollars(champion.total) })}
        </p>
      `
    }
  `;
}

/**
 * Starts a game with two new players, asking first if that ends a game or a reign.
 * @param {{setup: Parameters<typeof startConflux>[0], children: Children}} props
 */
export function NewPlayersButton({ setup, children, ...rest }) {
  const act = useAction();
  const [saved, setSaved] = useState(/** @type {ConfluxView | null} */ (null));
  const begin = async () => {
    await ensureName();
    const { game } = await get("/conflux/saved-game");
    if (game && (game.seq || game.champion)) setSaved(game);
    else await startConflux(setup);
  };
  return html`
    <button type="button" onClick=${() => act(begin)} ...${rest}>${children}</button>
    ${
      saved &&
      html`
        <${ConfirmDialog}
          title=${t("Start with two new players?")}
          label=${t("Two New Players")}
          action=${() => startConflux(setup)}
          onClose=${() => setSaved(null)}
        >
          <${SavedGameWarning} saved=${saved} />
          <p><a href="/games/${saved.id}">${t("Go back to that game instead")}</a></p>
        <//>
      `
    }
  `;
}
