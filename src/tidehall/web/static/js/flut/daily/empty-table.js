// The form with which the first player at a table chooses its game.

import { Stepper } from "../../components/fields.js";
import { Form } from "../../components/form.js";
import { Emblem } from "../../game/emblem.js";
import { MemberField } from "../../game/member-field.js";
import { headline } from "../../game/players.js";
import { completePlayer, defaultName, goToGame } from "../../game/starting.js";
import { ListingField, RatedField } from "../../game/terms-fields.js";
import { t } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { when } from "../../lib/time.js";
import { html, useState } from "../../lib/ui.js";
import { BoardFields, EmptyBoard } from "../board-fields.js";
import { useDailyLength } from "../daily-length.js";
import { tableName } from "../names.js";
import { TableBar } from "./menu.js";

/** @param {{number: number, lastGame: View | null}} props */
export function EmptyTable({ number, lastGame }) {
  useTitle(tableName(number));
  return html`
    <${TableBar} number=${number} />
    <h1>${t("This table is empty. You choose the game.")}</h1>
    ${
      lastGame &&
      html`
        <${LastGame} view=${lastGame} />
      `
    }
    <${TableSetup} number=${number} />
  `;
}

/** Without a number, the game gets the first table that is free. @param {{number?: number}} props */
export function TableSetup({ number }) {
  const [setup, setSetup] = useState({
    width: 4,
    height: 4,
    direction: "normal",
    borders: true,
    seats: 2,
  });
  /** @param {Partial<typeof setup>} changes */
  const change = (changes) => setSetup({ ...setup, ...changes });
  const length = useDailyLength(setup, setup.seats);
  const [terms, setTerms] = useState({ listed: true, rated: true, members: ["", "", "", "", ""] });
  /** @param {Partial<typeof terms>} changes */
  const changeTerms = (changes) => setTerms({ ...terms, ...changes });
  const members = terms.members.slice(0, setup.seats - 1);
  const guests = members.map((member) =>
    completePlayer({ kind: "open", member: terms.listed ? "" : member }, 0),
  );
  const sit = () =>
    goToGame("/games", {
      game: "flut",
      pace: "daily",
      table: number,
      players: [{ kind: "person" }, ...guests],
      by_invitation: !terms.listed,
      rated: terms.rated,
      ...setup,
    });
  /** @param {string} member @param {number} index */
  const guestField = (member, index) => html`
    <div class="member-row">
      <${Emblem} seat=${index + 1} />
      <${MemberField}
        label=${t("{seat}: name", { seat: defaultName(index + 1) })}
        placeholder=${t("Whoever has the link")}
        value=${member}
        others=${members.toSpliced(index, 1)}
        onChange=${(/** @type {string} */ name) => changeTerms({ members: terms.members.with(index, name) })}
      />
    </div>
  `;
  return html`
    <div class="setup">
      <div class="card">
        <${Form} label=${t("Take a seat")} onSubmit=${sit}>
          <${BoardFields} options=${setup} change=${change}>
            <${Stepper}
              label=${t("Players")}
              least=${2}
              most=${6}
              value=${setup.seats}
              onChange=${(/** @type {number} */ seats) => change({ seats })}
            />
          <//>
          <div class="field-row">
            <${RatedField} setup=${terms} change=${changeTerms} />
            <${ListingField} daily setup=${terms} change=${changeTerms} />
          </div>
          ${
            !terms.listed &&
            html`
              <div class="seats">${members.map(guestField)}</div>
            `
          }
          <p class="notice" role="status">
            ${length}${" "} ${t("It starts when the table is full, and until then you may leave.")}
          </p>
        <//>
      </div>
      <${EmptyBoard} options=${setup} />
    </div>
  `;
}

/** @param {{view: View}} props */
const LastGame = ({ view }) => html`
  <div class="last-game card">
    <p>
      <strong>${headline(view)}</strong>
      <span class="hint">
        ${t("The last game here ended {when}.", { when: when(view.changed_at) })}
      </span>
    </p>
    <a class="button small" href="/games/${view.id}">${t("See the result")}</a>
  </div>
`;
