// What the owners have done, in sentences.

import { Paged } from "../components/paged.js";
import { shownName } from "../components/player-link.js";
import { Empty } from "../components/states.js";
import { dateAndTime, joinWithDots, t, tn } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { callerName } from "./callers.js";
import { rankingsName } from "./seasons.js";

const PAGE_SIZE = 20;
/** @type {Record<string, string>} The actions whose `id` has a page, and where that is. */
const LINKED = { void: "/games", tournament: "/tournaments" };

/** @param {Api["LogEntry"]["details"]} details */
function settingInWords({ name, value }) {
  if (name === "name") return t("Named the house “{name}”", { name: value });
  if (name === "welcome") return t("Changed the welcome text");
  return value === "open" ? t("Opened the house to anyone") : t("Made the house by invitation");
}

/** @param {string | number} deed What was done in someone else's tournament. */
const deedInWords = (deed) =>
  ({
    change: t("Changed a tournament"),
    start: t("Started a tournament"),
    next: t("Began the next round of a tournament"),
    pause: t("Paused a tournament"),
    resume: t("Resumed a tournament"),
    finish: t("Cut a tournament short"),
    cancel: t("Called off a tournament"),
    result: t("Decided a result in a tournament"),
    replay: t("Had a tournament’s game played again"),
    remove: t("Removed a player from a tournament"),
    take_back: t("Took a player back into a tournament"),
  })[deed] ?? t("Changed a tournament");

/** A deleted member's entries have no details. @param {Api["LogEntry"]} entry */
function inWords({ action, member, tournament, details }) {
  const name = member && shownName(member);
  /** @type {Record<typeof action, () => string>} */
  const sentences = {
    rename: () =>
      details.old ? t("Renamed {old} to {new}", details) : t("Renamed {name}", { name }),
    mute: () => t("Muted {name}", { name }),
    unmute: () => t("Unmuted {name}", { name }),
    ban: () => t("Banned {name}", { name }),
    pardon: () => t("Lifted the ban on {name}", { name }),
    promote: () => t("Made {name} an owner", { name }),
    demote: () => t("Removed {name} as an owner", { name }),
    delete: () => t("Deleted an account"),
    reset_password: () => t("Gave {name} a new password", { name }),
    sign_in_link: () => t("Made a sign-in link for {name}", { name }),
    first_owner: () => t("Became the first owner"),
    remove_post: () => t("Removed a message from {name}", { name }),
    dismiss_report: () => t("Kept a reported message from {name}", { name }),
    void: () => t("Voided game {number}", { number: details.game }),
    new_season: () =>
      joinWithDots(
        t("Started season {number}", { number: details.season }),
        rankingsName(details.ledger),
      ),
    settings: () => settingInWords(details),
    invite: () =>
      tn(
        "Made an invitation for {n} person",
        "Made an invitation for {n} people",
        Number(details.uses),
      ),
    revoke_invitation: () => t("Revoked an invitation"),
    tournament: () => joinWithDots(deedInWords(details.deed), tournament ?? String(details.id)),
    add_board: () =>
      details.address
        ? t("Added the BBS {board}, at {address}", details)
        : t("Added the BBS {board}", details),
    board_secret: () => t("Gave the BBS {board} a new secret", details),
    board_address: () => t("Set the address of the BBS {board} to {address}", details),
    rename_board: () => t("Renamed the BBS {old} to {new}", details),
    remove_board: () => t("Removed the BBS {board}", details),
    unlink_caller: () =>
      details.board
        ? t("Unlinked {caller} at {board} from the account {name}", {
            caller: callerName(details.alias, details.user),
            board: details.board,
            name,
          })
        : t("Unlinked {name} from a BBS", { name }),
  };
  return sentences[action]();
}

/** @param {Api["LogEntry"]} entry */
const row = (entry) => html`
  <li key=${entry.id}>
    <span>
      ${
        LINKED[entry.action]
          ? html`
              <a href="${LINKED[entry.action]}/${entry.details.id}">${inWords(entry)}</a>
            `
          : inWords(entry)
      }
      ${
        entry.details.text &&
        html`
          <small><q dir="auto">${entry.details.text}</q></small>
        `
      }
      <small class="hint">
        <bdi>${entry.owner ?? t("A command on the server")}</bdi>
        ${` · ${dateAndTime(entry.at)}`}
      </small>
    </span>
  </li>
`;

export const Log = () => html`
  <section class="card">
    <h2>${t("What the owners have done")}</h2>
    <${Paged}
      path="/club/log"
      field="entries"
      size=${PAGE_SIZE}
      empty=${html`
        <${Empty}>${t("Nothing yet.")}<//>
      `}
    >
      ${(/** @type {Api["LogEntry"][]} */ entries) => html`
        <ul class="entries">
          ${entries.map(row)}
        </ul>
      `}
    <//>
  </section>
`;
