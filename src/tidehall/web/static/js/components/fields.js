import { t } from "../lib/i18n.js";
import { classes, html, useId } from "../lib/ui.js";
import { Icon, IconButton } from "./icons.js";

export const MAX_NAME_LENGTH = 24;

/** @param {Event} event */
export const inputValue = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

/**
 * Radio buttons that look like one switch. Options with a `detail` have two lines, and fill the width.
 * @template T
 * @param {{legend: string, hideLegend?: boolean, hint?: string, value: T,
 *   onChange: (value: T) => void,
 *   options: {value: T, label: string, detail?: string, lang?: string,
 *     icon?: import("./icons.js").IconName}[]}} props
 */
export function Choice({ legend, hideLegend, hint, value, onChange, options }) {
  const name = useId();
  return html`
    <fieldset class="field">
      <legend class=${classes(hideLegend && "visually-hidden")}>${legend}</legend>
      <div class=${classes("choice", options[0]?.detail && "detailed")}>
        ${options.map(
          (option) => html`
            <label title=${option.icon && option.label}>
              <input
                type="radio"
                name=${name}
                value=${option.value}
                checked=${option.value === value}
                onChange=${() => onChange(option.value)}
              />
              ${
                option.icon &&
                html`
                  <${Icon} name=${option.icon} />
                `
              }
              <span lang=${option.lang}>${option.label}</span>
              ${
                option.detail &&
                html`
                  <small>${option.detail}</small>
                `
              }
            </label>
          `,
        )}
      </div>
      ${
        hint &&
        html`
          <p class="hint">${hint}</p>
        `
      }
    </fieldset>
  `;
}

/**
 * @param {{label: string, value: number, least: number, most: number,
 *   onChange: (value: number) => void}} props
 */
export function Stepper({ label, value, least, most, onChange }) {
  /** @param {number} to */
  const step = (to) => ({
    "aria-disabled": to < least || to > most,
    "data-repeats": true,
    onClick: () => onChange(Math.min(most, Math.max(least, to))),
  });
  return html`
    <fieldset class="field">
      <legend>${label}</legend>
      <div class="stepper">
        <${IconButton}
          icon="minus"
          label=${t("{what}: less", { what: label })}
          ...${step(value - 1)}
        />
        <output>${value}</output>
        <${IconButton}
          icon="plus"
          label=${t("{what}: more", { what: label })}
          ...${step(value + 1)}
        />
      </div>
    </fieldset>
  `;
}

/**
 * @param {{label: string, hideLabel?: boolean, value: string, onChange: (value: string) => void,
 *   inputRef?: {current: HTMLInputElement | null}}} props Any further props go to the input.
 */
export const TextField = ({ label, hideLabel, value, onChange, inputRef, ...rest }) => html`
  <label class="field">
    <span class=${hideLabel ? "visually-hidden" : "label"}>${label}</span>
    <input
      type="text"
      ref=${inputRef}
      value=${value}
      onInput=${(/** @type {Event} */ e) => onChange(inputValue(e))}
      ...${rest}
    />
  </label>
`;

/** @param {Parameters<typeof TextField>[0]} props */
export const NameField = (props) => html`
  <${TextField} maxlength=${MAX_NAME_LENGTH} autocomplete="off" spellcheck=${false} ...${props} />
`;
