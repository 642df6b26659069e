import { TextField } from "../components/fields.js";
import { html, useEffect, useState } from "../lib/ui.js";

const PAUSE_MS = 250;

/**
 * A field that reports its text once the typing pauses.
 * @param {{label: string, onSearch: (query: string) => void}} props
 */
export function Search({ label, onSearch }) {
  const [search, setSearch] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => onSearch(String(new URLSearchParams({ search }))), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [search]);
  return html`
    <${TextField}
      label=${label}
      hideLabel
      placeholder=${label}
      maxlength="200"
      autocomplete="off"
      inputmode="search"
      value=${search}
      onChange=${setSearch}
    />
  `;
}

export const NO_SEARCH = "search=";
