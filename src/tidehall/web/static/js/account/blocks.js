// Blocking a player, and the list of those who are blocked.

import { useAction } from "../components/action.js";
import { ConfirmDialog } from "../components/dialog.js";
import { nameInPath, PlayerLink } from "../components/player-link.js";
import { Fetched } from "../components/states.js";
import { toast } from "../components/toast.js";
import { remove, request } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { house, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { signal } from "../lib/signal.js";
import { html, useState } from "../lib/ui.js";

/** Counts the blocks made and lifted in this tab, so that what they hide is fetched again. */
export const blockChanges = signal(0);

const whatBlockingDoes = () =>
  t("You get no challenges, games or messages from a player you block. They are not told.");

/** @param {string} name */
export async function block(name) {
  await request("PUT", `/me/blocks/${nameInPath(name)}`);
  blockChanges.set(blockChanges.get() + 1);
  toast(t("{name} is blocked. You can undo that on your account's page.", { name }));
}

/** @param {string} name */
async function unblock(name) {
  await remove(`/me/blocks/${nameInPath(name)}`);
  blockChanges.set(blockChanges.get() + 1);
  toast(t("{name} is no longer blocked.", { name }));
}

const useBlocks = () =>
  useFetched(me.use() && house.public ? "/me/blocks" : null, { version: blockChanges.use() });

/** Block or Unblock. Nothing for oneself, or for a visitor without a name. @param {{name: string}} props */
export function BlockButton({ name }) {
  const act = useAction();
  const [asking, setAsking] = useState(false);
  /** @type {Api["Blocks"] | undefined} */
  const found = useBlocks().data;
  if (!found || name === me.get()?.name) return null;
  const blocked = found.blocks.some((each) => each.name === name);
  return html`
    <button
      type="button"
      class="button"
      onClick=${() => (blocked ? act(() => unblock(name)) : setAsking(true))}
    >
      ${blocked ? t("Unblock") : t("Block")}
    </button>
    ${
      asking &&
      html`
        <${ConfirmDialog}
          title=${t("Block {name}?", { name })}
          label=${t("Block")}
          danger
          action=${() => block(name)}
          onClose=${() => setAsking(false)}
        >
          <p>${whatBlockingDoes()}</p>
          <p>${t("A game that you two are playing goes on.")}</p>
        <//>
      `
    }
  `;
}

export function BlockedPlayers() {
  const act = useAction();
  /** @param {Api["Blocked"]} blocked */
  const row = ({ name }) => html`
    <li key=${name}>
      <span><${PlayerLink} name=${name} /></span>
      <button
        class="button small"
        aria-label=${t("Unblock {name}", { name })}
        onClick=${() => act(() => unblock(name))}
      >
        ${t("Unblock")}
      </button>
    </li>
  `;
  /** @param {Api["Blocks"]} reply */
  const list = ({ blocks }) =>
    blocks.length
      ? html`
          <ul class="entries">
            ${blocks.map(row)}
          </ul>
        `
      : html`
          <p class="hint">
            ${t("You have blocked nobody. You can do that on a player's page, or beside their message.")}
          </p>
        `;
  return html`
    <h3>${t("Blocked players")}</h3>
    <p class="hint">${whatBlockingDoes()}</p>
    <${Fetched} from=${useBlocks()}>${list}<//>
  `;
}
