import { GAME_NAMES } from "../game/heading.js";
import { Lesson } from "../learn/lesson.js";
import { language, t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { WithScreen } from "./kinds.js";

/** @param {{game: GameKind}} props */
export default function LessonPage({ game }) {
  useTitle(t("Learn {game}", { game: GAME_NAMES[game] }));
  /** @param {GameScreen} screen */
  const lesson = (screen) => html`
    <${Lesson} key=${language()} game=${game} screen=${screen} />
  `;
  return html`
    <${WithScreen} kind=${game}>${lesson}<//>
  `;
}
