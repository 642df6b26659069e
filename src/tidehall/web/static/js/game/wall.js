import { ensureName } from "../account/sign-in.js";
import { useAction } from "../components/action.js";
import { TextField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { IconButton } from "../components/icons.js";
import { Paged } from "../components/paged.js";
import { useAnnounced } from "../lib/announce.js";
import { post, remove } from "../lib/api.js";
import { me, now } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { subscribe } from "../lib/stream.js";
import { useDraft } from "../lib/tab-storage.js";
import { when } from "../lib/time.js";
import { html, useEffect, useState } from "../lib/ui.js";

const MAX_LENGTH = 500;

/** @typedef {Api["Post"]} Post */

/** A game's wall or, without a game, the global one. @param {{gameId?: string, title: string}} props */
export function Wall({ gameId, title }) {
  const path = gameId ? `/games/${gameId}/wall` : "/wall";
  const topic = gameId ? `wall:${gameId}` : "wall";
  const [revision, setRevision] = useState(0);
  useEffect(() => subscribe(topic, { onEvent: (event) => setRevision(event.revision) }), [topic]);
  const act = useAction();
  const account = me.use();
  const [text, setText] = useDraft(path);
  const [ownChanges, setOwnChanges] = useState(0);
  const [opened] = useState(now);
  const send = async () => {
    await ensureName();
    await post(path, { text });
    setText("");
    setOwnChanges(ownChanges + 1);
  };
  /** @param {Post} each */
  const entry = (each) => html`
    <li key=${each.id}>
      <div>
        <p class="post-heading">
          <bdi>${each.name}</bdi>
          <time datetime=${each.at}>${when(each.at)}</time>
        </p>
        <p dir="auto">${each.text}</p>
      </div>
      ${
        each.name === account?.name &&
        html`
          <${IconButton}
            icon="bin"
            label=${t("Remove my post")}
            onClick=${() => act(() => remove(`/posts/${each.id}`).then(() => setOwnChanges(ownChanges + 1)))}
          />
        `
      }
    </li>
  `;
  return html`
    <section class="wall card">
      <h2>${title}</h2>
      <${Form} inline label=${t("Post")} onSubmit=${send}>
        <${TextField}
          label=${t("Write on the wall")}
          hideLabel
          placeholder=${t("Write on the wall")}
          required
          maxlength=${MAX_LENGTH}
          autocomplete="off"
          value=${text}
          onChange=${setText}
        />
      <//>
      <${Paged} path=${path} field="posts" size=${8} version=${revision + ownChanges} empty=${null}>
        ${(/** @type {Post[]} */ posts) => html`
          <${Newest} post=${posts[0]} since=${opened} />
          <ul class="posts">
            ${posts.map(entry)}
          </ul>
        `}
      <//>
    </section>
  `;
}

/** Announces another person's new post. @param {{post: Post, since: number}} props */
function Newest({ post, since }) {
  const fresh = Date.parse(post.at) >= since && post.name !== me.get()?.name;
  useAnnounced(fresh ? t("{name} writes: {text}", { name: post.name, text: post.text }) : "");
  return null;
}
