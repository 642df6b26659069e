// The buttons on the coach's card in a strategy lesson.

import { useAction } from "../components/action.js";
import { Icon } from "../components/icons.js";
import { BOT, person, start } from "../game/starting.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useRef } from "../lib/ui.js";
import { strategyLessons } from "./strategy-list.js";

/** The board takes no move while these buttons show, so the keyboard goes to the first. */
function useFocus() {
  const control = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => control.current?.focus({ preventScroll: true }), []);
  return control;
}

/** @param {{again: boolean, onClick: () => void}} props */
export function GoOn({ again, onClick }) {
  return html`
    <button class="button primary" ref=${useFocus()} onClick=${onClick}>
      <${Icon} name=${again ? "undo" : "check"} />
      ${again ? t("Try again") : t("Continue")}
    </button>
  `;
}

/** The next lesson, or after the last a game. @param {{topic: string}} props */
export function AfterStrategy({ topic }) {
  const act = useAction();
  const first = useFocus();
  const lessons = strategyLessons();
  const next = lessons[lessons.findIndex((each) => each.topic === topic) + 1];
  const play = () => start({ game: "flut", players: [person(0), BOT] });
  return next
    ? html`
        <a class="button primary" ref=${first} href=${next.path}>
          ${t("Next lesson")}
          <${Icon} name="forward" />
        </a>
      `
    : html`
        <button class="button primary" ref=${first} onClick=${() => act(play)}>
          ${t("Play a real game")}
        </button>
        <a class="button" href="/practice">${t("Solve problems")}</a>
      `;
}
