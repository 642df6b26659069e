import { useAction } from "../components/action.js";
import { Copyable } from "../components/copyable.js";
import { NameField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { post, remove } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { date, t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";

export function Tokens() {
  const act = useAction();
  const { data, reload } = useFetched("/me/tokens");
  const [label, setLabel] = useState("");
  const [made, setMade] = useState({ id: "", token: "" });
  const make = async () => {
    setMade(await post("/me/tokens", { label }));
    setLabel("");
    reload();
  };
  /** @param {Api["ApiToken"]} token */
  const row = (token) => html`
    <li key=${token.id}>
      <span>
        <bdi>${token.label}</bdi>
        <small class="hint">${date(token.created_at)}</small>
      </span>
      <button
        class="button small"
        onClick=${() => act(() => remove(`/me/tokens/${token.id}`).then(reload))}
      >
        ${t("Revoke")}
      </button>
      ${
        token.id === made.id &&
        html`
          <${Copyable} label=${t("Copy it now: it is not shown again.")} text=${made.token} />
        `
      }
    </li>
  `;
  return html`
    <section class="card">
      <h2>${t("API tokens")}</h2>
      <p class="hint">${t("A program with a token can do all that you can.")}</p>
      <ul class="entries">
        ${data?.tokens.map(row)}
      </ul>
      <${Form} inline label=${t("Make a token")} onSubmit=${make}>
        <${NameField} label=${t("What it is for")} required value=${label} onChange=${setLabel} />
      <//>
    </section>
  `;
}
