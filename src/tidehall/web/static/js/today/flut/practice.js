// The page of endless practice.

import { useAction } from "../../components/action.js";
import { focusBoard } from "../../components/grid.js";
import { Icon } from "../../components/icons.js";
import { shownName } from "../../components/player-link.js";
import { toast } from "../../components/toast.js";
import { post } from "../../lib/api.js";
import { date, t } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { storedInTab, storeInTab } from "../../lib/tab-storage.js";
import { html, useEffect, useRef, useState } from "../../lib/ui.js";
import { Heading } from "./heading.js";
import { NoProblem } from "./no-problem.js";
import { useOpened } from "./opening.js";
import { Problem } from "./problem.js";
import { Progress } from "./progress.js";

const PATH = "/flut/practice";
const SHOWN = "practice problem";

/** @typedef {Api["Practice"]} Practice */

/** A reload keeps a finished problem on screen, but a new visit gets a new one. @param {Practice} practice */
const skipOldResult = (practice) =>
  practice.task.state === "going" || storedInTab(SHOWN) === practice.task.id
    ? practice
    : post(PATH, { after: practice.task.id });

export default function PracticePage() {
  useTitle(t("Practise Flut! puzzles"));
  const { data, error, reopen, ask } = useOpened(PATH, {}, skipOldResult);
  // What the last answer has made of the progress that came with a problem.
  const [newer, setNewer] = useState(
    /** @type {{of: Practice, answer: Api["PracticeAnswer"]} | null} */ (null),
  );
  const act = useAction();
  useEffect(() => data && storeInTab(SHOWN, data.task.id), [data]);
  const missedWinWanted = useRef(false);
  useEffect(() => {
    if (!missedWinWanted.current) return;
    missedWinWanted.current = false;
    if (!data?.task.from_game) return void toast(t("No missed win can be tried just now."));
    // The button that was pressed is gone, and on a phone it was far below the board.
    focusBoard();
    scrollTo(0, 0);
  }, [data]);
  if (!data)
    return html`
      <${NoProblem} error=${error} retry=${reopen} />
    `;

  const { task } = data;
  /** @type {import("./solving.js").Source["judge"]} */
  async function judge(moves, give_up) {
    const answer = await post(`${PATH}/tries`, { id: task.id, moves, give_up });
    if (data) setNewer({ of: data, answer });
    return answer;
  }
  const latest = newer?.of === data ? newer.answer : undefined;
  const tryingMissedWin = task.from_game && (latest?.first_try ?? task).state === "going";
  function takeMissedWin() {
    missedWinWanted.current = true;
    return ask({ missed_win: true }).catch((error) => {
      missedWinWanted.current = false;
      throw error;
    });
  }
  const heading = html`
    <${Heading} title=${t("Practice")} grade=${task.grade}>
      ${
        task.from_game &&
        html`
          <${FromGame} game=${task.from_game} />
        `
      }
    <//>
  `;
  const next = html`
    <button key="next" class="button primary" onClick=${() => act(() => ask({ after: task.id }))}>
      ${t("Next puzzle")}
      <${Icon} name="forward" />
    </button>
  `;
  return html`
    <${Problem}
      task=${task}
      name=${`practice ${task.id}`}
      judge=${judge}
      reopen=${reopen}
      heading=${heading}
      next=${next}
    >
      <${Progress}
        progress=${latest?.progress ?? data}
        gradeBefore=${data.grade}
        choose=${(/** @type {number} */ grade) => ask({ grade })}
        takeMissedWin=${tryingMissedWin ? undefined : takeMissedWin}
      />
    <//>
  `;
}

/** @param {{game: NonNullable<Practice["task"]["from_game"]>}} props */
function FromGame({ game }) {
  const name = shownName(game.opponent);
  const day = game.ended_at && date(game.ended_at, { day: "numeric", month: "long" });
  const words = day
    ? t("From your game against {name} on {day}: you could have won here.", { name, day })
    : t("From your game against {name}: you could have won here.", { name });
  return html`
    <p class="problem-origin">
      ${`${words} `}
      <a href="/games/${game.id}/review/${game.move}">${t("See its review")}</a>
    </p>
  `;
}
