// The parts that both games' rules pages are made of.

import { html } from "../lib/ui.js";

/** @param {{lessons: {title: string, text: string, picture: Children}[]}} props */
export const RuleCards = ({ lessons }) => html`
  <ol class="lessons">
    ${lessons.map(
      ({ title, text, picture }) => html`
        <li class="card">
          <div class="picture" aria-hidden="true">${picture}</div>
          <h2>${title}</h2>
          <p>${text}</p>
        </li>
      `,
    )}
  </ol>
`;

/** @param {{title: string, points: [string, string][]}} props */
export const FinePrint = ({ title, points }) => html`
  <section class="fine-print">
    <h2>${title}</h2>
    <dl>
      ${points.map(
        ([term, text]) => html`
          <div>
            <dt>${term}</dt>
            <dd>${text}</dd>
          </div>
        `,
      )}
    </dl>
  </section>
`;
