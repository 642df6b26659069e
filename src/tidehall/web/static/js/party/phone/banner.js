// The top of the controller: whose turn it is, and when the member's own comes.

import { Icon } from "../../components/icons.js";
import { winnerIsOut } from "../../game/finale.js";
import { headline, nameOf } from "../../game/players.js";
import { useAnnounced } from "../../lib/announce.js";
import { t } from "../../lib/i18n.js";
import { classes, html, useEffect } from "../../lib/ui.js";
import { BackButton, ownMember, placeOf } from "./place.js";

const BUZZ_MS = [180, 90, 180];

/**
 * What each game's controller gets. `party` is the latest view, and `shown` the one that goes with the scene.
 * @template {Scene} S
 * @typedef {{party: Party, shown: Party, act: import("../connection.js").Act, stage: StageProps<S>}} ControllerProps
 */

/**
 * `seat` is on turn in the scene, and `ready` says that its next move is awaited.
 * @param {ControllerProps<Scene> & {seat?: number, ready: boolean, children?: Children}} props
 */
export function Banner({ party, shown, act, stage: { scene }, seat, ready, children }) {
  const { view } = scene;
  const player = seat === undefined ? undefined : shown.on_stage?.seats[seat];
  const onPhone = seat !== undefined && view.players[seat].yours;
  const atStage = Boolean(ownMember(party)?.at_stage) && player?.member === party.you.member;
  const own = !view.over && (onPhone || atStage || (!ready && player?.member === party.you.member));
  const due = own && ready && !party.paused;
  useEffect(() => {
    // A page that has not been touched yet may not vibrate.
    if (due && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [due]);

  const team = seat !== undefined && player?.team !== null ? nameOf(view, seat) : "";
  const name = team ? player?.name : seat !== undefined && nameOf(view, seat);
  // Sitting out shows at once, since it comes with a button.
  const place = placeOf(party.you.attendance === "away" ? party : shown);

  function title() {
    if (view.over) return winnerIsOut(scene) ? headline(view) : t("Game over");
    if (party.paused) return t("Paused");
    if (own) return ready ? t("Your turn!") : t("Your turn");
    return name ? t("{name}’s turn", { name }) : headline(view);
  }

  function detail() {
    if (view.over) return "";
    if (party.paused) return t("The host has paused the party.");
    if (own && atStage) return t("You make your moves at the big screen.");
    if (own) return team && t("You play for {team}", { team });
    return place.text;
  }

  // The game's own announcements name only the team, and know nothing of the party.
  useAnnounced(
    team && name && ready && !own && !view.over
      ? t("{name} plays for {team}.", { name, team })
      : "",
  );
  useAnnounced(place.next || party.you.attendance === "away" ? place.text : "");
  useAnnounced(due && atStage ? `${title()} ${detail()}` : "");
  return html`
    <div class=${classes("phone-banner", due && "due", party.paused && "paused")}>
      ${
        party.paused
          ? html`
              <${Icon} name="pause" />
            `
          : children
      }
      <div>
        <h1>${title()}</h1>
        <p class=${classes(place.next && !own && !party.paused && "next")}>${detail()}</p>
      </div>
      <${BackButton} party=${party} act=${act} />
    </div>
  `;
}
