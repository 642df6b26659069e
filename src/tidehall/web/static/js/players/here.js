// Who is in the house now.

import { blockChanges } from "../account/blocks.js";
import { Paged } from "../components/paged.js";
import { PlayerLink } from "../components/player-link.js";
import { Empty } from "../components/states.js";
import { useFetched } from "../lib/fetching.js";
import { house, me } from "../lib/house.js";
import { number, t, tn } from "../lib/i18n.js";
import { html, useEffect, useState } from "../lib/ui.js";

// The more people are here, the more of them ask, and the less one arrival matters.
const [POLL_MS, POLL_IN_A_CROWD_MS, CROWD] = [15_000, 60_000, 100];
const [IN_A_PAGE, IN_BRIEF] = [15, 12];

/** @typedef {Api["PlayerHere"]} PlayerHere */

/** How often to ask, and a function to tell it how many are here. */
function usePace() {
  const [total, setTotal] = useState(0);
  return { poll: total < CROWD ? POLL_MS : POLL_IN_A_CROWD_MS, setTotal };
}

/** @param {string} query @returns {{data?: Api["WhoIsHere"], error?: Error}} */
function useHere(query) {
  const { poll, setTotal } = usePace();
  const path = house.public ? `/here?${query}` : null;
  const fetched = useFetched(path, { poll, version: blockChanges.use() });
  useEffect(() => setTotal(fetched.data?.total ?? 0), [fetched.data]);
  return fetched;
}

/** The first few who are here, without the visitor. */
export function useOthersHere() {
  const fetched = useHere(`limit=${IN_BRIEF}`);
  const ownName = me.use()?.name;
  return { ...fetched, others: fetched.data?.players.filter(({ name }) => name !== ownName) ?? [] };
}

/** Says that someone is here or playing. Nothing if they are away, or hide. @param {{name: string}} props */
export function HereDot({ name }) {
  const player = useHere(`name=${encodeURIComponent(name)}`).data?.players[0];
  if (!player) return null;
  return html`
    <span class="here-now">
      <${Dot} playing=${player.playing} />
      ${player.playing ? t("In a game") : t("Here now")}
    </span>
  `;
}

/** @param {{playing: boolean}} props */
const Dot = ({ playing }) => html`
  <span class=${playing ? "here-dot playing" : "here-dot"} />
`;

/** @param {{beside?: (player: PlayerHere) => Children}} props `beside` adds to each row but one's own. */
export function WhoIsHere({ beside }) {
  const ownName = me.use()?.name;
  const { poll, setTotal } = usePace();
  /** @param {PlayerHere} player */
  const row = (player) => html`
    <li key=${player.name}>
      <span class="here-name">
        <${Dot} playing=${player.playing} />
        <${PlayerLink} name=${player.name} />
        ${
          player.playing &&
          html`
            <span class="hint">${t("playing")}</span>
          `
        }
      </span>
      ${player.name !== ownName && beside?.(player)}
    </li>
  `;
  const nobody = html`
    <${Empty}>${t("Nobody is here just now.")}<//>
  `;
  return html`
    <section class="here card">
      <h2>${t("Here now")}</h2>
      <${Paged}
        path="/here"
        field="players"
        size=${IN_A_PAGE}
        poll=${poll}
        version=${blockChanges.use()}
        empty=${nobody}
      >
        ${(
          /** @type {PlayerHere[]} */ players,
          /** @type {number} */ _,
          /** @type {Api["WhoIsHere"]} */ { total },
        ) => html`
          <${Total} total=${total} onShown=${setTotal} />
          <ul class="entries">
            ${players.map(row)}
          </ul>
        `}
      <//>
    </section>
  `;
}

/** @param {{total: number, onShown: (total: number) => void}} props */
function Total({ total, onShown }) {
  useEffect(() => onShown(total), [total]);
  return html`
    <p class="hint">${tn("{n} player is here.", "{n} players are here.", total)}</p>
  `;
}

/** A line of names, or nothing while one is alone. @param {{here: ReturnType<typeof useOthersHere>}} props */
export function HereInBrief({ here: { data, others } }) {
  if (!data || !others.length) return null;
  const more = data.total - data.players.length;
  /** @param {PlayerHere} player */
  const entry = ({ name, playing }) => html`
    <li key=${name} class="here-name" title=${playing ? t("In a game") : undefined}>
      <${Dot} playing=${playing} />
      <${PlayerLink} name=${name} />
    </li>
  `;
  return html`
    <section class="here-brief">
      <h2>${t("Here now")}</h2>
      <ul>
        ${others.map(entry)}
        ${
          more > 0 &&
          html`
            <li><a href="/players">${t("and {count} more", { count: number(more) })}</a></li>
          `
        }
      </ul>
    </section>
  `;
}
