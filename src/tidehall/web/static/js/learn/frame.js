// What every lesson looks like: the coach's card above the real board.

import { Icon } from "../components/icons.js";
import { Failure, Loading } from "../components/states.js";
import { t } from "../lib/i18n.js";
import { classes, html, range, useEffect } from "../lib/ui.js";

/**
 * `done` of the `steps` are marked. The `buttons` go on the card, and the children below it.
 * @param {{title: string, words: Children, steps: number, done: number, buttons?: Children,
 *   exit: string, onLeave?: () => void, children: Children}} props
 */
export function LessonFrame({ title, words, steps, done, buttons, exit, onLeave, children }) {
  useInView();
  return html`
    <h1 class="visually-hidden">${title}</h1>
    <div class="lesson">
      <section class="coach card">
        <${Icon} name="bulb" />
        <p role="status"><span>${words}</span></p>
        <div class="steps">
          <span aria-hidden="true">
            ${range(steps).map(
              (index) => html`
                <i class=${classes(index < done && "done")} />
              `,
            )}
          </span>
          <a href=${exit} onClick=${onLeave}>${t("Leave the lesson")}</a>
        </div>
        ${buttons}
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
