// The owners' page.

import { LinkSwitch } from "../components/link-switch.js";
import { Failure, FetchFailure } from "../components/states.js";
import { me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { Backups } from "./backups.js";
import { Boards } from "./boards.js";
import { Games } from "./games.js";
import { Invitations } from "./invitations.js";
import { Log } from "./log.js";
import { Members } from "./members.js";
import { Posts } from "./posts.js";
import { Seasons } from "./seasons.js";
import { HouseSettings } from "./settings.js";

/** Each part's cards, in columns. */
const PARTS = {
  house: [[HouseSettings], [Invitations, Backups]],
  members: [[Members]],
  posts: [[Posts]],
  games: [[Games], [Seasons]],
  boards: [[Boards]],
  log: [[Log]],
};

/** @param {{part?: keyof typeof PARTS}} props */
export default function Club({ part = "house" }) {
  useTitle(t("Manage the house"));
  const account = me.use();
  if (!account) {
    return html`
      <${FetchFailure} error=${{ code: "unauthorized" }} />
    `;
  }
  if (!account.owner) {
    return html`
      <${Failure} title=${t("For owners")} message=${t("Only an owner can manage the house.")} />
    `;
  }
  const parts = [
    ["house", t("House")],
    ["members", t("Members")],
    ["posts", t("Chat")],
    ["games", t("Games")],
    ["boards", t("BBSes")],
    ["log", t("Log")],
  ];
  return html`
    <div class="page-heading club-heading">
      <h1>${t("Manage the house")}</h1>
      <${LinkSwitch}
        label=${t("Parts of this page")}
        base="/club"
        current=${part}
        options=${parts}
      />
    </div>
    ${
      account.guest &&
      html`
        <p class="notice">
          ${t("Only this browser knows that you are an owner.")}${" "}
          <a href="/account">${t("Add a password")}</a>
        </p>
      `
    }
    <div class="scores club">
      ${PARTS[part].map(
        (cards) => html`
          <div class="column">
            ${cards.map(
              (Card) => html`
                <${Card} />
              `,
            )}
          </div>
        `,
      )}
    </div>
  `;
}
