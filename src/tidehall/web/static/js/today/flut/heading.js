import { t } from "../../lib/i18n.js";
import { classes, html, range } from "../../lib/ui.js";

export const GRADES = 5;

/** A missed win from one's own game has no grade. @param {{title: string, grade: number | null, children?: Children}} props */
export const Heading = ({ title, grade, children }) => html`
  <div class="problem-heading">
    <h1>${title}</h1>
    ${
      grade &&
      html`
        <p class="problem-grade">
          <span aria-hidden="true">
            ${range(GRADES).map(
              (step) => html`
                <i class=${classes(step < grade && "reached")} style=${{ "--step": step }} />
              `,
            )}
          </span>
          ${t("Level {grade} of 5", { grade })}
        </p>
      `
    }
    ${children}
  </div>
`;
