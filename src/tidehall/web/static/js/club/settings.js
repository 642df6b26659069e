// The house's name and welcome text, and who may sign up.

import { Choice, inputValue, TextField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { Fetched } from "../components/states.js";
import { toast } from "../components/toast.js";
import { request } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { club } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { useDraft } from "../lib/tab-storage.js";
import { html, useState } from "../lib/ui.js";

/** @type {Record<string, string>} */
const FLAGS = { name: "--house-name", welcome: "--welcome", sign_up: "--sign-up" };

export function HouseSettings() {
  const form = (/** @type {Api["ClubSettings"]} */ loaded) => html`
    <${SettingsForm} loaded=${loaded} />
  `;
  return html`
    <section class="card">
      <h2>${t("Name and welcome")}</h2>
      <${Fetched} from=${useFetched("/club")}>${form}<//>
    </section>
  `;
}

/** @param {{loaded: Api["ClubSettings"]}} props */
function SettingsForm({ loaded }) {
  const [saved, setSaved] = useState(loaded);
  // Only what was changed here is sent, so that an old tab does not undo another owner's work.
  const [draft, setDraft] = useDraft("club settings", "{}");
  /** @type {Partial<Api["ClubSettings"]>} */
  const changes = JSON.parse(draft);
  const shown = { ...saved, ...changes };
  const change = (/** @type {string} */ name) => (/** @type {string} */ value) =>
    setDraft(JSON.stringify({ ...changes, [name]: value }));
  const save = async () => {
    const reply = await request("PATCH", "/club", changes);
    setSaved(reply);
    setDraft("{}");
    club.set(reply);
    toast(t("Saved."));
  };
  /** @param {string} name @param {Children} field */
  const unlessFixed = (name, field) => html`
    <fieldset class="field" disabled=${saved.fixed.includes(name)}>
      ${field}
      ${
        saved.fixed.includes(name) &&
        html`
          <p class="notice fixed-setting">
            ${t("This is set where the server is started, by a flag or in its settings file:")}${" "}
            <code>${FLAGS[name]}</code>
          </p>
        `
      }
    </fieldset>
  `;
  const name = html`
    <${TextField}
      label=${t("The house’s name")}
      required
      maxlength="40"
      value=${shown.name}
      onChange=${change("name")}
    />
  `;
  const welcome = html`
    <label class="field">
      <span class="label">${t("Welcome text")}</span>
      <textarea
        rows="4"
        maxlength="1000"
        value=${shown.welcome}
        onInput=${(/** @type {Event} */ event) => change("welcome")(inputValue(event))}
      ></textarea>
      <span class="hint">
        ${t("On the first page, and where people sign in. Strangers can read it.")}
      </span>
    </label>
  `;
  const signUp = html`
    <${Choice}
      legend=${t("Who can come in")}
      value=${shown.sign_up}
      onChange=${change("sign_up")}
      options=${[
        { value: "open", label: t("Open to all"), icon: "unlocked" },
        { value: "invite", label: t("By invitation"), icon: "locked" },
      ]}
      hint=${
        shown.sign_up === "open"
          ? t("Anyone with the address can look on, and join with a name.")
          : t("Strangers see only the rules and the sign-in page. Today’s members stay.")
      }
    />
  `;
  return html`
    <${Form} label=${t("Save")} onSubmit=${save}>
      ${unlessFixed("name", name)} ${unlessFixed("welcome", welcome)}
      ${unlessFixed("sign_up", signUp)}
      <p class="notice" hidden=${draft === "{}"}>${t("Your changes are not saved yet.")}</p>
    <//>
  `;
}
