import { Form } from "../components/form.js";
import { Icon, IconButton } from "../components/icons.js";
import { Emblem } from "../game/emblem.js";
import {
  LadderHint,
  OnlineFields,
  optionsOf,
  SeatField,
  submitLabel,
  useSetup,
} from "../game/setup-form.js";
import { BOT, person, start } from "../game/starting.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { BoardFields, EmptyBoard } from "./board-fields.js";
import { useDailyLength } from "./daily-length.js";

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
    rated: true,
  });
  const { players } = setup;
  const length = useDailyLength("pace" in optionsOf(setup) ? setup : null, players.length);
  const another = players.at(-1)?.kind === "open" ? { kind: /** @type {const} */ ("open") } : BOT;
  return html`
    <h1>${t("New game of Flut!")}</h1>
    <div class="setup">
      <div class="card">
        <${Form} label=${submitLabel(setup)} onSubmit=${() => start(optionsOf(setup))}>
          <fieldset class="field seats">
            <legend>${t("Players")}</legend>
            ${players.map(
              (player, seat) => html`
                <${SeatField}
                  game="flut"
                  seat=${seat}
                  player=${player}
                  players=${players}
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
              onClick=${() => change({ players: [...players, another] })}
            >
              <${Icon} name="plus" />
              ${t("Add a player")}
            </button>
            <${LadderHint} setup=${setup} />
          </fieldset>
          <${OnlineFields} setup=${setup} change=${change} />
          <${BoardFields} options=${setup} change=${change} />
          ${
            length &&
            html`
              <p class="notice" role="status">${length}</p>
            `
          }
        <//>
      </div>
      <${EmptyBoard} options=${setup} />
    </div>
  `;
}
