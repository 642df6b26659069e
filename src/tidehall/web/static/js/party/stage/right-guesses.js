import { Fit } from "../../big-screen/fit.js";
import { Names } from "../../big-screen/names.js";
import { signed, t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";

/** Who guessed the phrase in private, by their points. @param {{guesses: Api["RightGuess"][]}} props */
export function RightGuesses({ guesses }) {
  const amounts = [...new Set(guesses.map((guess) => guess.points))];
  /** @param {number} points */
  const namesWith = (points) =>
    guesses.filter((guess) => guess.points === points).map((guess) => guess.name);
  if (!guesses.length)
    return html`
      <p class="tv-none-right tv-panel">${t("No private guess was right")}</p>
    `;
  return html`
    <section class="tv-right tv-panel" style=${{ "--count": guesses.length }}>
      <h2 class="tv-label">${t("They knew it")}</h2>
      <${Fit}>
        <dl>
          ${amounts.map(
            (points, order) => html`
              <dt class="tv-pop" style=${{ "--order": order + 2 }}>${signed(points)}</dt>
              <dd><${Names} names=${namesWith(points)} /></dd>
            `,
          )}
        </dl>
      <//>
    </section>
  `;
}

/** Whether anyone with a phone could send a private guess. @param {Party} party */
export function takesGuesses({ on_stage, members }) {
  const plays = (/** @type {PartyMember} */ { number }) =>
    on_stage?.seats.some((seat) => seat.team === null && seat.member === number);
  return Boolean(on_stage?.round) && members.some((member) => member.phone && !plays(member));
}
