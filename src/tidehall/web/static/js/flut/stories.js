// A game's story in the News, in the same words as the text screen's story_words.py.

import { shownName } from "../components/player-link.js";
import { formatList, t, tn } from "../lib/i18n.js";

const FACTS_TOLD = 2;

/** @param {Api["Story"]} story @param {number[]} seats */
export const namesAt = ({ players }, seats) =>
  formatList(seats.map((seat) => shownName(players[seat])));

/** It always names the winners. @param {Api["Story"]} story */
export function headline(story) {
  const winner = namesAt(story, story.winners);
  const plain = tn("{names} wins", "{names} share the win", story.winners.length, {
    names: winner,
  });
  if (!story.headline) {
    const others = [...story.players.keys()].filter((seat) => !story.winners.includes(seat));
    const duel = others.length === 1 && story.winners.length === 1;
    return duel ? t("{winner} beats {name}", { winner, name: namesAt(story, others) }) : plain;
  }
  const { seat } = story.facts[0];
  const who = { winner, name: namesAt(story, [seat]) };
  return {
    shared: plain,
    hall: t("{winner} wins a place in the Hall of Flut", who),
    streak_ended: t("{winner} ends {name}’s winning streak", who),
    timeout: t("{winner} wins as {name} runs out of time", who),
    resignation: t("{winner} wins as {name} resigns", who),
    comeback: t("{winner} comes from behind to win", who),
    streak: t("{winner} keeps on winning", who),
    close: t("{winner} wins by a single bucket", who),
    flood: story.winners.includes(seat)
      ? t("{winner} rides a great flood to victory", who)
      : t("{winner} wins despite {name}’s great flood", who),
    shutout: t("{winner} wins with a clean sweep", who),
    lead_changes: t("{winner} wins a tug of war", who),
    late_lead: t("{winner} wins with a late surge", who),
    led_throughout: t("{winner} leads all the way to the win", who),
  }[story.headline];
}

/** @param {Api["Story"]} story */
export const sentences = (story) =>
  story.facts
    .slice(0, FACTS_TOLD)
    .map((fact) => sentence(fact, namesAt(story, [fact.seat])))
    .join(" ");

/** @param {Api["Fact"]} fact @param {string} name */
function sentence({ kind, count = null, move = null }, name) {
  const said = { name, count, move };
  return {
    shared: t("It ended level, at {count} each.", said),
    hall: t("{name} enters the Hall of Flut, and the Rankings start again.", said),
    streak_ended: t("{name} had won {count} games in a row.", said),
    timeout: t("The clock ended it for {name} at move {move}.", said),
    resignation: t("{name} gave up at move {move}.", said),
    comeback: t("After move {move}, {name} was still {count} full buckets behind.", said),
    streak: t("{name} has now won {count} games in a row.", said),
    close: t("{name} finished on {count} full buckets, just one ahead.", said),
    flood: t("The biggest flood was {name}’s: {count} full buckets in move {move}.", said),
    shutout: t("{name} had {count} full buckets, and nobody else had any.", said),
    lead_changes: t("The lead changed hands {count} times.", said),
    late_lead: t("Only in move {move} did {name} take the lead for good.", said),
    led_throughout: t(
      "{name} had the first full bucket, in move {move}, and was never caught.",
      said,
    ),
  }[kind];
}
