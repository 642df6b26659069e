// The page that lists the built-in phrases and the visitor's own packs.

import { ConfirmDialog, DialogButton } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { Empty, Fetched } from "../../components/states.js";
import { remove } from "../../lib/api.js";
import { joinWithDots, languageName, t, tn } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { html } from "../../lib/ui.js";
import { choosePhrases, usePhraseSources } from "./choice.js";
import { categoryName, phraseCount, sourceName } from "./words.js";

const NAMED_CATEGORIES = 6;

export default function Packs() {
  useTitle(t("Phrase packs"));
  const available = usePhraseSources();
  /** @param {PhraseSource[]} sources */
  const list = (sources) => html`
    <ul class="entries">
      ${sources.map(
        (source) => html`
          <${Source} key=${source.id} source=${source} onRemove=${available.reload} />
        `,
      )}
    </ul>
  `;
  return html`
    <h1>${t("Phrase packs for CONFLUX")}</h1>
    <${Fetched} from=${available}>
      ${(/** @type {PhraseSources} */ { built_in, packs }) => html`
        <div class="scores">
          <section class="card">
            <h2>${t("Your packs")}</h2>
            ${
              packs.length
                ? list(packs)
                : html`
                    <${Empty}>
                      ${t("This week’s vocabulary, the family’s sayings, the guests at a party: any list makes a pack. Only you can read it.")}
                    <//>
                  `
            }
            <div class="buttons">
              <a class="button primary" href="/puzzles/new">
                <${Icon} name="plus" />
                ${t("Make a pack")}
              </a>
            </div>
          </section>
          <section class="card">
            <h2>${t("Built in")}</h2>
            ${list(built_in)}
            <p class="hint">
              ${t("No phrase comes up twice until you have played all the ones that you chose.")}
            </p>
          </section>
        </div>
      `}
    <//>
  `;
}

/** @param {{source: PhraseSource, onRemove: () => void}} props */
function Source({ source, onRemove }) {
  const { id, categories } = source;
  const name = sourceName(source);
  const named = categories.filter((each) => each.name).map((each) => categoryName(each.name, id));
  const facts = [
    tn("{n} phrase", "{n} phrases", phraseCount(categories)),
    id ? languageName(source.language) : "",
    named.length > NAMED_CATEGORIES
      ? tn("{n} category", "{n} categories", named.length)
      : named.join(", "),
  ];
  const question = (/** @type {() => void} */ close) => html`
    <${ConfirmDialog}
      title=${t("Remove this pack?")}
      label=${t("Remove")}
      danger
      action=${() => remove(`/packs/${id}`).then(onRemove)}
      onClose=${close}
    >
      <p>${t("“{name}” will be gone for good. Games that have begun go on.", { name })}</p>
    <//>
  `;
  return html`
    <li>
      <span>
        <strong><bdi>${name}</bdi></strong>
        <small class="hint">${joinWithDots(...facts.filter(Boolean))}</small>
      </span>
      <div class="buttons">
        <a
          class="button small"
          href="/new/conflux"
          aria-label=${t("Play: {name}", { name })}
          onClick=${() => choosePhrases(source)}
        >
          ${t("Play")}
        </a>
        ${
          id &&
          html`
            <a
              class="icon-button"
              href="/puzzles/${id}"
              aria-label=${t("Edit: {name}", { name })}
              title=${t("Edit: {name}", { name })}
            >
              <${Icon} name="pencil" />
            </a>
            <${DialogButton}
              class="icon-button"
              dialog=${question}
              aria-label=${t("Remove: {name}", { name })}
              title=${t("Remove: {name}", { name })}
            >
              <${Icon} name="bin" />
            <//>
          `
        }
      </div>
    </li>
  `;
}
