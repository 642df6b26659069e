import { Fetched } from "../components/states.js";
import { startConflux } from "../conflux/starting.js";
import { GameHeading } from "../game/heading.js";
import { Ladder } from "../game/ladder.js";
import { BOT, person, start } from "../game/starting.js";
import { useFetched } from "../lib/fetching.js";
import { house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";

/** @param {{game: GameKind}} props */
export default function LadderPage({ game }) {
  useTitle(t("The ladder"));
  const ladder = useFetched(`/ladder?game=${game}`);
  /** @param {string} level */
  const play = (level) =>
    (game === "conflux" ? startConflux : start)({ game, players: [person(0), { ...BOT, level }] });
  return html`
    <${GameHeading} title=${t("The ladder")} section="ladder" game=${game} />
    <${Fetched} from=${ladder}>
      ${(/** @type {Api["Ladder"]} */ { opponents }) => html`
        <${Ladder} game=${game} opponents=${opponents} play=${play} />
        <p class="hint">
          ${t("A game counts here if you are its only person and all its bots have the same level.")}
          ${game === "flut" && ` ${t("Against several bots it counts once, and you must come first to win.")}`}
          ${game === "flut" && ` ${t("Practice games and games given up early do not count.")}`}
          ${!house.public && ` ${t("Everyone who plays at this screen shares these records.")}`}
        </p>
      `}
    <//>
  `;
}
