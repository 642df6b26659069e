import { ListingField, person, SeatField, start, useSetup } from "../game/starting.js";
import { me } from "../house.js";
import { t, tn } from "../i18n.js";
import { Form } from "../parts/dialog.js";
import { Choice } from "../parts/fields.js";
import { PuzzlesField } from "../puzzles/choice.js";
import { useFetched } from "../requests.js";
import { useTitle } from "../router.js";
import { html } from "../ui.js";
import { ConfluxPoster } from "./pictures.js";
import { Losses } from "./stage-changes.js";

export default function ConfluxSetup() {
  useTitle(t("Two New Players"));
  const saved = useFetched(me.use() && "/conflux/saved-game").data?.game;
  const [setup, change] = useSetup({
    game: /** @type {GameKind} */ ("conflux"),
    players: [person(0), person(1)],
    solve_seconds: 10,
    listed: true,
  });
  const { players } = setup;
  const times = [10, 20, 30, 60, 120].map((value) => ({
    value,
    label: tn("{n} s", "{n} s", value),
  }));
  return html`
    <h1>${t("CONFLUX: Two New Players")}</h1>
    <div class="setup">
      <div class="card">
        <${Form} label=${t("Start the game")} onSubmit=${() => start(setup)}>
          <fieldset class="field seats">
            <legend>${t("Players")}</legend>
            ${players.map(
              (player, seat) => html`
                <${SeatField}
                  game="conflux"
                  seat=${seat}
                  player=${player}
                  onChange=${(/** @type {WantedPlayer} */ to) => change({ players: players.with(seat, to) })}
                />
              `,
            )}
          </fieldset>
          <${ListingField} setup=${setup} change=${change} />
          <${PuzzlesField} />
          <${Choice}
            legend=${t("Time to press SOLVE PUZZLE")}
            options=${times}
            value=${setup.solve_seconds}
            onChange=${(/** @type {number} */ solve_seconds) => change({ solve_seconds })}
            hint=${t("Ten seconds is the rule. Choose more if anyone needs it.")}
          />
          ${
            saved &&
            players.every(({ kind }) => kind !== "open") &&
            html`
              <div class="notice"><${Losses} saved=${saved} /></div>
            `
          }
        <//>
      </div>
      <div class="setup-picture conflux-art" aria-hidden="true"><${ConfluxPoster} /></div>
    </div>
  `;
}
