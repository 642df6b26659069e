// Game night on the home page: starting a party, joining one, and the way back to one.

import { guestHeaders, requestAs } from "../../lib/api.js";
import { useFetched } from "../../lib/fetching.js";
import { house, me } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { html, useEffect, useState } from "../../lib/ui.js";
import { forgetToken, places } from "../guest.js";
import { onPhone, phonePath, stagePath } from "./paths.js";
import { PartyPicture } from "./picture.js";

/** @typedef {{code: string, path: string}} WayBack */

/**
 * The party that this browser has joined or its account has opened, while that is still on.
 * @returns {{known: boolean, wayBack?: WayBack}}
 */
export function useWayBack() {
  const account = me.use();
  const { data, error } = useFetched(account && "/parties");
  /** @type {Party | undefined} */
  const opened = data?.parties[0];
  const [joined, setJoined] = useState(/** @type {string | null} */ (null));
  useEffect(() => void joinedParty().then(setJoined), []);
  const known = joined !== null && Boolean(!account || data || error);
  if (joined) return { known, wayBack: { code: joined, path: phonePath(joined) } };
  const pathOf = onPhone() ? phonePath : stagePath;
  return { known, wayBack: opened && { code: opened.code, path: pathOf(opened.code) } };
}

/** The code of the last party joined, if it is on. A browser that has joined none asks nothing. */
async function joinedParty() {
  const place = places().find((each) => each.token);
  if (!place) return "";
  try {
    /** @type {Party} */
    const { status, you } = await requestAs(
      guestHeaders(place.token),
      "GET",
      `/parties/${place.code}`,
    );
    return status !== "over" && you.attendance !== "removed" ? place.code : "";
  } catch (refusal) {
    const { code } = /** @type {import("../../lib/api.js").Refusal} */ (refusal);
    if (code === "unauthorized" || code === "not_found") forgetToken(place.code);
    return "";
  }
}

/** @param {{wayBack?: WayBack}} props */
export const GameNightEntry = ({ wayBack }) => html`
  <section class="game-night card" aria-labelledby="game-night">
    <div class="conflux-art"><${PartyPicture} /></div>
    <div class="game-night-words">
      <h2 id="game-night">${t("Game night")}</h2>
      <p>
        ${
          wayBack
            ? t("Party {code} is still on.", { code: wayBack.code })
            : t("One big screen, and everyone plays from their phone.")
        }
      </p>
    </div>
    <div class="buttons">
      ${
        wayBack &&
        html`
          <a class="button primary" href=${wayBack.path}>${t("Back to the party")}</a>
        `
      }
      <a class="button" href="/new/party">${t("Start a party")}</a>
      <a class="button" href="/party" hidden=${!house.public}>${t("Join with a code")}</a>
    </div>
  </section>
`;
