// Against a bot, a tap on the board or a key moves on. Such a press is never a pick as well.

import { post } from "../lib/api.js";
import { useEffect, useLayoutEffect, useRef } from "../lib/ui.js";
import { isDrumming } from "../shell/presses.js";
import { againstABot, awaitsABot, isQuick } from "./pace.js";

/**
 * The props of the board's frame.
 *
 * A miss and a match each end with a scene that no tap shortens, so a tap that comes a moment too
 * late still finds the board waiting.
 * @param {StageProps<ConfluxScene>} props
 */
export function useMovingOn({ scene, skip, accept }) {
  const { view } = scene;
  const applies = Boolean(accept) && againstABot(view) && !scene.finale;
  const waiting = applies && Boolean(scene.step || awaitsABot(view));
  const press = useRef({ movesOn: false, begun: false }).current;
  const hurried = useRef(-1);

  // The bot is hurried past the move on screen and no further, so a reload loses no more than that.
  function hurryBot() {
    if (!applies || !awaitsABot(view) || hurried.current === view.seq) return;
    hurried.current = view.seq;
    // If this fails, the bot moves after its usual pause.
    post(`/games/${view.id}/hurry`, { seq: view.seq }).catch(() => {});
  }

  // Before the first move the pause is for the page to settle.
  const quick = isQuick() && view.seq > 0;
  useLayoutEffect(() => {
    if (quick) hurryBot();
  }, [quick, view.seq]);

  function moveOn() {
    if (!waiting) return;
    skip();
    hurryBot();
  }

  /** Whoever drums through the bot's turn has not seen that it is over. */
  function begin() {
    press.movesOn = waiting || (press.movesOn && isDrumming());
    press.begun = true;
  }

  /** @param {MouseEvent} event */
  function onClickCapture(event) {
    // A screen reader's click has no beginning.
    if (waiting || (press.begun && press.movesOn)) event.stopPropagation();
    press.begun = false;
    moveOn();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const onSquare = target.matches("[data-square]");
    if (event.key === "Escape" && !target.closest("dialog")) moveOn();
    if (event.key !== " " && event.key !== "Enter") return;
    // On a square the key clicks. Any other control keeps it.
    if (onSquare) begin();
    else if (waiting && !target.closest("a, button, input, summary, dialog")) {
      event.preventDefault();
      moveOn();
    }
  }

  const latest = useRef(onKey);
  latest.current = onKey;
  useEffect(() => {
    if (!applies) return;
    const listener = (/** @type {KeyboardEvent} */ event) => latest.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [applies]);

  return applies ? { onPointerDown: begin, onClickCapture } : {};
}
