// What a host can do to one member.

import { ConfirmDialog, Dialog, DialogButton } from "../../components/dialog.js";
import { Choice, NameField } from "../../components/fields.js";
import { Form } from "../../components/form.js";
import { Switch } from "../../components/switch.js";
import { t } from "../../lib/i18n.js";
import { html, useRef, useState } from "../../lib/ui.js";
import { hasLeft, MemberTags } from "./member-tags.js";
import { useRequest } from "./request.js";
import { SeatOutcome, SkipDialog, seatOf } from "./skipping.js";

/** @typedef {import("./request.js").HostProps & {member: PartyMember}} MemberProps */

/** @param {import("./request.js").HostProps & {chosen: PartyMember, onClose: () => void}} props */
export function PersonDialog({ party, act, chosen, onClose }) {
  const known = [...party.members, ...party.left].find((each) => each.number === chosen.number);
  const lastSeen = useRef(chosen);
  lastSeen.current = known ?? lastSeen.current;
  const member = lastSeen.current;
  const props = { party, act, member };
  const left = hasLeft(party, member);
  const remove = (/** @type {() => void} */ close) => html`
    <${RemoveDialog} ...${props} onRemoved=${onClose} onClose=${close} />
  `;
  return html`
    <${Dialog} title=${member.name} onClose=${onClose}>
      <div class="host-person">
        <p role="status">
          ${
            known
              ? html`
                  <${MemberTags} party=${party} member=${member} />
                `
              : t("{name} is no longer at the party.", { name: member.name })
          }
        </p>
        <div class="buttons">
          ${
            !left &&
            html`
              <${AwayButton} ...${props} />
            `
          }
          <${DialogButton} dialog=${remove}>${t("Remove")}<//>
        </div>
        <${Rename} ...${props} />
        ${
          !left &&
          html`
            <${Settings} ...${props} />
          `
        }
        <${OtherPhone} member=${member} />
      </div>
    <//>
  `;
}

/** It asks first only if a seat or a reign is at stake. @param {MemberProps} props */
function AwayButton({ party, act, member }) {
  const { send, refusal } = useRequest();
  const [asking, setAsking] = useState(false);
  const toggle = () => act("PUT", `/members/${member.number}/away`, { away: !member.away });
  const atStake = seatOf(party, member) || party.champion?.name === member.name;
  return html`
    <button class="button" onClick=${() => (atStake ? setAsking(true) : send(toggle))}>
      ${member.away ? t("Bring back") : t("Skip")}
    </button>
    ${refusal}
    ${
      asking &&
      html`
        <${SkipDialog}
          party=${party}
          act=${act}
          member=${member}
          onClose=${() => setAsking(false)}
        />
      `
    }
  `;
}

/** @param {MemberProps} props */
function Rename({ act, member }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const name = typed ?? member.name;
  async function rename() {
    await act("PATCH", `/members/${member.number}`, { name });
    setTyped((now) => (now === name ? null : now));
  }
  return html`
    <${Form} inline label=${t("Rename")} onSubmit=${rename}>
      <${NameField} label=${t("Name")} required value=${name} onChange=${setTyped} />
    <//>
  `;
}

/** @param {MemberProps} props */
function Settings({ party, act, member }) {
  const { send, refusal } = useRequest();
  const setting = (/** @type {string} */ key) => (/** @type {unknown} */ value) =>
    send(() => act("PATCH", `/members/${member.number}`, { [key]: value }));
  const teams = html`
    <${Choice}
      legend=${t("Team")}
      options=${party.teams.map((team) => ({ value: team.number, label: team.name }))}
      value=${member.team}
      onChange=${setting("team")}
    />
  `;
  const withPhone = html`
    <${Switch}
      label=${t("Plays at the big screen")}
      hint=${t("Their moves are made on the big screen instead of their phone.")}
      on=${member.at_stage}
      onChange=${setting("at_stage")}
    />
    <${Switch}
      label=${t("Host")}
      hint=${t("Their phone gets these controls. A host who does not want to play can be skipped.")}
      on=${member.host}
      onChange=${setting("host")}
    />
  `;
  return html`
    ${party.teams.length > 0 && teams} ${member.phone && withPhone} ${refusal}
  `;
}

/** @param {{member: PartyMember}} props */
function OtherPhone({ member }) {
  const { name } = member;
  return html`
    <details>
      <summary>
        ${member.phone ? t("Has their phone died?") : t("Have they got a phone now?")}
      </summary>
      <p class="hint">
        ${t("Remove {name}, and let them join on another phone under the same name: they get their score back. The room must be unlocked for that.", { name })}
      </p>
    </details>
  `;
}

/** @param {MemberProps & {onRemoved: () => void, onClose: () => void}} props */
const RemoveDialog = ({ party, act, member, onRemoved, onClose }) => html`
  <${ConfirmDialog}
    title=${t("Remove {name}?", { name: member.name })}
    label=${t("Remove")}
    danger
    action=${() => act("DELETE", `/members/${member.number}`).then(onRemoved)}
    onClose=${onClose}
  >
    <p>
      ${t("{name} leaves the party and its standings. Unless the room is locked they can join again, and under the same name they get their score back.", { name: member.name })}
    </p>
    <${SeatOutcome} party=${party} member=${member} />
  <//>
`;
