// Playing Flut! by typing moves.

import { MoveBox } from "../game/move-box.js";
import { actingSeat, headline } from "../game/players.js";
import { t } from "../lib/i18n.js";
import { html, useRef } from "../lib/ui.js";
import { allBuckets } from "./position.js";
import { boardInWords, bucketInWords, refusalInWords } from "./words.js";

/** @param {StageProps<FlutScene>} props */
export function TypedMoves({ scene: { view }, busy, move }) {
  const unconfirmed = useRef("");
  const help = t("A bucket such as c3 fills it, c3? asks about it, and ? tells the whole board.");
  /** @param {string} line */
  function onLine(line) {
    const asked = unconfirmed.current;
    unconfirmed.current = "";
    const bucket = line.replace(/[?\s]/g, "") || (line ? "" : asked);
    if (!bucket) return boardInWords(view);
    if (!/^[a-z]\d+$/.test(bucket)) return help;
    if (!allBuckets(view).includes(bucket)) {
      return t("There is no bucket {bucket}. They go from a1 to {last}.", {
        bucket,
        last: allBuckets(view).at(-1) ?? "",
      });
    }
    if (line.includes("?")) return bucketInWords(view, bucket);
    if (actingSeat(view) === undefined) return `${t("Not played.")} ${headline(view)}.`;
    if (!view.legal.includes(bucket)) return refusalInWords(view, bucket);
    // There is one move a day, so confirm it in case of a typing error.
    if (view.pace === "daily" && bucket !== asked) {
      unconfirmed.current = bucket;
      return `${bucketInWords(view, bucket)} ${t("Press Enter again to fill it.")}`;
    }
    move?.({ action: "fill", bucket });
  }
  return html`
    <${MoveBox} seq=${view.seq} busy=${busy} help=${help} example="c3" onLine=${onLine} />
  `;
}
