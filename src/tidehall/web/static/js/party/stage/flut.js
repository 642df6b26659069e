// Flut! on the stage.

import { Bucket } from "../../flut/bucket.js";
import { PlayableBoard } from "../../flut/playable-board.js";
import { Race } from "../../flut/race.js";
import { script } from "../../flut/script.js";
import { endInWords, floodedByInWords, moveInWords } from "../../flut/words.js";
import { winnerIsOut } from "../../game/finale.js";
import { number, t, tn } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

/** @type {StagedGame<FlutScene>} */
export const FLUT = {
  script,
  Board: PlayableBoard,
  aspect: (view) => view.width / view.height,
  turn: ({ view, playing }) => (view.over ? undefined : (playing?.seat ?? view.due[0])),
  seat(scene, seat) {
    const { out, resigned } = scene.view.standings[seat];
    const full = fullBuckets(scene, seat);
    return {
      emblem: html`
        <${Bucket} level=${3} owner=${seat} />
      `,
      score: html`
        <span key=${full} class="tv-pop" aria-hidden="true">${number(full)}</span>
        <span class="visually-hidden">${tn("{n} full bucket", "{n} full buckets", full)}</span>
      `,
      out: resigned ? t("resigned") : out && !scene.view.over ? t("is out") : undefined,
    };
  },
  call({ view, playing, waves }, name) {
    if (playing) {
      const title = t("{name} fills {bucket}", { name, bucket: playing.bucket });
      return { title, news: waves ? t("Wave {number}", { number: waves.length }) : "" };
    }
    const last = view.recent.at(-1);
    return { title: t("{name}’s turn", { name }), news: last ? moveInWords(view, last) : "" };
  },
  finaleCall: ({ view, flood }) =>
    flood
      ? { title: t("The biggest flood"), news: floodedByInWords(view, flood) }
      : { title: t("Game over"), news: "" },
  colour: (scene) =>
    winnerIsOut(scene) ? scene.view.winners[0] : (scene.flood?.seat ?? FLUT.turn(scene)),
  Extra: ({ scene: { view } }) =>
    !view.over &&
    html`
      <${Race} view=${view} />
    `,
  endInWords,
};

/** Counted on the board, so that the number rises with each wave. @param {FlutScene} scene @param {number} seat */
function fullBuckets({ view, buckets, finale }, seat) {
  if (!buckets || finale) return view.standings[seat].thirds[2];
  const owners = buckets.owners.join("");
  return [...buckets.levels.join("")].filter(
    (level, at) => level === "3" && owners[at] === `${seat}`,
  ).length;
}
