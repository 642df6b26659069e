// What an owner can do about one member.

import { useAction } from "../components/action.js";
import { ConfirmDialog, Dialog } from "../components/dialog.js";
import { NameField } from "../components/fields.js";
import { HandedLink } from "../components/handed-link.js";
import { playerPath } from "../components/player-link.js";
import { toast } from "../components/toast.js";
import { post, remove, request } from "../lib/api.js";
import { accountChanged, club, me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { when } from "../lib/time.js";
import { classes, html, useState } from "../lib/ui.js";
import { CallerRow, callerName, UnlinkDialog } from "./callers.js";

/** @typedef {Pick<Api["ClubMember"], "number" | "name">} Named */
/**
 * @typedef {{label: string, hint: string, run: () => Promise<unknown>, question?: string,
 *   harsh?: boolean}} Step
 */

/** @param {Named} member @param {object} changes */
export const changeMember = (member, changes) =>
  request("PATCH", `/members/${member.number}`, changes);

/**
 * The steps that apply to this member. One with a `question` is asked about first.
 * @param {Api["ClubMember"]} member @returns {Step[]}
 */
function steps(member) {
  const { name, standing, owner } = member;
  const own = name === me.get()?.name;
  /** @param {object} changes @param {string} done */
  const changing = (changes, done) => async () => {
    await changeMember(member, changes);
    toast(done);
    if (own) await accountChanged();
  };
  const mute = {
    label: t("Mute"),
    hint: t("They can play, but not chat."),
    run: changing({ standing: "muted" }, t("{name} is muted.", { name })),
  };
  const pardon = {
    label: standing === "muted" ? t("Unmute") : t("Lift the ban"),
    hint: standing === "muted" ? t("They can chat again.") : t("They can come in again."),
    run: changing({ standing: "good" }, t("{name} can play and chat again.", { name })),
  };
  const promote = {
    label: t("Make an owner"),
    hint: t("They can then do all that you can, also to you."),
    question: t("Make {name} an owner?", { name }),
    run: changing({ owner: true }, t("{name} is an owner.", { name })),
  };
  const demote = {
    label: own ? t("Step down") : t("Remove as owner"),
    hint: t("The account stays, as an ordinary member’s."),
    question: own ? t("Step down as an owner?") : t("Remove {name} as an owner?", { name }),
    run: changing({ owner: false }, t("{name} is no longer an owner.", { name })),
  };
  const ban = {
    label: t("Ban"),
    harsh: true,
    hint: t("They are shut out, and resign their unfinished games."),
    question: t("Ban {name}?", { name }),
    run: changing({ standing: "banned" }, t("{name} is banned.", { name })),
  };
  const erase = {
    label: t("Delete"),
    harsh: true,
    hint: [
      t("The account and its messages are erased for good. Opponents keep their games."),
      ...(member.callers.length ? [t("Their next call from a BBS gets a new account.")] : []),
    ].join(" "),
    question: t("Delete {name}?", { name }),
    run: () =>
      remove(`/members/${member.number}`).then(() => toast(t("{name} is deleted.", { name }))),
  };
  const canOwn = !(member.bot || standing === "banned");
  return [
    ...(standing === "good" ? (own ? [] : [mute]) : [pardon]),
    ...(owner ? [demote] : canOwn ? [promote] : []),
    ...(owner || standing === "banned" ? [] : [ban]),
    ...(owner || member.home ? [] : [erase]),
  ];
}

/** @param {{label: string, hint: string, harsh?: boolean, onClick: () => void}} props */
export const StepButton = ({ label, hint, harsh, onClick }) => html`
  <button type="button" class=${classes("button", harsh && "harsh")} onClick=${onClick}>
    ${label}
    <small class="hint">${hint}</small>
  </button>
`;

/** @param {{callers: Api["ListedCaller"][], onUnlink: (caller: Api["ListedCaller"]) => void}} props */
const CallsFrom = ({ callers, onUnlink }) => html`
  <h3>${t("Calls from")}</h3>
  <ul class="entries">
    ${callers.map(
      (caller) => html`
        <${CallerRow}
          caller=${caller}
          title=${caller.board}
          detail=${callerName(caller.alias, caller.user_number)}
          onUnlink=${() => onUnlink(caller)}
        />
      `,
    )}
  </ul>
`;

/** @param {{member: Api["ClubMember"], onClose: () => void}} props */
export function MemberDialog({ member, onClose }) {
  const [problem, setProblem] = useState("");
  const act = useAction(setProblem);
  const [asked, setAsked] = useState(/** @type {Step | null} */ (null));
  const [renaming, setRenaming] = useState(false);
  const [link, setLink] = useState(/** @type {Api["SignInLink"] | null} */ (null));
  const [unlinking, setUnlinking] = useState(/** @type {Api["ListedCaller"] | null} */ (null));
  const { name } = member;
  if (unlinking) {
    return html`
      <${UnlinkDialog} caller=${unlinking} onUnlinked=${onClose} onClose=${onClose} />
    `;
  }
  if (renaming) {
    return html`
      <${Rename} member=${member} onClose=${onClose} />
    `;
  }
  if (asked) {
    return html`
      <${ConfirmDialog}
        title=${asked.question}
        label=${asked.label}
        danger
        action=${asked.run}
        onClose=${onClose}
      >
        <p>${asked.hint}</p>
      <//>
    `;
  }
  if (link) {
    return html`
      <${Dialog} key="link" title=${t("A sign-in link for {name}", { name })} onClose=${onClose}>
        <${HandedLink}
          url=${link.url}
          picture="/links/${link.secret}/code.svg"
          invitation=${t("{owner} sends you a link to sign in to {house} as {name}. It works once.", { owner: me.get()?.name ?? "", house: club.get().name, name })}
        >
          ${t("Whoever opens it is signed in as {name}. It works once, until {time}.", { name, time: when(link.expires_at) })}
        <//>
      <//>
    `;
  }
  /** @param {string} label @param {string} hint @param {() => void} onClick */
  const button = (label, hint, onClick, harsh = false) => html`
    <${StepButton} label=${label} hint=${hint} harsh=${harsh} onClick=${onClick} />
  `;
  const makeLink = () => act(() => post(`/members/${member.number}/sign-in-link`).then(setLink));
  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      <div class="member-steps">
        ${
          member.standing !== "banned" &&
          button(t("Sign-in link"), t("For a forgotten password or a new phone."), makeLink)
        }
        ${button(t("Rename"), t("Their games and scores follow."), () => setRenaming(true))}
        ${steps(member).map((step) =>
          button(
            step.label,
            step.hint,
            () => (step.question ? setAsked(step) : act(() => step.run().then(onClose))),
            step.harsh,
          ),
        )}
        <p class="problem" role="alert" hidden=${!problem}>${problem}</p>
        ${
          member.callers.length > 0 &&
          html`
            <${CallsFrom} callers=${member.callers} onUnlink=${setUnlinking} />
          `
        }
        <p><a href=${playerPath(name)}>${t("The player’s page")}</a></p>
      </div>
    <//>
  `;
}

/** @param {{member: Named, onClose: () => void}} props */
function Rename({ member, onClose }) {
  const [name, setName] = useState(member.name);
  const rename = async () => {
    const own = member.name === me.get()?.name;
    await changeMember(member, { name });
    if (own) await accountChanged();
  };
  return html`
    <${ConfirmDialog}
      title=${t("Rename {name}", { name: member.name })}
      label=${t("Rename")}
      action=${rename}
      onClose=${onClose}
    >
      <${NameField} label=${t("New name")} required autofocus value=${name} onChange=${setName} />
      <p class="hint">${t("They sign in with the new name from now on, so tell them.")}</p>
    <//>
  `;
}
