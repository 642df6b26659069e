// Everyone at the party, for its host.

import { Dialog } from "../../components/dialog.js";
import { NameField, TextField } from "../../components/fields.js";
import { Form } from "../../components/form.js";
import { Icon } from "../../components/icons.js";
import { Empty } from "../../components/states.js";
import { Switch } from "../../components/switch.js";
import { t } from "../../lib/i18n.js";
import { classes, html, useEffect, useRef, useState } from "../../lib/ui.js";
import { InviteButton } from "./invitation.js";
import { hasLeft, MemberTags } from "./member-tags.js";
import { PersonDialog } from "./person.js";
import { useRequest } from "./request.js";

/** @typedef {import("./request.js").HostProps} HostProps */

/** From this many on, the list has a search field and columns. */
const MANY = 10;

/** Without case or accents. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();

/** @param {HostProps & {onClose: () => void}} props */
export function PeopleDialog({ party, act, onClose }) {
  const [chosen, setChosen] = useState(/** @type {PartyMember | null} */ (null));
  const [added, setAdded] = useState(0);
  // Decided once, so that the dialog keeps its shape while people come.
  const [many] = useState(party.members.length + party.left.length >= MANY);
  const { send, refusal } = useRequest();
  const lock = (/** @type {boolean} */ locked) => send(() => act("PATCH", "", { locked }));
  return html`
    <${Dialog} title=${t("People")} onClose=${onClose}>
      <div class=${classes("host-people", many && "many")}>
        <${MemberList} party=${party} added=${added} searchable=${many} onChoose=${setChosen} />
        <div class="host-door">
          <${InviteButton} party=${party} />
          <${AddAtStage} act=${act} onAdded=${setAdded} />
          <${Switch}
            label=${t("Lock the room")}
            hint=${t("Nobody new can join. Those who are in can always come back.")}
            on=${party.locked}
            onChange=${lock}
          />
        </div>
        ${refusal}
      </div>
    <//>
    ${
      chosen &&
      html`
        <${PersonDialog}
          party=${party}
          act=${act}
          chosen=${chosen}
          onClose=${() => setChosen(null)}
        />
      `
    }
  `;
}

/**
 * In the order of arrival, so that no row moves when the turn passes. Those who have left come last.
 * @param {{party: Party, added: number, searchable: boolean, onChoose: (member: PartyMember) => void}} props
 */
function MemberList({ party, added, searchable, onChoose }) {
  const [search, setSearch] = useState("");
  const addedRow = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => void addedRow.current?.scrollIntoView({ block: "nearest" }), [added]);
  const [here, left] = [party.members, party.left].map((members) =>
    members.filter((each) => plain(each.name).includes(plain(search))),
  );
  const row = (/** @type {PartyMember} */ member) => html`
    <li key=${member.number} ref=${member.number === added ? addedRow : undefined}>
      <button aria-haspopup="dialog" onClick=${() => onChoose(member)}>
        <bdi class=${member.away || hasLeft(party, member) ? "away" : ""}>${member.name}</bdi>
        ${" "}
        <${MemberTags} party=${party} member=${member} />
        <${Icon} name="forward" />
      </button>
    </li>
  `;
  return html`
    <p class="hint" tabindex="-1" autofocus>
      ${t("Choose someone to skip, rename or remove.")}${" "}
      ${party.you.member === null && t("For these controls on your phone, join and make yourself a host.")}
    </p>
    ${
      searchable &&
      html`
        <${TextField}
          label=${t("Find a name")}
          placeholder=${t("Find a name")}
          hideLabel
          autocomplete="off"
          value=${search}
          onChange=${setSearch}
        />
      `
    }
    <div class="host-members">
      <ul>
        ${[...here, ...left].map(row)}
      </ul>
      ${
        !here.length &&
        !left.length &&
        html`
          <${Empty}>${search ? t("Nobody here has that name.") : t("Nobody has joined yet.")}<//>
        `
      }
    </div>
  `;
}

/** @param {{act: HostProps["act"], onAdded: (member: number) => void}} props */
function AddAtStage({ act, onAdded }) {
  const [name, setName] = useState("");
  async function add() {
    const { members } = await act("POST", "/members", { name });
    onAdded(members.at(-1).number);
    // The next name may be under way already.
    setName((typed) => (typed === name ? "" : typed));
  }
  return html`
    <${Form} inline label=${t("Add")} onSubmit=${add}>
      <${NameField}
        label=${t("Add someone without a phone")}
        placeholder=${t("Name")}
        required
        value=${name}
        onChange=${setName}
      />
    <//>
  `;
}
