// The card that sets the task, says how a move did, and offers what can be done next.

import { ConfirmDialog, DialogButton } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { Emblem } from "../../game/emblem.js";
import { t } from "../../lib/i18n.js";
import { preferences, setPreferences } from "../../lib/preferences.js";
import { classes, html, useEffect } from "../../lib/ui.js";
import { mistakeInWords, solverSeat, taskInWords } from "./words.js";

/** @typedef {import("./solving.js").Solving} Solving */

/**
 * `next` is the page's own way on, once the first try is over.
 * @param {{solving: Solving, view: FlutView, next?: Children}} props
 */
export function Verdict({ solving, view, next }) {
  const { tone, icon, title, text } = wordsOf(solving, view);
  const seat = solverSeat(view);
  const { known, solvedAProblem } = preferences.use();
  const newcomer = tone === "asking" && !solvedAProblem && !known.includes("flut");
  useEffect(() => {
    if (solving.state === "solved") setPreferences({ solvedAProblem: true });
  }, [solving.state]);
  const sign = icon
    ? html`
        <span class="problem-sign"><${Icon} name=${icon} /></span>
      `
    : html`
        <${Emblem} seat=${seat} />
      `;
  return html`
    <section class="problem-verdict card ${tone}" data-seat=${seat} tabindex="-1">
      ${sign}
      <div>
        <h2>${title}</h2>
        <p>${text}</p>
      </div>
      <p class="problem-rules" hidden=${!newcomer}>
        ${t("A move adds a third to an empty bucket or one of yours. Once full, it floods its neighbours and takes those that are not full. The most full buckets win.")}
      </p>
      <div class="buttons">
        <${Offers} solving=${solving} leads=${!next} />
        ${(!solving.counts || solving.state !== "going") && next}
      </div>
    </section>
  `;
}

/**
 * @param {Solving} solving @param {FlutView} view
 * @returns {{tone: string, icon?: import("../../components/icons.js").IconName, title: string, text: string}}
 */
function wordsOf({ state, counts, begun, busy, offline, answer, showsSolution }, view) {
  if (offline) {
    const text = t("Nothing is lost. It goes on as soon as the connection is back.");
    return { tone: "waiting", icon: "warning", title: t("No connection"), text };
  }
  if (state === "solved") {
    const text = counts
      ? t("You found the win at your first try.")
      : t("Now you know the way. Only your first try counts.");
    return { tone: "right", icon: "crown", title: t("Solved!"), text };
  }
  if (showsSolution) {
    const text = t("{bucket} wins, whatever the computer does.", {
      bucket: answer?.solution?.moves[0] ?? "",
    });
    return { tone: "shown", icon: "bulb", title: t("The solution"), text };
  }
  if (state === "failed") {
    if (answer?.ending) return { tone: "wrong", icon: "close", ...mistakeInWords(answer) };
    const text = t("The win is still there to be found.");
    return {
      tone: "waiting",
      icon: "flag",
      title: answer ? t("You gave up") : t("Not solved"),
      text,
    };
  }
  // After Try again there may be right moves on the board, but no answer to praise.
  if (begun && (answer || counts)) {
    const onward = view.standings[1 - solverSeat(view)].out
      ? t("The computer has no move left. Finish the game.")
      : t("Your turn again: find the next move.");
    const text = busy ? t("The win is still yours.") : onward;
    return { tone: "right", icon: "check", title: t("That’s right."), text };
  }
  const title = counts ? t("Your first try counts") : t("Your turn: this try does not count");
  return { tone: "asking", title, text: taskInWords(view) };
}

/** @param {{solving: Solving, leads: boolean}} props Unless it `leads`, the page has the main button. */
function Offers({ solving, leads }) {
  const { state, counts, answer, showsSolution, offline } = solving;
  if (state === "solved")
    return html`
      <button key="replay" class="button" onClick=${solving.tryAgain}>
        <${Icon} name="again" />
        ${t("Solve it again")}
      </button>
    `;
  if (state === "failed")
    return (
      answer &&
      html`
        <button
          key="again"
          class=${classes("button", "problem-again", leads && "primary")}
          onClick=${solving.tryAgain}
        >
          ${t("Try again")}
          <small>${t("does not count")}</small>
        </button>
        <button
          key="solution"
          class="button"
          hidden=${showsSolution}
          onClick=${solving.showSolution}
        >
          ${t("Show the solution")}
        </button>
      `
    );
  if (!counts)
    return html`
      <button
        key="reveal"
        class="button"
        aria-disabled=${solving.busy}
        onClick=${() => solving.busy || solving.giveUp()}
      >
        ${t("Show the solution")}
      </button>
    `;
  /** @param {() => void} close */
  const asking = (close) => html`
    <${ConfirmDialog}
      title=${t("Give up?")}
      label=${t("Give up")}
      danger
      action=${async () => void solving.giveUp()}
      onClose=${close}
    >
      <p>
        ${t("The puzzle then counts as not solved. You can still try it again, or see the solution.")}
      </p>
    <//>
  `;
  return html`
    <a class="button quiet" href="/learn/flut">
      <${Icon} name="book" />
      ${t("First time? Take the lesson")}
    </a>
    <${DialogButton} class="button quiet" disabled=${offline} dialog=${asking}>
      <${Icon} name="flag" />
      ${t("Give up")}
    <//>
  `;
}
