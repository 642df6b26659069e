import { Form } from "../components/form.js";
import { Icon, IconButton } from "../components/icons.js";
import { Emblem } from "../game/emblem.js";
import { ListingField, SeatField, useSetup } from "../game/setup-form.js";
import { BOT, person, start } from "../game/starting.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { BoardFields, EmptyBoard } from "./board-fields.js";

export default function FlutSetup() {
  useTitle(t("New game of Flut!"));
  const [setup, change] = useSetup({
    game: /** @type {GameKind} */ ("flut"),
    players: [person(0), BOT],
    width: 5,
    height: 5,
    direction: "normal",
    borders: true,
    listed: true,
  });
  const { players } = setup;
  return html`
    <h1>${t("New game of Flut!")}</h1>
    <div class="setup">
      <div class="card">
        <${Form} label=${t("Start the game")} onSubmit=${() => start(setup)}>
          <fieldset class="field seats">
            <legend>${t("Players")}</legend>
            ${players.map(
              (player, seat) => html`
                <${SeatField}
                  game="flut"
                  seat=${seat}
                  player=${player}
                  mark=${html`
                    <${Emblem} seat=${seat} />
                  `}
                  onChange=${(/** @type {WantedPlayer} */ to) => change({ players: players.with(seat, to) })}
                >
                  <${IconButton}
                    icon="close"
                    label=${t("Remove player {number}", { number: seat + 1 })}
                    disabled=${players.length <= 2}
                    onClick=${() => change({ players: players.toSpliced(seat, 1) })}
                  />
                <//>
              `,
            )}
            <button
              type="button"
              class="button quiet"
              disabled=${players.length >= 6}
              onClick=${() => change({ players: [...players, BOT] })}
            >
              <${Icon} name="plus" />
              ${t("Add a player")}
            </button>
          </fieldset>
          <${ListingField} setup=${setup} change=${change} />
          <${BoardFields} options=${setup} change=${change} />
        <//>
      </div>
      <${EmptyBoard} options=${setup} />
    </div>
  `;
}
