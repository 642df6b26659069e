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
  useTitle(t("Computer opponents"));
  const ladder = useFetched(`/ladder?game=${game}`);
  /** @param {string} level */
  const play = (level) =>
    (game === "conflux" ? startConflux : start)({ game, players: [person(0), { ...BOT, level }] });
  return html`
    <${GameHeading} title=${t("Computer opponents")} section="ladder" game=${game} />
    <${Fetched} from=${ladder}>
      ${(/** @type {Api["Ladder"]} */ { opponents }) => html`
        <${Ladder} game=${game} opponents=${opponents} play=${play} />
        <p class="hint">
          ${t("A game counts here if you play alone against the computer, with all opponents at one level.")}
          ${game === "flut" && ` ${t("Against several opponents it counts once, and only first place is a win.")}`}
          ${game === "flut" && ` ${t("Practice games and games given up early do not count.")}`}
          ${!house.public && ` ${t("Everyone who plays at this screen shares these results.")}`}
        </p>
      `}
    <//>
  `;
}
