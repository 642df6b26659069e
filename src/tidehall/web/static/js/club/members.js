import { Icon } from "../components/icons.js";
import { Paged } from "../components/paged.js";
import { Empty } from "../components/states.js";
import { date, joinWithDots, t, tn } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { MemberDialog } from "./member.js";
import { NO_SEARCH, Search } from "./search.js";

const PAGE_SIZE = 20;

/** @param {Api["ClubMember"]} member */
function tags({ owner, standing, bot, unclear }) {
  return [
    owner && t("Owner"),
    standing === "muted" && t("Muted"),
    standing === "banned" && t("Banned"),
    bot && t("Program"),
    unclear && t("Unclear name"),
  ].filter(Boolean);
}

/** @param {Api["ClubMember"]} member */
function facts({ guest, bot, has_mail, joined_at, callers }) {
  const since = t("since {date}", { date: date(joined_at) });
  if (bot) return since;
  return joinWithDots(
    since,
    guest ? t("no password") : t("password"),
    ...(has_mail ? [t("e-mail")] : []),
    ...new Set(callers.map(({ board }) => board)),
  );
}

export function Members() {
  const [query, setQuery] = useState(NO_SEARCH);
  const [version, setVersion] = useState(0);
  const [chosen, setChosen] = useState(/** @type {Api["ClubMember"] | null} */ (null));
  /** @param {Api["ClubMember"]} member */
  const row = (member) => html`
    <li key=${member.number}>
      <button class="member" aria-haspopup="dialog" onClick=${() => setChosen(member)}>
        <span>
          <bdi>${member.name}</bdi>
          ${tags(member).map(
            (tag) => html`
              <span class="tag">${tag}</span>
            `,
          )}
          <small class="hint">${facts(member)}</small>
        </span>
        <${Icon} name="forward" />
      </button>
    </li>
  `;
  /** @param {Api["ClubMember"][]} members @param {number} _ @param {{total: number}} reply */
  const list = (members, _, { total }) => html`
    <p class="hint" role="status">${tn("{n} member", "{n} members", total)}</p>
    <ul class="entries members">
      ${members.map(row)}
    </ul>
  `;
  const nobody = html`
    <${Empty}>${t("No member has that in their name.")}<//>
  `;
  const close = () => {
    setChosen(null);
    setVersion((last) => last + 1);
  };
  return html`
    <section class="card">
      <h2>${t("Members")}</h2>
      <${Search} label=${t("Find a member")} onSearch=${setQuery} />
      <${Paged}
        path="/members?${query}"
        field="members"
        size=${PAGE_SIZE}
        version=${version}
        empty=${nobody}
      >
        ${list}
      <//>
      ${
        chosen &&
        html`
          <${MemberDialog} member=${chosen} onClose=${close} />
        `
      }
    </section>
  `;
}
