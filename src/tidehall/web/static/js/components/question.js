// A question that code can ask in the middle of an action, and await the answer to.

import { signal } from "../lib/signal.js";
import { html } from "../lib/ui.js";
import { ConfirmDialog } from "./dialog.js";

/** @typedef {{title: string, label: string, content: Children}} Question */

const pending = signal(/** @type {(Question & {answer: (yes: boolean) => void}) | null} */ (null));

/** Resolves after a yes. After a no it rejects with an empty message. @param {Question} question */
export async function askFirst(question) {
  const yes = await new Promise((answer) => pending.set({ ...question, answer }));
  pending.set(null);
  if (!yes) throw new Error("");
}

/** Answer no, because the page that asked has gone. */
export const dropQuestion = () => pending.get()?.answer(false);

export function QuestionDialog() {
  const asked = pending.use();
  if (!asked) return null;
  return html`
    <${ConfirmDialog}
      title=${asked.title}
      label=${asked.label}
      danger
      action=${async () => asked.answer(true)}
      onClose=${() => asked.answer(false)}
    >
      ${asked.content}
    <//>
  `;
}
