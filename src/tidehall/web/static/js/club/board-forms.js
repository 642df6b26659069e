// The forms for a BBS's name and address.

import { ConfirmDialog, Dialog } from "../components/dialog.js";
import { Choice, NameField, TextField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { post, request } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { BoardSetup } from "./board-setup.js";

const MAX_NAME_LENGTH = 40;

/** @typedef {{address: string, alias_field: number | null}} Address */

/** @param {{value: Address, onChange: (value: Address) => void}} props */
const AddressFields = ({ value, onChange }) => html`
  <${TextField}
    label=${t("The IP address from which it calls")}
    required
    maxlength="100"
    autocomplete="off"
    autocapitalize="none"
    spellcheck=${false}
    placeholder="203.0.113.7"
    value=${value.address}
    onChange=${(/** @type {string} */ address) => onChange({ ...value, address })}
  />
  <p class="hint">
    ${t("Whoever connects from there can play as any of its callers.")}${" "}
    ${t("All BBSes in a tunnel share the address 127.0.0.1.")}
  </p>
  <${Choice}
    legend=${t("The RLogin field that holds the alias")}
    value=${value.alias_field ?? 0}
    onChange=${(/** @type {number} */ field) => onChange({ ...value, alias_field: field || null })}
    options=${[
      { value: 0, label: t("Automatic") },
      { value: 1, label: t("Field {number}", { number: 1 }) },
      { value: 2, label: t("Field {number}", { number: 2 }) },
    ]}
  />
`;

/** @param {{rlogin: Api["RloginPort"] | null, onClose: () => void}} props */
export function AddBoard({ rlogin, onClose }) {
  const [name, setName] = useState("");
  const [knownBy, setKnownBy] = useState("secret");
  const [address, setAddress] = useState(
    /** @type {Address} */ ({ address: "", alias_field: null }),
  );
  const [made, setMade] = useState(/** @type {Api["BoardAndSecret"] | null} */ (null));
  if (made) {
    return html`
      <${BoardSetup} made=${made} rlogin=${rlogin} onClose=${onClose} />
    `;
  }
  const add = () =>
    post("/club/boards", { name, ...(knownBy === "address" && address) }).then(setMade);
  return html`
    <${Dialog} title=${t("Add a BBS")} onClose=${onClose}>
      <${Form} label=${t("Add")} onCancel=${onClose} onSubmit=${add}>
        <${NameField}
          label=${t("The name of the BBS")}
          required
          autofocus
          maxlength=${MAX_NAME_LENGTH}
          value=${name}
          onChange=${setName}
        />
        <${Choice}
          legend=${t("How the house knows it")}
          hint=${t("A secret is safer. The address is for a BBS that cannot send one.")}
          value=${knownBy}
          onChange=${setKnownBy}
          options=${[
            { value: "secret", label: t("Secret") },
            { value: "address", label: t("IP address") },
          ]}
        />
        ${
          knownBy === "address" &&
          html`
            <${AddressFields} value=${address} onChange=${setAddress} />
          `
        }
      <//>
    <//>
  `;
}

/** @param {{board: Api["ListedBoard"], onClose: () => void}} props */
export function SetAddress({ board, onClose }) {
  const { name, alias_field, has_secret } = board;
  const [address, setAddress] = useState({ address: board.address ?? "", alias_field });
  return html`
    <${ConfirmDialog}
      title=${t("The address of {name}", { name })}
      label=${t("Save")}
      danger=${has_secret}
      action=${() => request("PUT", `/club/boards/${board.id}/address?stamp=${board.stamp}`, address)}
      onClose=${onClose}
    >
      <${AddressFields} value=${address} onChange=${setAddress} />
      <p hidden=${!has_secret}>
        ${t("Its secret stops working at once, and its calls by RLogin end.")}
      </p>
    <//>
  `;
}

/** @param {{board: Api["ListedBoard"], onClose: () => void}} props */
export function RenameBoard({ board, onClose }) {
  const [name, setName] = useState(board.name);
  return html`
    <${ConfirmDialog}
      title=${t("Rename {name}", { name: board.name })}
      label=${t("Rename")}
      action=${() => request("PATCH", `/club/boards/${board.id}`, { name })}
      onClose=${onClose}
    >
      <${NameField}
        label=${t("New name")}
        required
        autofocus
        maxlength=${MAX_NAME_LENGTH}
        value=${name}
        onChange=${setName}
      />
      <p class="hint" hidden=${!board.door}>
        ${t("If its door runs with --board-name, the next call replaces this name.")}
      </p>
    <//>
  `;
}
