import { blockChanges } from "../account/blocks.js";
import { ensureName } from "../account/sign-in.js";
import { useAction } from "../components/action.js";
import { TextField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { IconButton } from "../components/icons.js";
import { Paged } from "../components/paged.js";
import { PlayerLink } from "../components/player-link.js";
import { useAnnounced } from "../lib/announce.js";
import { get, post, remove } from "../lib/api.js";
import { me, now } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { subscribe } from "../lib/stream.js";
import { useDraft } from "../lib/tab-storage.js";
import { when } from "../lib/time.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";
import { PostOptions } from "./post-options.js";

const MAX_LENGTH = 500;
const CLOCK_ERROR_MS = 60_000;

/** @typedef {Api["Post"]} Post */

/** A game's wall or, without a game, the global one. @param {{view?: View, title: string}} props */
export function Wall({ view, title }) {
  const gameId = view?.id;
  const path = gameId ? `/games/${gameId}/wall` : "/wall";
  const topic = gameId ? `wall:${gameId}` : "wall";
  const [revision, setRevision] = useState(0);
  useEffect(() => subscribe(topic, { onEvent: (event) => setRevision(event.revision) }), [topic]);
  const act = useAction();
  const account = me.use();
  const [ownChanges, setOwnChanges] = useState(0);
  const [opened] = useState(now);
  const onChange = () => setOwnChanges(ownChanges + 1);
  const closed = whyClosed(view, account);
  // Kept here and not in the post's row, which newer posts may push off the page.
  const [chosen, setChosen] = useState(/** @type {Post | null} */ (null));
  const version = revision + ownChanges + blockChanges.use();
  /** @param {Post} each */
  const control = (each) =>
    each.name === account?.name
      ? html`
          <${IconButton}
            icon="bin"
            label=${t("Remove my message")}
            onClick=${() => act(() => remove(`/posts/${each.id}`).then(onChange))}
          />
        `
      : html`
          <${IconButton}
            icon="dots"
            label=${t("Report or block {name}", { name: each.name })}
            aria-haspopup="dialog"
            onClick=${() => setChosen(each)}
          />
        `;
  /** @param {Post} each */
  const entry = (each) => html`
    <li key=${each.id}>
      <div>
        <p class="post-heading">
          <${PlayerLink} name=${each.name} />
          <time datetime=${each.at}>${when(each.at)}</time>
        </p>
        <p dir="auto">${each.text}</p>
      </div>
      ${control(each)}
    </li>
  `;
  return html`
    <section class="wall card">
      <h2>${title}</h2>
      ${
        closed
          ? html`
              <p class="hint">${closed}</p>
            `
          : html`
              <${NewPost} path=${path} onPosted=${onChange} />
            `
      }
      <${Paged} path=${path} field="posts" size=${8} version=${version} empty=${null}>
        ${(/** @type {Post[]} */ posts) => html`
          <${Newest} post=${posts[0]} since=${opened} />
          <ul class="posts">
            ${posts.map(entry)}
          </ul>
        `}
      <//>
      ${
        chosen &&
        html`
          <${PostOptions} post=${chosen} onRemoved=${onChange} onClose=${() => setChosen(null)} />
        `
      }
    </section>
  `;
}

/** @param {View | undefined} view @param {Me | null} account */
function whyClosed(view, account) {
  if (account?.muted) return t("An owner of the house has muted you.");
  return view && !view.may_post ? t("Only the players can write here until the game is over.") : "";
}

/** @param {{path: string, onPosted: () => void}} props */
function NewPost({ path, onPosted }) {
  const [text, setText] = useDraft(path);
  const unconfirmed = useRef({ text: "", since: 0 });
  /** A post whose reply was lost may be on the wall all the same. */
  const arrived = async () => {
    if (unconfirmed.current.text !== text) return false;
    /** @type {Post[]} */
    const posts = (await get(path)).posts;
    const since = unconfirmed.current.since - CLOCK_ERROR_MS;
    const words = text.trim().split(/\s+/).join(" ").normalize();
    return posts.some(
      (each) => each.name === me.get()?.name && each.text === words && Date.parse(each.at) >= since,
    );
  };
  const send = async () => {
    await ensureName();
    if (!(await arrived())) {
      unconfirmed.current = { text, since: now() };
      await post(path, { text });
    }
    unconfirmed.current.text = "";
    setText("");
    onPosted();
  };
  return html`
    <${Form} inline label=${t("Send")} onSubmit=${send}>
      <${TextField}
        label=${t("Write a message")}
        hideLabel
        placeholder=${t("Write a message")}
        required
        maxlength=${MAX_LENGTH}
        autocomplete="off"
        value=${text}
        onChange=${setText}
      />
    <//>
  `;
}

/** Announces another person's new post. @param {{post: Post, since: number}} props */
function Newest({ post, since }) {
  const fresh = Date.parse(post.at) >= since && post.name !== me.get()?.name;
  useAnnounced(fresh ? t("{name} writes: {text}", { name: post.name, text: post.text }) : "");
  return null;
}
