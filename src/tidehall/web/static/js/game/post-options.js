// What can be done about someone else's post.

import { block } from "../account/blocks.js";
import { ensureName } from "../account/sign-in.js";
import { Dialog } from "../components/dialog.js";
import { TextField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { toast } from "../components/toast.js";
import { post as send } from "../lib/api.js";
import { me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";

const MAX_REASON_LENGTH = 200;

/** @param {{post: Api["Post"], onRemoved: () => void, onClose: () => void}} props */
export function PostOptions({ post, onRemoved, onClose }) {
  const { id, name } = post;
  const [reason, setReason] = useState("");
  /** @param {() => Promise<unknown>} action */
  const thenClose = (action) => () => ensureName().then(action).then(onClose);
  const report = async () => {
    await send(`/posts/${id}/reports`, { reason });
    toast(t("Thank you. The message is reported."));
  };
  const remove = () => send(`/moderation/posts/${id}/remove`).then(onRemoved);
  // The post takes the focus, since in the field it would bring up a phone's keyboard.
  return html`
    <${Dialog} title=${t("Message from {name}", { name })} onClose=${onClose}>
      <div class="post-options">
        <blockquote dir="auto" tabindex="-1" autofocus>${post.text}</blockquote>
        ${
          me.use()?.owner &&
          html`
            <${Form} label=${t("Remove")} danger onSubmit=${thenClose(remove)}>
              <p class="hint">${t("As an owner, you can remove it for everyone.")}</p>
            <//>
          `
        }
        <${Form} label=${t("Report")} onSubmit=${thenClose(report)}>
          <p class="hint">
            ${t("A report goes to those who run the house. The author is not told who made it.")}
          </p>
          <${TextField}
            label=${t("Reason (optional)")}
            hideLabel
            placeholder=${t("Reason")}
            maxlength=${MAX_REASON_LENGTH}
            autocomplete="off"
            value=${reason}
            onChange=${setReason}
          />
        <//>
        <${Form} label=${t("Block")} danger onSubmit=${thenClose(() => block(name))}>
          <p class="hint">${t("No more challenges, games or messages from them.")}</p>
        <//>
      </div>
    <//>
  `;
}
