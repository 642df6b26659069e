import { Form } from "../components/form.js";
import {
  LadderHint,
  OnlineFields,
  optionsOf,
  SeatField,
  submitLabel,
  useSetup,
} from "../game/setup-form.js";
import { person } from "../game/starting.js";
import { useFetched } from "../lib/fetching.js";
import { t } from "../lib/i18n.js";
import { preferences } from "../lib/preferences.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { resolveChoice } from "./phrases/choice.js";
import { PhrasesField } from "./phrases/picker.js";
import { ConfluxPoster } from "./pictures.js";
import { SolveTimeField } from "./solve-time.js";
import { startConflux } from "./starting.js";
import { SOLVE_SECONDS } from "./terms.js";

export default function ConfluxSetup() {
  useTitle(t("New game of CONFLUX"));
  const [setup, change] = useSetup({
    game: /** @type {GameKind} */ ("conflux"),
    players: [person(0), person(1)],
    solve_seconds: SOLVE_SECONDS,
    listed: true,
    rated: true,
  });
  const { players } = setup;
  const casual = useOwnPhrases() ? t("A game with your own phrases is not rated.") : undefined;
  return html`
    <h1>${t("New game of CONFLUX")}</h1>
    <div class="setup">
      <div class="card">
        <${Form} label=${submitLabel(setup)} onSubmit=${() => startConflux(optionsOf(setup))}>
          <fieldset class="field seats">
            <legend>${t("Players")}</legend>
            ${players.map(
              (player, seat) => html`
                <${SeatField}
                  game="conflux"
                  seat=${seat}
                  player=${player}
                  players=${players}
                  onChange=${(/** @type {WantedPlayer} */ to) => change({ players: players.with(seat, to) })}
                />
              `,
            )}
            <${LadderHint} setup=${setup} />
          </fieldset>
          <${OnlineFields} setup=${setup} change=${change} casual=${casual} />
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

/** Whether the chosen phrases are a pack that still exists. */
function useOwnPhrases() {
  const { puzzles } = preferences.use();
  const { data } = useFetched(puzzles.pack ? "/puzzles" : null);
  return Boolean(data && resolveChoice(data, puzzles).source.id);
}
