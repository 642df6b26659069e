// A row of the top ten that says "Player 1" can be given a name at any time.

import { ConfirmDialog, DialogButton } from "../components/dialog.js";
import { NameField } from "../components/fields.js";
import { Icon } from "../components/icons.js";
import { saveNames } from "../game/rename.js";
import { get } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/ui.js";

/** @param {{name: string, win: Api["Win"], onNamed: () => void}} props */
export function NameReign({ name, win, onNamed }) {
  const [typed, setTyped] = useState("");
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  // The button goes once the row has a name, and the focus must not go with it.
  useLayoutEffect(() => {
    const element = root.current;
    return () => element?.contains(document.activeElement) && element.parentElement?.focus();
  }, []);
  const save = async () => {
    await saveNames(await get(`/games/${win.game_id}`), { [win.seat]: typed });
    onNamed();
  };
  /** @param {() => void} close */
  const dialog = (close) => html`
    <${ConfirmDialog}
      title=${t("Who is {name}?", { name })}
      label=${t("Save")}
      action=${save}
      onClose=${close}
    >
      <${NameField} label=${t("Your name")} required value=${typed} onChange=${setTyped} />
    <//>
  `;
  return html`
    <span class="name-reign" ref=${root}>
      <${DialogButton} class="button quiet" title=${t("Take a name")} dialog=${dialog}>
        <${Icon} name="pencil" label=${t("Take a name")} />
      <//>
    </span>
  `;
}
