import { bordersName, directionName } from "../game/players.js";
import { BOT, ListingField, person, SeatField, start, useSetup } from "../game/starting.js";
import { t } from "../i18n.js";
import { Form } from "../parts/dialog.js";
import { Choice, Stepper } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icons.js";
import { useTitle } from "../router.js";
import { html, range } from "../ui.js";
import { Emblem } from "./bucket.js";
import { FlutPicture } from "./pictures.js";

/** @typedef {{width: number, height: number, direction: string, borders: boolean}} Options */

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

/** @param {{options: Options}} props */
export function EmptyBoard({ options: { width, height, borders } }) {
  const rows = (/** @type {string} */ cell) => range(height).map(() => cell.repeat(width));
  return html`
    <div class="setup-picture" aria-hidden="true">
      <${FlutPicture} buckets=${{ levels: rows("0"), owners: rows(".") }} borders=${borders} />
    </div>
  `;
}

/** @param {{options: Options, change: (changes: Partial<Options>) => void, children?: Children}} props */
export function BoardFields({ options, change, children }) {
  /** @param {keyof Options} key */
  const bound = (key) => ({
    value: options[key],
    onChange: (/** @type {unknown} */ value) => change({ [key]: value }),
  });
  const directions = ["normal", "diagonal"].map((direction) => ({
    value: direction,
    label: directionName({ direction }),
    icon: direction,
  }));
  const edges = [true, false].map((borders) => ({
    value: borders,
    label: bordersName({ borders }),
    icon: borders ? "borders" : "wrap",
  }));
  return html`
    <div class="field-row">
      <${Stepper} label=${t("Width")} least=${3} most=${11} ...${bound("width")} />
      <${Stepper} label=${t("Height")} least=${3} most=${11} ...${bound("height")} />
      ${children}
    </div>
    <${Choice}
      legend=${t("Direction")}
      options=${directions}
      ...${bound("direction")}
      hint=${
        options.direction === "normal"
          ? t("A full bucket floods up, down, left and right.")
          : t("A full bucket floods along the four diagonals.")
      }
    />
    <${Choice}
      legend=${t("Edges")}
      options=${edges}
      ...${bound("borders")}
      hint=${
        options.borders
          ? t("What floods over the edge is lost.")
          : t("What floods over the edge comes in on the opposite side.")
      }
    />
  `;
}
