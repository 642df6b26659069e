// Naming the member for whom a seat is kept, with suggestions.

import { NameField } from "../components/fields.js";
import { Refusal } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { me } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useId, useRef, useState } from "../lib/ui.js";

const TYPING_MS = 250;
const SUGGESTED = 5;
const OPPONENTS = "/me/opponents?limit=10&to_challenge=true";

/** @param {string} a @param {string} b */
const sameName = (a, b) => a.localeCompare(b, "en", { sensitivity: "accent" }) === 0;

/**
 * The field and its note, for a row that wraps. An empty name leaves the seat to anyone.
 * @param {{label: string, value: string, others: string[], onChange: (name: string) => void,
 *   required?: boolean, placeholder?: string, unwanted?: string[]}} props
 *   `others` are the members named for the other seats. The `unwanted` are not suggested.
 */
export function MemberField({
  label,
  value,
  others,
  onChange,
  required,
  placeholder,
  unwanted = [],
}) {
  const note = useId();
  const name = tidy(value);
  const own = me.use()?.name;
  const { found, member, unknown, barred } = useMembersLike(name);
  const opponents = namesOf(useFetched(own ? OPPONENTS : null).data?.opponents);
  const taken = [...others.map(tidy), own ?? ""];
  const suggestions = (found.length ? found : opponents)
    .filter((each) => ![...taken, ...unwanted].some((other) => sameName(each, other)))
    .slice(0, SUGGESTED);

  const problem = name && problemWith(member ?? name, { own, taken, unknown, barred });
  // The browser then keeps the form from being sent.
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => input.current?.setCustomValidity(problem), [problem]);
  // The beginning of a name is no mistake until the form is sent.
  const [refused, setRefused] = useState("");
  const wrong = problem && (member || !found.length || refused === name);
  const hint = member
    ? t("The seat will be reserved for {name}.", { name: member })
    : !required &&
      (suggestions.length ? t("Challenge:") : t("Type a member’s name to challenge them."));
  return html`
    <${NameField}
      label=${label}
      hideLabel
      required=${required}
      placeholder=${placeholder ?? label}
      autocapitalize="off"
      aria-describedby=${note}
      aria-invalid=${Boolean(wrong)}
      inputRef=${input}
      value=${value}
      onChange=${onChange}
      onInvalid=${refuse}
    />
    <div class="member-note">
      <span id=${note} class=${wrong ? "problem" : "hint"} aria-live="polite">
        ${wrong ? problem : hint}
      </span>
      ${
        !member &&
        suggestions.map(
          (each) => html`
            <button type="button" class="button small" key=${each} onClick=${() => choose(each)}>
              <bdi>${each}</bdi>
            </button>
          `,
        )
      }
    </div>
  `;

  /** The browser's own message would repeat the note, and cover the suggestions. @param {Event} event */
  function refuse(event) {
    if (!problem) return;
    event.preventDefault();
    setRefused(name);
    input.current?.focus({ preventScroll: true });
    input.current?.scrollIntoView({ block: "center" });
  }

  /** The button is about to go, so the focus must not stay on it. @param {string} chosen */
  function choose(chosen) {
    onChange(chosen);
    // On a phone that would bring up the keyboard for nothing.
    if (!matchMedia("(pointer: coarse)").matches) input.current?.focus();
  }
}

/** @param {string} name */
const tidy = (name) => name.trim().replace(/\s+/g, " ");

/** @param {string} name @param {{own?: string, taken: string[], unknown?: boolean, barred?: boolean}} known */
function problemWith(name, { own, taken, unknown, barred }) {
  if (own && sameName(name, own)) return t("You cannot challenge yourself.");
  if (taken.some((each) => sameName(each, name))) return t("{name} has a seat already.", { name });
  if (barred) return t("{name} cannot be challenged.", { name });
  return unknown ? t("No member is called {name}.", { name }) : "";
}

/** @param {{name: string}[]} [players] */
const namesOf = (players = []) => players.map((each) => each.name);

/**
 * The members that a search finds when the typing pauses, and the one whom the name means.
 * @param {string} name @returns {{found: string[], member?: string, unknown?: boolean, barred?: boolean}}
 */
function useMembersLike(name) {
  const [asked, setAsked] = useState(name);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(name), TYPING_MS);
    return () => clearTimeout(timer);
  }, [name]);
  const query = (/** @type {string} */ key) => new URLSearchParams({ [key]: asked });
  const { data } = useFetched(asked ? `/players?${query("search")}` : null);
  // The last suggestions stay until the next have come, so that the form does not jump.
  const last = useRef(/** @type {string[]} */ ([]));
  if (data || !name) last.current = name ? namesOf(data.players) : [];
  const found = last.current;
  const exact = found.find((each) => sameName(each, name));
  // The house also knows a name by its look-alikes, such as one with another apostrophe.
  const meant = useFetched(data && asked === name && !exact ? `/player?${query("name")}` : null);
  const unknown = meant.error instanceof Refusal && meant.error.code === "not_found";
  return {
    found,
    member: exact ?? meant.data?.name,
    unknown,
    barred: meant.data?.can_play === false,
  };
}
