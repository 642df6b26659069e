import { StrategyLesson } from "../learn/strategy.js";
import { strategyLessons } from "../learn/strategy-list.js";
import { language } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { WithScreen } from "./kinds.js";

/** @param {{topic: import("../learn/strategy-list.js").Topic}} props */
export default function StrategyLessonPage({ topic }) {
  const title = strategyLessons().find((each) => each.topic === topic)?.title ?? "";
  useTitle(`${title} · Flut!`);
  /** @param {GameScreen} screen */
  const lesson = (screen) => html`
    <${StrategyLesson} key=${language()} topic=${topic} title=${title} screen=${screen} />
  `;
  return html`
    <${WithScreen} kind="flut">${lesson}<//>
  `;
}
