// The line to share, and the buttons that hand it on.

import { ShareButtons } from "../components/share.js";
import { html, useRef } from "../lib/ui.js";

/** The children stand beside the buttons. @param {{text: string, primary: boolean, children?: Children}} props */
export function Share({ text, primary, children }) {
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  return html`
    <div class="today-share">
      <${ShareButtons} text=${text} shown=${shown} forSheet=${{ text }} primary=${primary} />
      ${children}
      <p class="today-line" ref=${shown}>${text}</p>
    </div>
  `;
}
