// Flut! in sentences, for captions and for screen readers.

import { actingSeat, headline, nameOf, resignationInWords } from "../game/players.js";
import { t, tn } from "../lib/i18n.js";
import { allBuckets, contents } from "./position.js";

const amounts = () => [t("one third"), t("two thirds"), t("full")];

/** @param {{filled: number, taken: number}} gain */
export const gains = ({ filled, taken }) =>
  [filled && t("{count} full", { count: filled }), taken && t("{count} taken", { count: taken })]
    .filter(Boolean)
    .join(", ");

/** What filling a bucket at two thirds would do. @param {FlutView} view @param {string} bucket */
export function floodInWords(view, bucket) {
  const flood = view.floods[bucket];
  if (!flood) return "";
  const { owner = 0 } = contents(view, bucket);
  const owners = Object.keys(flood).map((name) => contents(view, name).owner);
  const gain = gains({
    filled: Object.values(flood).filter((level) => level === 3).length,
    taken: owners.filter((each) => each !== undefined && each !== owner).length,
  });
  return view.legal.includes(bucket)
    ? t("{bucket} floods: {gain}.", { bucket, gain })
    : t("{name} could flood from {bucket}: {gain}.", { name: nameOf(view, owner), bucket, gain });
}

/** @param {FlutView} view @param {string} bucket */
export function bucketInWords(view, bucket) {
  const { level, owner } = contents(view, bucket);
  if (owner === undefined) return t("{bucket}, empty.", { bucket });
  const amount = amounts()[level - 1];
  const values = { bucket, amount, name: nameOf(view, owner) };
  return `${t("{bucket}, {amount}, {name}.", values)} ${floodInWords(view, bucket)}`.trim();
}

/** @param {FlutView} view @param {Played} played */
export function moveInWords(view, played) {
  const values = { name: nameOf(view, played.seat), bucket: played.bucket, gain: gains(played) };
  if (!played.bucket) return resignationInWords(view, played.seat);
  if (!played.filled) return t("{name} fills {bucket}.", values);
  const wrapped = view.waves.flat().some((spill) => spill.wraps);
  return wrapped
    ? t("{name} fills {bucket}, and it floods round the edge: {gain}.", values)
    : t("{name} fills {bucket}, and it floods: {gain}.", values);
}

/** Who made a flood, and when. @param {FlutView} view @param {Flood} flood */
export const floodedByInWords = (view, { seat, move }) =>
  t("{name}, move {number}", { name: nameOf(view, seat), number: move });

/** @param {FlutView} view */
export function leadInWords(view) {
  if (!view.lead) {
    const anyFull = view.standings.some((standing) => standing.thirds[2]);
    return anyFull ? t("Tied for the lead.") : t("No bucket is full yet.");
  }
  const name = nameOf(view, view.lead.seat);
  if (view.lead.needs === null) return t("{name} leads, but has no bucket left to fill.", { name });
  const { needs } = view.lead;
  return tn("{name} needs {n} more to win.", "{name} needs {n} more to win.", needs, { name });
}

/** Why the game ended. @param {FlutView} view */
export function endInWords(view) {
  const [winner] = view.winners;
  const full = view.standings[winner].thirds[2];
  if (view.outcome?.reason === "tie") {
    return tn(
      "No moves are left, and they are tied on {n} full bucket.",
      "No moves are left, and they are tied on {n} full buckets.",
      full,
    );
  }
  if (view.outcome?.reason === "last_standing") {
    return view.losers.map((seat) => resignationInWords(view, seat)).join(" ");
  }
  const rivals = view.standings.filter((standing, seat) => seat !== winner && !standing.resigned);
  return tn(
    "{n} full bucket, and nobody else can get more than {reach}.",
    "{n} full buckets, and nobody else can get more than {reach}.",
    full,
    { reach: Math.max(...rivals.map((standing) => standing.reach)) },
  );
}

/** What to say once a move has been shown. @param {FlutView} before @param {FlutView} view */
export function afterMoveInWords(before, view) {
  if (view.over) return `${headline(view)}. ${endInWords(view)}`;
  const out = view.standings.flatMap((standing, seat) =>
    standing.out && !before.standings[seat].out
      ? t("{name} is out.", { name: nameOf(view, seat) })
      : [],
  );
  return [...out, turnInWords(view)].join(" ");
}

/** Why a bucket cannot be filled. @param {FlutView} view @param {string} bucket */
export function refusalInWords(view, bucket) {
  const { level, owner } = contents(view, bucket);
  if (actingSeat(view) === undefined || owner === undefined) return "";
  if (level === 3) return t("{bucket} is full for good.", { bucket });
  return t("{bucket} is {name}’s. Only a flood can take it.", {
    bucket,
    name: nameOf(view, owner),
  });
}

/** Every bucket that is not empty, by its owner and level. @param {FlutView} view */
export function boardInWords(view) {
  const holdings = view.players.flatMap((_, seat) => {
    const byLevel = amounts().flatMap((amount, index) => {
      const held = allBuckets(view).filter((name) => {
        const { level, owner } = contents(view, name);
        return owner === seat && level === index + 1;
      });
      return held.length ? `${amount} (${held.length}): ${held.join(", ")}` : [];
    });
    return byLevel.length ? `${nameOf(view, seat)}, ${byLevel.join("; ")}.` : [];
  });
  const standing = view.over ? endInWords(view) : leadInWords(view);
  return [turnInWords(view), standing, ...holdings].join(" ");
}

/** @param {FlutView} view */
export function turnInWords(view) {
  const double = view.standings[actingSeat(view) ?? -1]?.fillings === 2;
  return `${headline(view)}.${double ? ` ${t("Two moves this turn, after three days away.")}` : ""}`;
}

/** Where a flood went. @param {FlutView} before @param {FlutView} view @param {number} seat */
export function reachInWords(before, view, seat) {
  const reached = [...new Set(view.waves.flat().map((spill) => spill.bucket))];
  const full = reached.filter((name) => contents(view, name).level === 3);
  const taken = reached.filter((name) => (contents(before, name).owner ?? seat) !== seat);
  const rest = reached.filter((name) => !full.includes(name) && !taken.includes(name));
  return [
    full.length && t("Now full: {buckets}.", { buckets: full.join(", ") }),
    taken.length && t("Taken: {buckets}.", { buckets: taken.join(", ") }),
    rest.length && t("A third more: {buckets}.", { buckets: rest.join(", ") }),
  ]
    .filter(Boolean)
    .join(" ");
}
