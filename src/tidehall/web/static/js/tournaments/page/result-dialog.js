// The director decides about one table: its result, or that it is played again.

import { useAction } from "../../components/action.js";
import { ConfirmDialog } from "../../components/dialog.js";
import { Choice, inputValue } from "../../components/fields.js";
import { Icon } from "../../components/icons.js";
import { shownName } from "../../components/player-link.js";
import { askFirst } from "../../components/question.js";
import { t } from "../../lib/i18n.js";
import { html, useState } from "../../lib/ui.js";
import { pointsInWords } from "../points.js";
import { isUnfinished } from "../progress.js";
import { byNumber } from "./entries.js";
import { nameInText, namesInText, stateInWords } from "./words.js";

/** @import { Acting, Game } from "./types.d.ts" */
/** @typedef {number[] | null} Places For each seat, or none if nobody scores. Null is not chosen yet. */

/** It closes if the table gets a new game. @param {Acting & {id: string, onClose: () => void}} props */
export function ResultDialog({ id, ...props }) {
  const round = props.tournament.rounds.find(({ games }) => games.some((each) => each.id === id));
  const game = round?.games.find((each) => each.id === id);
  if (!round || !game) return null;
  return html`
    <${Decision} ...${props} round=${round.round} game=${game} />
  `;
}

/** @param {Acting & {round: number, game: Game, onClose: () => void}} props */
function Decision({ tournament, send, round, game, onClose }) {
  const [opened] = useState(game);
  const [places, setPlaces] = useState(game.places ?? (game.state === "entered" ? [] : null));
  const save = async () => {
    if (!places) throw new Error(t("Choose a result first."));
    if (places.includes(0)) throw new Error(t("Give everyone a place."));
    // A game that stands as it was played is not marked as the director's.
    if (game.state === "played" && String(places) === String(game.places)) return;
    await send("PUT", `/results/${game.id}`, { places });
  };
  const changed = String(opened.places) !== String(game.places);
  return html`
    <${ConfirmDialog}
      title=${t("Round {round}, table {table}", { round, table: game.table })}
      label=${isUnfinished(game) ? t("End the game with this result") : t("Save")}
      danger=${isUnfinished(game)}
      action=${save}
      onClose=${onClose}
    >
      <div class="result-choice">
        <${game.players.length > 2 ? TablePlaces : DuelResult}
          players=${game.players}
          places=${places}
          onChange=${setPlaces}
        />
      </div>
      ${
        changed &&
        html`
          <p class="notice" role="alert">
            ${t("The result has changed meanwhile. It is now: {result}.", { result: resultInWords(tournament, game) })}
          </p>
        `
      }
      <p class="hint">${effectInWords(tournament, game)}</p>
      <${OtherWays}
        tournament=${tournament}
        send=${send}
        round=${round}
        game=${game}
        onClose=${onClose}
      />
    <//>
  `;
}

/** @param {Tournament} tournament @param {Game} game */
const resultInWords = (tournament, game) =>
  game.shares
    ?.map(
      (share, seat) =>
        `${nameInText(game.players[seat])} ${pointsInWords(share, tournament.seats)}`,
    )
    .join(", ") ?? stateInWords(tournament, game);

/** @param {Tournament} tournament @param {Game} game */
function effectInWords({ status }, game) {
  if (isUnfinished(game))
    return t("This game is not over. A result from you calls it off, and it cannot be continued.");
  const ratings = t("Your result counts in the tournament alone, and changes no rating.");
  return status === "over" ? `${ratings} ${t("It can change who has won.")}` : ratings;
}

/** @typedef {{players: string[], places: Places, onChange: (places: Places) => void}} FieldProps */

/** @param {FieldProps} props */
function DuelResult({ players, places, onChange }) {
  const [first, second] = players.map((name) => t("{name} wins", { name: nameInText(name) }));
  const options = [
    { value: "1,2", label: first },
    { value: "2,1", label: second },
    { value: "1,1", label: t("A draw") },
    { value: "", label: t("Nobody scores") },
  ];
  /** @param {string} value */
  const choose = (value) => onChange(value ? value.split(",").map(Number) : []);
  return html`
    <${Choice}
      legend=${t("Result")}
      options=${options}
      value=${places?.join()}
      onChange=${choose}
    />
  `;
}

/** @param {FieldProps} props */
function TablePlaces({ players, places, onChange }) {
  const nobody = places?.length === 0;
  const shown = players.map((_, seat) => places?.[seat] ?? 0);
  const options = [
    { value: false, label: t("By places") },
    { value: true, label: t("Nobody scores") },
  ];
  return html`
    <${Choice}
      legend=${t("Result")}
      options=${options}
      value=${nobody}
      onChange=${(/** @type {boolean} */ none) => onChange(none ? [] : null)}
    />
    ${players.map(
      (name, seat) => html`
        <label class="seat-place">
          <span><bdi>${shownName(name)}</bdi></span>
          <select
            disabled=${nobody}
            value=${shown[seat]}
            onChange=${(/** @type {Event} */ event) => onChange(shown.with(seat, Number(inputValue(event))))}
          >
            <option value="0">–</option>
            ${players.map(
              (_, index) => html`
                <option value=${index + 1}>${t("Place {place}", { place: index + 1 })}</option>
              `,
            )}
          </select>
        </label>
      `,
    )}
    <p class="hint">${t("Give the same place to those who are tied.")}</p>
  `;
}

/** @param {Parameters<typeof Decision>[0]} props */
function OtherWays({ tournament, send, round, game, onClose }) {
  // A toast would lie behind the dialog.
  const [problem, setProblem] = useState("");
  const act = useAction(setProblem);
  const players = byNumber(tournament);
  const mayReplay =
    tournament.status === "running" &&
    (round === tournament.round || tournament.occasion === "season") &&
    game.numbers.every((number) => players.get(number)?.state === "playing");
  const takeBack = () => send("DELETE", `/results/${game.id}`).then(onClose);
  const replay = async () => {
    await askFirst({
      title: t("Have this game played again?"),
      label: t("Play it again"),
      content: html`
        <p>
          ${t("{names} get a new game at once, which counts in place of this one. This cannot be undone.", { names: namesInText(game.players) })}
        </p>
      `,
    });
    await send("POST", `/results/${game.id}/replay`).then(onClose);
  };
  if (!mayReplay && game.state !== "entered") return null;
  return html`
    <div class="tools">
      ${
        game.state === "entered" &&
        html`
          <button type="button" class="button quiet" onClick=${() => act(takeBack)}>
            <${Icon} name="undo" />
            ${t("Take the entered result back")}
          </button>
        `
      }
      ${
        mayReplay &&
        html`
          <button type="button" class="button quiet" onClick=${() => act(replay)}>
            <${Icon} name="again" />
            ${t("Play it again")}
          </button>
        `
      }
    </div>
    ${
      problem &&
      html`
        <p class="problem" role="alert">${problem}</p>
      `
    }
  `;
}
