// Finding a member: by a part of their name, or in the list of all.

import { NameField } from "../components/fields.js";
import { Paged } from "../components/paged.js";
import { PlayerLink, playerPath } from "../components/player-link.js";
import { Empty, Fetched } from "../components/states.js";
import { useFetched } from "../lib/fetching.js";
import { t, tn } from "../lib/i18n.js";
import { useKeptForBack } from "../lib/kept-for-back.js";
import { navigate } from "../lib/router.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";

const TYPING_PAUSE_MS = 200;
const MOST_FOUND = 10;

/** @typedef {(player: {name: string}) => Children} Beside Adds something to each row. */

/** @param {{beside: Beside}} props */
export function Search({ beside }) {
  const [asked, setAsked] = useKeptForBack("search", "");
  const [typed, setTyped] = useState(asked);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const query = `search=${encodeURIComponent(asked)}&limit=${MOST_FOUND + 1}`;
  const fetched = useFetched(asked ? `/players?${query}` : null);
  // What was found stays until the next reply, so that the page does not jump at each letter.
  const shown = useRef(fetched);
  if (!asked || fetched.data || fetched.error) shown.current = fetched;
  /** @type {Api["FoundPlayer"][] | undefined} */
  const found = shown.current.data?.players;

  /** Enter goes to the first who was found, or else to the name as it is. @param {Event} event */
  const goToFirst = (event) => {
    event.preventDefault();
    const name = (typed.trim() === asked && fetched.data?.players[0]?.name) || typed.trim();
    if (name) navigate(playerPath(name));
  };
  /** @param {Api["FoundPlayers"]} reply */
  const list = ({ players }) => entries(players.slice(0, MOST_FOUND), beside);
  return html`
    <section class="card player-search">
      <h2>${t("Find a player")}</h2>
      <form role="search" onSubmit=${goToFirst}>
        <${NameField}
          label=${t("Find a player")}
          hideLabel
          placeholder=${t("A name, or a part of it")}
          enterkeyhint="go"
          autocapitalize="off"
          value=${typed}
          onChange=${setTyped}
        />
      </form>
      <p class="hint" role="status">${found && countInWords(found.length)}</p>
      ${
        asked &&
        html`
          <${Fetched} from=${shown.current}>${list}<//>
        `
      }
    </section>
  `;
}

/** Everyone who can be played, by name. @param {{beside: Beside}} props */
export function AllPlayers({ beside }) {
  const nobody = html`
    <${Empty}>${t("Nobody has joined yet.")}<//>
  `;
  return html`
    <section class="card all-players">
      <h2>${t("All players")}</h2>
      <${Paged} path="/players" field="players" empty=${nobody}>
        ${(/** @type {Api["FoundPlayer"][]} */ players) => entries(players, beside)}
      <//>
    </section>
  `;
}

/** @param {Api["FoundPlayer"][]} players @param {Beside} beside */
const entries = (players, beside) => html`
  <ul class="entries found-players">
    ${players.map(
      (player) => html`
        <li key=${player.name}>
          <span>
            <${PlayerLink} name=${player.name} />
            ${
              player.bot &&
              html`
                <span class="tag">${t("bot")}</span>
              `
            }
          </span>
          ${beside(player)}
        </li>
      `,
    )}
  </ul>
`;

/** @param {number} found */
function countInWords(found) {
  if (!found) return t("Nobody here has such a name.");
  if (found > MOST_FOUND) return t("There are more. Type more of the name.");
  return tn("{n} player found.", "{n} players found.", found);
}
