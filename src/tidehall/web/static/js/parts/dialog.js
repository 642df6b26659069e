import { t } from "../i18n.js";
import { useAction } from "../requests.js";
import { html, useId, useLayoutEffect, useRef, useState } from "../ui.js";
import { IconButton } from "./icons.js";

/**
 * A modal dialog that is open for as long as it is rendered.
 * @param {{title: string, onClose: () => void, children: Children}} props
 */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, not just removing, is what hands the focus back.
    return () => element?.close();
  }, []);
  return html`
    <dialog ref=${dialog} aria-labelledby=${heading} closedby="any" onClose=${onClose}>
      <h2 id=${heading}>${title}</h2>
      ${children}
      <${IconButton} icon="close" label=${t("Close")} onClick=${onClose} />
    </dialog>
  `;
}

/**
 * A form whose `onSubmit` talks to the house; a refusal is shown beside the button.
 * @param {{label: string, onSubmit: () => Promise<unknown>, onCancel?: () => void,
 *   danger?: boolean, inline?: boolean, children: Children}} props
 */
export function Form({ label, onSubmit, onCancel, danger, inline, children }) {
  const [problem, setProblem] = useState("");
  const act = useAction(setProblem);
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    setProblem("");
    act(onSubmit);
  };
  return html`
    <form class=${inline ? "form inline" : "form"} onSubmit=${submit}>
      ${children}
      ${
        problem &&
        html`
          <p class="problem" role="alert">${problem}</p>
        `
      }
      <div class="buttons">
        ${
          onCancel &&
          html`
            <button type="button" class="button" onClick=${onCancel}>${t("Cancel")}</button>
          `
        }
        <button class="button ${danger ? "danger" : "primary"}">${label}</button>
      </div>
    </form>
  `;
}

/**
 * A form in a dialog, which closes when its action has worked.
 * @param {{title: string, label: string, action: () => Promise<unknown>, onClose: () => void,
 *   danger?: boolean, children: Children}} props
 */
export const Question = ({ title, label, action, onClose, danger, children }) => html`
  <${Dialog} title=${title} onClose=${onClose}>
    <${Form}
      label=${label}
      danger=${danger}
      onCancel=${onClose}
      onSubmit=${() => action().then(onClose)}
    >
      ${children}
    <//>
  <//>
`;

/**
 * A button that opens a dialog. `dialog` is given the function that closes it.
 * @param {{dialog: (close: () => void) => Children, children: Children}} props
 */
export function Opener({ dialog, children, ...rest }) {
  const [open, setOpen] = useState(false);
  return html`
    <button
      type="button"
      class="button"
      aria-haspopup="dialog"
      onClick=${() => setOpen(true)}
      ...${rest}
    >
      ${children}
    </button>
    ${open && dialog(() => setOpen(false))}
  `;
}
