// Challenging one member, from their page or wherever they are named.

import { ensureName } from "../account/sign-in.js";
import { useAction } from "../components/action.js";
import { Dialog } from "../components/dialog.js";
import { Choice } from "../components/fields.js";
import { Form } from "../components/form.js";
import { Icon } from "../components/icons.js";
import { chosenOptions } from "../conflux/starting.js";
import { useDailyLength } from "../flut/daily-length.js";
import { boardName } from "../flut/names.js";
import { GAME_NAMES } from "../game/heading.js";
import { person, start } from "../game/starting.js";
import { ClockField, clockOf, clockOptions, RatedField } from "../game/terms-fields.js";
import { house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { preferences, setPreferences } from "../lib/preferences.js";
import { navigate } from "../lib/router.js";
import { classes, html, useState } from "../lib/ui.js";

/** @typedef {{game: GameKind, clock?: import("../game/terms-fields.js").Clock, rated: boolean}} Wanted */

/** It shows nothing for one's own name. @param {{name: string, small?: boolean}} props */
export function ChallengeButton({ name, small }) {
  const act = useAction();
  const [open, setOpen] = useState(false);
  if (me.use()?.name === name || !house.public) return null;
  return html`
    <button
      type="button"
      class=${classes("button", small ? "small" : "primary")}
      aria-haspopup="dialog"
      aria-label=${t("Challenge {name}", { name })}
      onClick=${() => act(() => ensureName().then(() => setOpen(true)))}
    >
      <${Icon} name="play" />
      ${t("Challenge")}
    </button>
    ${
      open &&
      html`
        <${ChallengeDialog} name=${name} onClose=${() => setOpen(false)} />
      `
    }
  `;
}

/** @param {{name: string, onClose: () => void}} props */
function ChallengeDialog({ name, onClose }) {
  const { setups } = preferences.use();
  /** @type {Wanted} */
  const wanted = { game: "flut", rated: true, ...setups.challenge };
  /** @param {Partial<Wanted>} changes */
  const change = (changes) =>
    setPreferences({ setups: { ...setups, challenge: { ...wanted, ...changes } } });
  const { game, rated } = wanted;
  const clock = clockOf(wanted);
  /** @type {WantedPlayer[]} */
  const players = [person(0), { kind: "open", member: name }];
  // A daily game on the larger board would take three weeks.
  const size = clock === "daily" ? 4 : 5;
  const board = { width: size, height: size, direction: "normal", borders: true };
  const length = useDailyLength(clock === "daily" ? board : null, players.length);

  const send = async () => {
    // Only built-in phrases, because the author of a pack knows its answers.
    const options = game === "flut" ? board : await chosenOptions(false);
    const setup = { game, players, rated, ...clockOptions(clock), ...options };
    await start(setup);
  };
  const setUp = () => {
    const setup = { ...setups[game], ...(game === "flut" && board), game, players, clock, rated };
    setPreferences({ setups: { ...setups, [game]: setup } });
    navigate(`/new/${game}`);
  };
  return html`
    <${Dialog} title=${t("Challenge {name}", { name })} onClose=${onClose}>
      <${Form} label=${t("Send the challenge")} onSubmit=${send}>
        <${Choice}
          legend=${t("Game")}
          options=${Object.entries(GAME_NAMES).map(([value, label]) => ({ value, label }))}
          value=${game}
          onChange=${(/** @type {GameKind} */ game) => change({ game })}
          hint=${game === "flut" ? boardName(board) : t("Built-in phrases")}
        />
        <${ClockField} setup=${wanted} change=${change} hint=${length} />
        <${RatedField} setup=${wanted} change=${change} />
        <p>
          <button type="button" class="link" onClick=${setUp}>
            ${game === "flut" ? t("Another board, or more players") : t("Other phrases, or more time to solve")}
          </button>
        </p>
      <//>
    <//>
  `;
}
