// The director removes a player, or takes them back.

import { askFirst } from "../../components/question.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/ui.js";
import { nameInText } from "./words.js";

/** @import { Send } from "./types.d.ts" */

/** @param {Send} send @param {Api["KeptOut"]} player */
export async function removePlayer(send, { name, number }) {
  await askFirst({
    title: t("Remove {name}?", { name: nameInText(name) }),
    label: t("Remove"),
    // It must stay true if a round is paired while the question is open.
    content: html`
      <p>
        ${t("They lose any unfinished game in this tournament, and cannot join again unless you take them back. Their results stay.")}
      </p>
    `,
  });
  await send("PATCH", `/players/${number}`, { removed: true });
}

/** @param {Send} send @param {Api["KeptOut"]} player */
export const takePlayerBack = (send, { number }) =>
  send("PATCH", `/players/${number}`, { removed: false });
