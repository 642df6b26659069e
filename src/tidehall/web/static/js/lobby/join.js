// The page behind an invitation link. It takes a seat, asking for a name first if need be.

import { SignInForm } from "../account/sign-in.js";
import { useAction } from "../components/action.js";
import { FetchFailure, Loading } from "../components/states.js";
import { toast } from "../components/toast.js";
import { ConfluxPoster } from "../conflux/pictures.js";
import { FlutPoster } from "../flut/pictures.js";
import { requestAsking } from "../game/asking.js";
import { ownSeats, seatedNames } from "../game/players.js";
import { Terms } from "../game/terms.js";
import { Refusal } from "../lib/api.js";
import { useFetched } from "../lib/fetching.js";
import { me } from "../lib/house.js";
import { currentPath } from "../lib/house-path.js";
import { t } from "../lib/i18n.js";
import { cameFrom, navigate, useTitle } from "../lib/router.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { DailyPace } from "./daily-pace.js";
import { tellWhoIsAskedAgain } from "./invitation.js";
import { optionsInWords } from "./summary.js";

const AGAIN_MS = 3000;

/** @param {{id: string}} props */
export default function Join({ id }) {
  useTitle(t("An invitation"));
  const act = useAction();
  const account = me.use();
  // Someone who signs in through another tab has not chosen to sit down.
  // Nor has someone who follows a link from outside, since they have not seen the clock yet.
  const [chose] = useState(Boolean(account) && !["", `/join/${id}`].includes(cameFrom.get()));
  const { data, error, reload } = useFetched(`/games/${id}`);
  /** @type {View | undefined} */
  const view = data;
  const show = () => {
    if (currentPath() === `/join/${id}`) navigate(`/games/${id}`, { replace: true });
  };
  // The latest refusal to start the game without a player who has left.
  const [absence, setAbsence] = useState(/** @type {Refusal | null} */ (null));
  /** @param {View} after */
  const satDown = (after) => {
    show();
    if (view) tellWhoIsAskedAgain(view, after);
  };
  /** @param {boolean} ifThere */
  const join = (ifThere) =>
    requestAsking(
      "POST",
      `/games/${id}/join?if_there=${ifThere}`,
      undefined,
      t("Take a seat"),
    ).then(satDown, (error) => {
      if (error instanceof Refusal && error.code === "not_there") return setAbsence(error);
      show();
      throw error;
    });
  const sit = () => act(() => join(true));
  const startAnyway = () => act(() => join(false));
  useEffect(() => {
    if (!absence) return;
    // Someone who has put this page away is no more there than the player whom they wait for.
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      sit();
    }, AGAIN_MS);
    return () => clearInterval(timer);
  }, [absence]);

  // The game's own page says why no seat is free, and has both answers to a challenge.
  const nothingToTake = view && (!view.joinable || (view.invited && !chose));
  // A game of weeks needs a yes, which Accept has been.
  const atOnce = view && chose && (view.invited || !view.table);
  useEffect(() => {
    if (!view) return;
    if (nothingToTake) {
      const taken = view.status === "running" && !ownSeats(view).length;
      if (taken) toast(t("The seats are taken, but you can watch."));
      show();
    } else if (atOnce) sit();
  }, [Boolean(view), nothingToTake]);

  if (error)
    return html`
      <${FetchFailure} error=${error} reload=${reload} />
    `;
  if (!view || nothingToTake || (atOnce && !absence))
    return html`
      <${Loading} />
    `;
  /** The button of a member's form says only "Sign in". @param {boolean} member */
  const onEntered = (member) => (member && view.table) || sit();
  return html`
    <section class="narrow card join">
      <div class="join-art art-frame ${view.game}-art" aria-hidden="true">
        <${view.game === "flut" ? FlutPoster : ConfluxPoster} />
      </div>
      <h1>${t("Play with {names}", { names: seatedNames(view) })}</h1>
      <p class="hint">${optionsInWords(view)}</p>
      <${Terms} of=${view} />
      ${
        view.table &&
        html`
          <${DailyPace} view=${view} />
        `
      }
      ${
        absence &&
        html`
          <p class="notice" role="status">
            <strong>${absence.message}</strong>
            ${" "}${t("Keep this page open, and the game starts when they are back.")}
          </p>
        `
      }
      ${
        account
          ? html`
              <div class="buttons">
                ${
                  // A challenge never starts without the one who sent it.
                  !(absence && view.challenger !== null) &&
                  html`
                    <button
                      class="button ${absence ? "" : "primary"}"
                      onClick=${absence ? startAnyway : sit}
                    >
                      ${absence ? t("Start anyway") : t("Take a seat")}
                    </button>
                  `
                }
                <a class="button" href="/">${t("Not now")}</a>
              </div>
            `
          : html`
              <${SignInForm} label=${t("Take a seat")} onEntered=${onEntered} />
            `
      }
    </section>
  `;
}
