// Telling a member of what the host has done to them.

import { toast } from "../../components/toast.js";
import { announce } from "../../lib/announce.js";
import { t } from "../../lib/i18n.js";
import { useEffect, useRef } from "../../lib/ui.js";
import { ownMember, ownSeat, ownTeam } from "./place.js";

/** @param {Party | undefined} party */
export function useNewsOfYou(party) {
  const last = useRef(party);
  useEffect(() => {
    const news = last.current && party && newsBetween(last.current, party);
    if (news) toast(news);
    if (party && last.current?.status === "playing" && last.current.paused !== party.paused)
      announce(party.paused ? t("The host has paused the party.") : t("The game goes on."));
    last.current = party;
  }, [party]);
}

/** @param {Party} before @param {Party} after */
function newsBetween(before, after) {
  const [was, is] = [ownMember(before), ownMember(after)];
  if (!is || after.status === "over") return "";
  // Before the first game, the waiting screen says so.
  if (!was) return after.on_stage ? t("You’re in, {name}!", { name: is.name }) : "";
  if (was.name !== is.name)
    return t("The host has changed your name to {name}.", { name: is.name });
  if (was.at_stage !== is.at_stage)
    return is.at_stage
      ? t("You make your moves at the big screen.")
      : t("You make your moves on this phone again.");
  if (was.host !== is.host)
    return is.host ? t("You have the host’s controls.") : t("You are no longer a host.");
  const team = ownTeam(after)?.name;
  if (team && was.team !== is.team) return t("You are in {team}.", { team });
  const seated = ownSeat(before) < 0 && ownSeat(after) >= 0;
  if (seated && !team && before.game_id === after.game_id)
    return t("A seat has come free, and you take over the game!");
  return "";
}
