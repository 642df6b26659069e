// The page of the day's problem.

import { Failure } from "../../components/states.js";
import { post } from "../../lib/api.js";
import { useFetched } from "../../lib/fetching.js";
import { t } from "../../lib/i18n.js";
import { navigate, useTitle } from "../../lib/router.js";
import { html, useEffect } from "../../lib/ui.js";
import { Afterwards } from "../afterwards.js";
import { useToday, writtenDay } from "../day.js";
import { NewDay } from "../new-day.js";
import { Heading } from "./heading.js";
import { NoProblem } from "./no-problem.js";
import { useOpened } from "./opening.js";
import { Problem } from "./problem.js";

/** @param {{date?: string}} props */
export default function DaysProblem({ date }) {
  useTitle(t("The day’s Flut! puzzle"));
  return html`
    <${date ? Dated : Undated} date=${date} />
  `;
}

/** With the date in the address, a reload after midnight goes on with the same problem. */
function Undated() {
  const { data, error, reload } = useFetched("/today");
  useEffect(() => {
    if (data) navigate(`/today/flut/${data.date}`, { replace: true });
  }, [data]);
  return html`
    <${NoProblem} error=${error} retry=${reload} />
  `;
}

/** @param {{date: string}} props */
function Dated({ date }) {
  /** @type {import("./opening.js").Opened<Api["DaysProblem"]>} */
  const { data: task, error, reopen } = useOpened("/today/flut", { date });
  const today = useToday().data?.date;
  if (error && ["day_over", "not_yet", "bad_request"].includes(error.code ?? ""))
    return html`
      <${OtherDay} date=${date} code=${error.code} />
    `;
  if (!task)
    return html`
      <${NoProblem} error=${error} retry=${reopen} />
    `;

  const old = today && today > date;
  /** @type {import("./solving.js").Source["judge"]} */
  const judge = (moves, give_up) => post(`/flut/problems/${task.number}/tries`, { moves, give_up });
  const title = old ? t("Puzzle of {day}", { day: dayAndMonth(date) }) : t("Today’s Flut!");
  const heading = html`
    <${Heading} title=${title} grade=${task.grade} />
  `;
  const afterwards = html`
    <${Afterwards} game="flut" date=${date} />
  `;
  return html`
    <${Problem}
      task=${task}
      name=${date}
      judge=${judge}
      reopen=${reopen}
      heading=${heading}
      afterwards=${afterwards}
      meanwhile=${
        old &&
        html`
          <${NewDay} />
        `
      }
    />
  `;
}

/** @param {string} date */
const dayAndMonth = (date) => writtenDay(date, { day: "numeric", month: "long" });

/** @param {{date: string, code: string}} props */
function OtherDay({ date, code }) {
  const values = { day: dayAndMonth(date) };
  const title = {
    day_over: t("The puzzle of {day} is over", values),
    not_yet: t("The puzzle of {day} is not out yet", values),
  }[code];
  return html`
    <${Failure}
      title=${title ?? t("There is no such day")}
      message=${t("There is a new puzzle every day, and today’s is waiting for you.")}
    >
      <a class="button primary" href="/today/flut">${t("Play today’s Flut! puzzle")}</a>
      <a class="button" href="/practice">${t("Practise Flut! puzzles")}</a>
    <//>
  `;
}
