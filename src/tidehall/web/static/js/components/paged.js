import { useFetched } from "../lib/fetching.js";
import { t } from "../lib/i18n.js";
import { html, useRef, useState } from "../lib/ui.js";
import { IconButton } from "./icons.js";
import { Fetched } from "./states.js";

/**
 * One page of a list at a time. `field` names the list in the reply, or finds it there.
 * @param {{path: string, field: string | ((reply: any) => any[]), size?: number, poll?: number,
 *   version?: unknown, empty: Children,
 *   children: (rows: any[], offset: number, reply: any) => Children}} props
 */
export function Paged({ path, field, size = 10, poll, version, empty, children }) {
  const [turnedTo, setTurnedTo] = useState({ path, offset: 0 });
  // Another list begins at its first page.
  const wanted = turnedTo.path === path ? turnedTo.offset : 0;
  const setWanted = (/** @type {number} */ offset) => setTurnedTo({ path, offset });
  // One row more than is shown tells whether there is a next page.
  const query = `${path.includes("?") ? "&" : "?"}offset=${wanted}&limit=${size + 1}`;
  const fetched = useFetched(path + query, { poll, version });
  // A page stays until the next has come, so that its buttons keep their place and the focus.
  const shown = useRef({ path, offset: wanted, fetched });
  if (fetched.data || fetched.error || path !== shown.current.path)
    shown.current = { path, offset: wanted, fetched };
  const { offset } = shown.current;
  /** @param {any} reply */
  const page = (reply) => {
    const rows = typeof field === "string" ? reply[field] : field(reply);
    const more = rows.length > size;
    if (!rows.length && !offset) return empty;
    return html`
      ${children(rows.slice(0, size), offset, reply)}
      ${
        (more || offset > 0) &&
        html`
          <div class="pager">
            <${IconButton}
              icon="back"
              label=${t("Previous page")}
              disabled=${!offset}
              data-repeats
              onClick=${() => setWanted(offset - size)}
            />
            <span>${t("Page {number}", { number: offset / size + 1 })}</span>
            <${IconButton}
              icon="forward"
              label=${t("Next page")}
              disabled=${!more}
              data-repeats
              onClick=${() => setWanted(offset + size)}
            />
          </div>
        `
      }
    `;
  };
  return html`
    <${Fetched} from=${shown.current.fetched}>${page}<//>
  `;
}
