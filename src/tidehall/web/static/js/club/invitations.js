import { useAction } from "../components/action.js";
import { Dialog } from "../components/dialog.js";
import { Choice } from "../components/fields.js";
import { Form } from "../components/form.js";
import { HandedLink } from "../components/handed-link.js";
import { askFirst } from "../components/question.js";
import { post, remove } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { club, me } from "../lib/house.js";
import { joinWithDots, number, t, tn } from "../lib/i18n.js";
import { when } from "../lib/time.js";
import { classes, html, useState } from "../lib/ui.js";

const POLL_MS = 10_000;
const USES = [1, 5, 15, 40, 200];
const DAYS = [1, 7, 30, 365];

/** @typedef {Api["InvitationLink"]} Invitation */

/** @param {Invitation} invitation */
function inWords({ state, used, uses, expires_at }) {
  const count = t("{used} of {uses} used", { used: number(used), uses: number(uses) });
  if (state === "used_up") return count;
  const end = state === "open" ? t("until {time}", { time: when(expires_at) }) : t("expired");
  return joinWithDots(count, end);
}

/** @param {Invitation} invitation */
async function revoke({ id }) {
  const content = html`
    <p>${t("Its link stops working. Those who have used it stay members.")}</p>
  `;
  await askFirst({ title: t("Revoke this invitation?"), label: t("Revoke"), content });
  await remove(`/invitations/${id}`);
}

export function Invitations() {
  const act = useAction();
  const { data, reload } = useFetched("/invitations", { poll: POLL_MS });
  const [uses, setUses] = useState(1);
  const [days, setDays] = useState(7);
  const [shown, setShown] = useState(/** @type {Invitation | null} */ (null));
  const invite = async () => {
    setShown(await post("/invitations", { uses, days }));
    reload();
  };
  /** @param {Invitation} each */
  const row = (each) => html`
    <li key=${each.id} class=${classes(each.state !== "open" && "ended")}>
      <span>
        <code>${each.code}</code>
        <small class="hint">${inWords(each)}</small>
      </span>
      ${
        each.state === "open" &&
        html`
          <span class="buttons">
            <button class="button small" aria-haspopup="dialog" onClick=${() => setShown(each)}>
              ${t("Show")}
            </button>
            <button class="button small" onClick=${() => act(() => revoke(each).then(reload))}>
              ${t("Revoke")}
            </button>
          </span>
        `
      }
    </li>
  `;
  const latest = data?.invitations.find((/** @type {Invitation} */ { id }) => id === shown?.id);
  return html`
    <section class="card">
      <h2>${t("Invitations")}</h2>
      <${Form} label=${t("Make an invitation")} onSubmit=${invite}>
        <${Choice}
          legend=${t("For how many people")}
          value=${uses}
          onChange=${setUses}
          options=${USES.map((value) => ({ value, label: number(value) }))}
        />
        <${Choice}
          legend=${t("For how long")}
          value=${days}
          onChange=${setDays}
          options=${DAYS.map((value) => ({
            value,
            label: value === 365 ? t("A year") : tn("{n} day", "{n} days", value),
          }))}
        />
      <//>
      <ul class="entries">
        ${data?.invitations.map(row)}
      </ul>
      ${
        shown &&
        html`
          <${Dialog} title=${t("An invitation")} onClose=${() => setShown(null)}>
            <${HandedLink}
              url=${shown.url}
              picture="/invitations/${shown.id}/code.svg"
              invitation=${t("{name} invites you to join {house} and play CONFLUX and Flut!", { name: me.get()?.name ?? "", house: club.get().name })}
            >
              <code>${shown.code}</code>
              <br />
              ${inWords(latest ?? shown)}
            <//>
          <//>
        `
      }
    </section>
  `;
}
