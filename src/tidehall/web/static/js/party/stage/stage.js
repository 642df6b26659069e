// A party's big screen.

import { BigScreen, Picture } from "../../big-screen/big-screen.js";
import { useGreeting } from "../../big-screen/greeting.js";
import { useAction } from "../../components/action.js";
import { Loading } from "../../components/states.js";
import { API, Refusal } from "../../lib/api.js";
import { useFetched } from "../../lib/fetching.js";
import { house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { navigate, useTitle } from "../../lib/router.js";
import { html, useEffect, useRef } from "../../lib/ui.js";
import { useParty } from "../connection.js";
import { useGameOf } from "../following.js";
import { HostControls } from "../host/controls.js";
import { stagePath } from "../host/paths.js";
import { commandsForNetwork } from "../reach.js";
import { Ending } from "./ending.js";
import { Game } from "./game.js";
import { PartyLobby } from "./lobby.js";
import { Results } from "./results.js";
import { nextGameOf } from "./words.js";

/** @param {{code: string}} props */
export default function PartyStage({ code }) {
  const { party: latest, error, connected, act } = useParty(code, { asGuest: false });
  const { party, game } = useGameOf(latest);
  // After a restart the house may be on another network, and so have another address.
  const about = useFetched("/house", { version: connected }).data ?? house;
  const greeting = useGreeting(latest?.members);
  // What had happened before this page opened is not celebrated again.
  const atOpening = useRef(latest);
  atOpening.current ??= latest;
  const title = t("Big screen of party {code}", { code: code.toUpperCase() });
  useTitle(title);
  useEffect(() => {
    if (latest?.successor) navigate(stagePath(latest.successor), { replace: true });
  }, [latest?.successor]);

  if (!party)
    return html`
      <${BigScreen} title=${title} connected=${connected}><${NoParty} error=${error} /><//>
    `;

  const invitation = { ...invitationTo(party, about), news: greeting };
  const over = party.status === "over";
  const controls = html`
    <${over ? AfterTheParty : HostControls} party=${latest} act=${act} />
  `;
  const waitsForHost = party.paused || (party.status !== "playing" && !party.next_at);
  const inLobby = party.status === "lobby" && !party.on_stage?.right_guesses.length;
  return html`
    <${BigScreen}
      title=${title}
      game=${game?.game ?? nextGameOf(party)}
      connected=${connected}
      controls=${party.you.host && controls}
      controlsStay=${waitsForHost}
    >
      ${
        over
          ? html`
              <${Ending} party=${party} ceremony=${atOpening.current?.status !== "over"} />
            `
          : html`
              <${inLobby ? PartyLobby : game ? Game : Results}
                key=${game?.id}
                party=${party}
                first=${game}
                invitation=${invitation}
                opening=${party.game_id !== atOpening.current?.game_id}
              />
            `
      }
    <//>
  `;
}

/**
 * @param {Party} party @param {Api["About"]} about
 * @returns {import("../../big-screen/invitation.js").InvitationProps}
 */
function invitationTo({ code, key, locked, full }, about) {
  const url = about.party_url;
  return {
    url,
    code,
    // With `url` in it, the picture is fetched again when the address changes.
    picture: `${API}/parties/${code}/invitation.svg?${new URLSearchParams({ key, url })}`,
    command: commandsForNetwork()[0],
    closed: locked ? t("The room is locked") : full ? t("The room is full") : undefined,
  };
}

/** @param {{act: import("../connection.js").Act}} props */
function AfterTheParty({ act }) {
  const run = useAction();
  async function startAgain() {
    try {
      const { code } = await act("POST", "/again");
      navigate(stagePath(code), { replace: true });
    } catch (error) {
      // A co-host can only open a party of their own.
      if (error instanceof Refusal && error.code === "forbidden") navigate("/new/party");
      else throw error;
    }
  }
  return html`
    <div class="buttons">
      <button class="button primary" onClick=${() => run(startAgain)}>
        ${t("Start a new party")}
      </button>
      <${BackToTheGames} />
    </div>
  `;
}

const BackToTheGames = () => html`
  <a class="button" href="/">${t("Back to the games")}</a>
`;

/** @param {{error?: import("../../lib/api.js").Refusal}} props */
const NoParty = ({ error }) => html`
  <${Picture} layout="tv-farewell">
    ${
      !error
        ? html`
            <${Loading} />
          `
        : html`
            <h2>${error.code === "not_found" ? t("No party here") : t("That did not work")}</h2>
            <p role="alert">
              ${error.code === "not_found" ? t("Check the four letters in the address. A party that has been idle for long is deleted.") : error.message}
            </p>
            <div class="buttons">
              <a class="button primary" href="/new/party">${t("Start a new party")}</a>
              <${BackToTheGames} />
            </div>
          `
    }
  <//>
`;
