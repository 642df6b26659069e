// Reported posts, and the latest from every wall.

import { useAction } from "../components/action.js";
import { Paged } from "../components/paged.js";
import { PlayerLink } from "../components/player-link.js";
import { askFirst } from "../components/question.js";
import { Empty } from "../components/states.js";
import { toast } from "../components/toast.js";
import { remove, post as send } from "../lib/api.js";
import { me, refreshMe } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { when } from "../lib/time.js";
import { html, useState } from "../lib/ui.js";
import { changeMember } from "./member.js";

const POLL_MS = 15_000;

/** @param {{post: Api["Post"]}} props */
const Written = ({ post }) => html`
  <div>
    <p class="hint">
      <${PlayerLink} name=${post.name} />
      ${` · ${when(post.at)} · `}
      <a href=${post.game_id ? `/games/${post.game_id}` : "/tables"}>
        ${post.game_id ? t("A game’s chat") : t("The main chat")}
      </a>
    </p>
    <p dir="auto">${post.text}</p>
  </div>
`;

export function Posts() {
  const act = useAction();
  const [version, setVersion] = useState(0);
  /** Also after a failure, since another owner may have been quicker. */
  const refresh = () => {
    setVersion((last) => last + 1);
    return refreshMe();
  };
  /** @param {string} label @param {() => Promise<unknown>} action */
  const button = (label, action) => html`
    <button class="button small" onClick=${() => act(() => action().finally(refresh))}>
      ${label}
    </button>
  `;
  /** @param {Api["Post"]} post */
  const removeButton = (post) =>
    button(t("Remove"), async () => {
      const content = html`
        <p dir="auto">${post.text}</p>
      `;
      await askFirst({ title: t("Remove this message?"), label: t("Remove"), content });
      await send(`/moderation/posts/${post.id}/remove`);
    });
  /** @param {Api["ReportedPost"]} report */
  const reported = ({ post, author, reporters }) => {
    const { name } = post;
    const mute = async () => {
      await changeMember({ number: author, name }, { standing: "muted" });
      toast(t("{name} is muted.", { name }));
    };
    return html`
      <li key=${post.id} class="reported">
        <${Written} post=${post} />
        <ul class="hint">
          ${reporters.map(
            (each) => html`
              <li>
                ${each.name ? t("Reported by {name}", { name: each.name }) : t("Reported")}
                ${each.reason && ": "}
                <bdi>${each.reason}</bdi>
              </li>
            `,
          )}
        </ul>
        <div class="buttons">
          ${removeButton(post)}
          ${name !== me.get()?.name && button(t("Mute {name}", { name }), mute)}
          ${button(t("Keep the message"), () => remove(`/reports/${post.id}`))}
        </div>
      </li>
    `;
  };
  /** @param {Api["ListedPost"]} post */
  const latest = (post) => html`
    <li key=${post.id}>
      <${Written} post=${post} />
      ${removeButton(post)}
    </li>
  `;
  /** @param {string} path @param {string} field @param {string} none @param {(row: any) => Children} row */
  const list = (path, field, none, row) => html`
    <${Paged}
      path=${path}
      field=${field}
      poll=${POLL_MS}
      version=${version}
      empty=${html`
        <${Empty}>${none}<//>
      `}
    >
      ${(/** @type {unknown[]} */ rows) => html`
        <ul class="entries">
          ${rows.map(row)}
        </ul>
      `}
    <//>
  `;
  return html`
    <section class="card">
      <h2>${t("Reported messages")}</h2>
      ${list("/reports", "reports", t("Nothing is reported."), reported)}
    </section>
    <section class="card">
      <h2>${t("The latest messages")}</h2>
      ${list("/moderation/posts", "posts", t("Nobody has written anything yet."), latest)}
    </section>
  `;
}
