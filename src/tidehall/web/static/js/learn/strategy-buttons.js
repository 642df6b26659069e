// The buttons on the coach's card in a strategy lesson.

import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { BOT, person, start } from "../game/starting.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useRef } from "../lib/ui.js";
import { BackButton, ClosingButtons } from "./closing-buttons.js";
import { strategyLessons } from "./strategy-list.js";

/**
 * The board takes no move while it shows, so the keyboard goes to it.
 * @param {{again: boolean, onClick: () => void}} props
 */
export function GoOn({ again, onClick }) {
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return html`
    <button class="button primary" ref=${button} onClick=${onClick}>
      <${Icon} name=${again ? "undo" : "check"} />
      ${again ? t("Try again") : t("Continue")}
    </button>
  `;
}

/**
 * The next lesson, or after the last a game.
 * @param {{topic: string, back?: import("./way-back.js").WayBack}} props
 */
export function AfterStrategy({ topic, back }) {
  const act = useAction();
  const lessons = strategyLessons();
  const next = lessons[lessons.findIndex((each) => each.topic === topic) + 1];
  const play = () => start({ game: "flut", players: [person(0), BOT] });
  if (!next && back?.isGame)
    return html`
      <${ClosingButtons}><${BackButton} back=${back} primary /><//>
    `;
  const onward = next
    ? html`
        <a class="button primary" href=${next.path}>
          ${t("Next lesson")}
          <${Icon} name="forward" />
        </a>
      `
    : html`
        <button class="button primary" onClick=${() => act(play)}>${t("Play a real game")}</button>
        ${
          !back &&
          html`
            <a class="button" href="/practice">${t("Solve puzzles")}</a>
          `
        }
      `;
  return html`
    <${ClosingButtons}>
      ${onward}
      <${BackButton} back=${back} />
    <//>
  `;
}
