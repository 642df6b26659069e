// What an owner can do about one BBS.

import { ConfirmDialog, Dialog } from "../components/dialog.js";
import { Form } from "../components/form.js";
import { toast } from "../components/toast.js";
import { post, remove } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { RenameBoard, SetAddress } from "./board-forms.js";
import { BoardSetup } from "./board-setup.js";
import { CallersDialog } from "./callers.js";
import { StepButton } from "./member.js";

/**
 * @typedef {{board: Api["ListedBoard"], rlogin: Api["RloginPort"] | null, onClose: () => void}} Props
 */

/** @param {Api["ListedBoard"]} board */
function secretStep({ name, has_secret, address }) {
  if (has_secret) {
    return {
      label: t("Replace the secret"),
      question: t("Replace the secret of {name}?", { name }),
      hint: t("The old one stops working at once, and its calls by RLogin end."),
    };
  }
  return {
    label: t("Make a secret"),
    question: t("Make a secret for {name}?", { name }),
    hint: address
      ? t("Its address stops working at once, and its calls by RLogin end.")
      : t("It can then send callers by RLogin too."),
  };
}

/** @param {Props} props */
export function BoardDialog(props) {
  const { board, onClose } = props;
  const [step, setStep] = useState(/** @type {{dialog: unknown} | null} */ (null));
  if (step) {
    return html`
      <${step.dialog} ...${props} />
    `;
  }
  const steps = [
    {
      label: t("Callers"),
      hint: t("See who calls, or unlink an alias or user number that has gone to someone new."),
      dialog: CallersDialog,
    },
    {
      label: t("Rename"),
      hint: t("It keeps its callers and its points in the league."),
      dialog: RenameBoard,
    },
    { ...secretStep(board), dialog: NewSecret },
    {
      label: board.address ? t("Change the address") : t("Use an address"),
      hint: t("For a BBS that cannot send a secret."),
      dialog: SetAddress,
    },
    {
      label: t("Remove"),
      hint: t("Its callers keep their accounts and games."),
      dialog: RemoveBoard,
      harsh: true,
    },
  ];
  return html`
    <${Dialog} title=${board.name} onClose=${onClose}>
      <div class="member-steps">
        ${steps.map(
          (each) => html`
            <${StepButton} ...${each} onClick=${() => setStep(each)} />
          `,
        )}
      </div>
    <//>
  `;
}

/** @param {Props} props */
function NewSecret({ board, rlogin, onClose }) {
  const [made, setMade] = useState(/** @type {Api["BoardAndSecret"] | null} */ (null));
  if (made) {
    return html`
      <${BoardSetup} made=${made} rlogin=${rlogin} onClose=${onClose} />
    `;
  }
  const { label, question, hint } = secretStep(board);
  const make = () => post(`/club/boards/${board.id}/secret?stamp=${board.stamp}`).then(setMade);
  return html`
    <${Dialog} title=${question} onClose=${onClose}>
      <${Form}
        label=${label}
        danger=${board.has_secret || Boolean(board.address)}
        onCancel=${onClose}
        onSubmit=${make}
      >
        <p>${hint}</p>
      <//>
    <//>
  `;
}

/** @param {Props} props */
function RemoveBoard({ board, onClose }) {
  const { name } = board;
  const removeIt = async () => {
    await remove(`/club/boards/${board.id}?stamp=${board.stamp}`);
    toast(t("{name} is removed.", { name }));
  };
  const consequences = [
    t("Its callers keep their accounts and games."),
    (board.has_secret || board.address) &&
      t("Its calls by RLogin end. Adding the name again brings its callers back."),
    board.door &&
      t(
        "A door cannot be locked out: the BBS reappears at its next call, unless its sysop takes the door off the menu.",
      ),
  ];
  return html`
    <${ConfirmDialog}
      title=${t("Remove {name}?", { name })}
      label=${t("Remove")}
      danger
      action=${removeIt}
      onClose=${onClose}
    >
      ${consequences.filter(Boolean).map(
        (sentence) => html`
          <p>${sentence}</p>
        `,
      )}
    <//>
  `;
}
