import { t } from "../lib/i18n.js";
import { html, useId, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { Form } from "./form.js";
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
    // Only `close()` returns the focus to the opener. Removing the element does not.
    return () => element?.close();
  }, []);
  // `closedby="any"` would close it even on a press that `shell/presses.js` has stopped.
  const beganOnBackdrop = useRef(false);
  /** @param {MouseEvent} event */
  const notePress = (event) => {
    beganOnBackdrop.current = isOnBackdrop(event);
  };
  /** @param {MouseEvent} event */
  const dismiss = (event) => beganOnBackdrop.current && isOnBackdrop(event) && onClose();
  /** The event also comes after this dialog has made way for another. @param {Event} event */
  const closed = ({ target }) => /** @type {Element} */ (target).isConnected && onClose();
  return html`
    <dialog
      ref=${dialog}
      aria-labelledby=${heading}
      onClose=${closed}
      onPointerDown=${notePress}
      onClick=${dismiss}
    >
      <h2 id=${heading}>${title}</h2>
      ${children}
      <${IconButton} icon="close" label=${t("Close")} onClick=${onClose} />
    </dialog>
  `;
}

/** The backdrop's events go to the dialog itself. @param {MouseEvent} event */
function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }) {
  const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  return (
    target === currentTarget && (x < box.left || x > box.right || y < box.top || y > box.bottom)
  );
}

/**
 * A form in a dialog, which closes when its action has worked.
 * @param {{title: string, label: string, action: () => Promise<unknown>, onClose: () => void,
 *   danger?: boolean, children: Children}} props
 */
export const ConfirmDialog = ({ title, label, action, onClose, danger, children }) => html`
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
export function DialogButton({ dialog, children, ...rest }) {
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
