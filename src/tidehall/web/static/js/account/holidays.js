import { useAction } from "../components/action.js";
import { TextField } from "../components/fields.js";
import { Form } from "../components/form.js";
import { Fetched } from "../components/states.js";
import { post, remove } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { house } from "../lib/house.js";
import { date, t, tn } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";

/** @param {string} day A date without a time, which no zone must shift. */
const formatDay = (day) => date(day, { dateStyle: "medium", timeZone: "UTC" });

export function Holidays() {
  const act = useAction();
  const plan = useFetched("/me/holidays");
  const [days, setDays] = useState({ first: "", last: "" });
  const declare = async () => {
    await post("/me/holidays", days);
    setDays({ first: "", last: "" });
    plan.reload();
  };

  /** @param {Api["Plan"]} reply */
  const content = ({ holidays, today, days_left }) => html`
    <p class="hint">
      ${t("A daily game waits {days} days for you, and holidays do not count.", { days: house.absence_days })}${" "}
      ${tn("You have {n} day left this year.", "You have {n} days left this year.", days_left)}
    </p>
    <ul class="entries">
      ${holidays.map(
        ({ id, first, last }) => html`
          <li key=${id}>
            <span>
              ${t("{first} to {last}", { first: formatDay(first), last: formatDay(last) })}
            </span>
            ${
              last > today &&
              html`
                <button
                  class="button small"
                  onClick=${() => act(() => remove(`/me/holidays/${id}`).then(plan.reload))}
                >
                  ${first > today ? t("Remove") : t("End it today")}
                </button>
              `
            }
          </li>
        `,
      )}
    </ul>
    <${Form} inline label=${t("Add holiday")} onSubmit=${declare}>
      <${TextField}
        label=${t("First day")}
        type="date"
        required
        min=${today}
        value=${days.first}
        onChange=${(/** @type {string} */ first) => setDays({ ...days, first })}
      />
      <${TextField}
        label=${t("Last day")}
        type="date"
        required
        min=${days.first || today}
        value=${days.last}
        onChange=${(/** @type {string} */ last) => setDays({ ...days, last })}
      />
    <//>
  `;
  return html`
    <section class="card">
      <h2>${t("Holidays")}</h2>
      <${Fetched} from=${plan}>${content}<//>
    </section>
  `;
}
