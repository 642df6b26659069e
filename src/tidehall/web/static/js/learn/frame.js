// What every lesson looks like: the coach's card above the real board.

import { Icon } from "../components/icons.js";
import { Failure, Loading } from "../components/states.js";
import { t } from "../lib/i18n.js";
import { classes, html, range, useEffect } from "../lib/ui.js";

/**
 * `done` of the `steps` are marked. The `button` that goes on and the `closing` buttons are on the
 * card, which stays in sight. The children go below it.
 * @param {{title: string, words: Children, steps: number, done: number, button?: Children,
 *   closing?: Children, exit: string, onLeave?: () => void, children: Children}} props
 */
export function LessonFrame({
  title,
  words,
  steps,
  done,
  button,
  closing,
  exit,
  onLeave,
  children,
}) {
  useInView();
  return html`
    <div class="lesson">
      <section class="coach card">
        <${Icon} name="bulb" />
        <p role="status"><span>${words}</span></p>
        <div class="steps">
          <h1>${title}</h1>
          <span role="img" aria-label=${t("{done} of {steps} steps done", { done, steps })}>
            ${range(steps).map(
              (index) => html`
                <i class=${classes(index < done && "done")} />
              `,
            )}
          </span>
          <a href=${exit} onClick=${onLeave}>${t("Leave the lesson")}</a>
          ${button}
        </div>
        ${closing}
      </section>
      ${children}
    </div>
  `;
}

/** Until the first position has come. @param {{problem: string}} props */
export const NotReady = ({ problem }) =>
  problem
    ? html`
        <${Failure} message=${problem} retry=${() => location.reload()} />
      `
    : html`
        <${Loading} />
      `;

/** On a short screen scroll the header away, also when a phone is turned. */
function useInView() {
  useEffect(() => {
    const short = matchMedia("(height < 32rem)");
    const scroll = () => short.matches && document.querySelector(".lesson")?.scrollIntoView();
    scroll();
    short.addEventListener("change", scroll);
    return () => short.removeEventListener("change", scroll);
  }, []);
}
