// Two New Players and Winner Continues.

import { get } from "../api.js";
import { chosenLevel } from "../game/levels.js";
import { nameOf, namesOf } from "../game/players.js";
import { enter, named, SeatField, start } from "../game/starting.js";
import { dollars, t } from "../i18n.js";
import { Question } from "../parts/dialog.js";
import { ensureName } from "../people/entrance.js";
import { useAction } from "../requests.js";
import { html, useState } from "../ui.js";

/** What clearing the saved game would end, in sentences. @param {{saved: ConfluxView}} props */
export function Losses({ saved }) {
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
 * @param {{setup: Parameters<typeof start>[0], children: Children}} props
 */
export function NewPlayersButton({ setup, children, ...rest }) {
  const act = useAction();
  const [saved, setSaved] = useState(/** @type {ConfluxView | null} */ (null));
  const begin = async () => {
    await ensureName();
    const { game } = await get("/conflux/saved-game");
    if (game && (game.seq || game.champion)) setSaved(game);
    else await start(setup);
  };
  return html`
    <button type="button" onClick=${() => act(begin)} ...${rest}>${children}</button>
    ${
      saved &&
      html`
        <${Question}
          title=${t("Start with two new players?")}
          label=${t("Two New Players")}
          action=${() => start(setup)}
          onClose=${() => setSaved(null)}
        >
          <${Losses} saved=${saved} />
          <p><a href="/games/${saved.id}">${t("Go back to that game instead")}</a></p>
        <//>
      `
    }
  `;
}

/** @param {{view: ConfluxView, onClose: () => void}} props */
export function WinnerContinues({ view, onClose }) {
  const { seat = 0, total = 0 } = view.champion ?? {};
  const beaten = view.players[1 - seat];
  const [challenger, setChallenger] = useState(
    /** @type {WantedPlayer} */ (
      beaten.bot ? { kind: "bot", level: beaten.bot } : { kind: "person", name: beaten.name }
    ),
  );
  const values = { name: nameOf(view, seat), total: dollars(total) };
  const player = {
    level: chosenLevel("conflux"),
    ...challenger,
    name: challenger.name?.trim() || t("Challenger"),
  };
  return html`
    <${Question}
      title=${t("Who challenges {name}?", values)}
      label=${t("Start the game")}
      action=${() => enter(`/games/${view.id}/continue`, named(player, 1 - seat))}
      onClose=${onClose}
    >
      <${SeatField}
        game="conflux"
        seat=${1 - seat}
        local
        label=${t("Challenger")}
        player=${challenger}
        onChange=${setChallenger}
      />
      <p class="hint">
        ${t("Both start at $0. The {total} that {name} has won is safe, and each win adds to it.", values)}
      </p>
    <//>
  `;
}
