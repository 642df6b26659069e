import { Form } from "../components/form.js";
import { ListingField, SeatField, useSetup } from "../game/setup-form.js";
import { person } from "../game/starting.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { PhrasesField } from "./phrases/picker.js";
import { ConfluxPoster } from "./pictures.js";
import { SolveTimeField } from "./solve-time.js";
import { startConflux } from "./starting.js";

export default function ConfluxSetup() {
  useTitle(t("Two New Players"));
  const [setup, change] = useSetup({
    game: /** @type {GameKind} */ ("conflux"),
    players: [person(0), person(1)],
    solve_seconds: 10,
    listed: true,
  });
  const { players } = setup;
  return html`
    <h1>${t("CONFLUX: Two New Players")}</h1>
    <div class="setup">
      <div class="card">
        <${Form} label=${t("Start the game")} onSubmit=${() => startConflux(setup)}>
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
          <${PhrasesField} />
          <${SolveTimeField}
            value=${setup.solve_seconds}
            onChange=${(/** @type {number} */ solve_seconds) => change({ solve_seconds })}
            hint=${t("Ten seconds is the rule. Choose more if anyone needs it.")}
          />
        <//>
      </div>
      <div class="setup-picture conflux-art" aria-hidden="true"><${ConfluxPoster} /></div>
    </div>
  `;
}
