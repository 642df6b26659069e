// A party's big screen.

import { Loading } from "../../components/states.js";
import { announce } from "../../lib/announce.js";
import { API } from "../../lib/api.js";
import { useFetched } from "../../lib/fetching.js";
import { house } from "../../lib/house.js";
import { formatList, t } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { playSound } from "../../lib/sounds.js";
import { html, useEffect, useRef, useState } from "../../lib/ui.js";
import { useParty } from "../connection.js";
import { useGameOf } from "../following.js";
import { HostControls } from "../host/controls.js";
import { BigScreen, Picture } from "./big-screen.js";
import { Ending } from "./ending.js";
import { Game } from "./game.js";
import { Lobby } from "./lobby.js";
import { Results } from "./results.js";
import { nextGameOf } from "./words.js";

const ROOM_SIZE = 60;
const GREETING_MS = 4000;

/** @param {{code: string}} props */
export default function PartyStage({ code }) {
  const { party: latest, error, connected, act } = useParty(code, { asGuest: false });
  const { party, game } = useGameOf(latest);
  // After a restart the house may be on another network, and so have another address.
  const { party_url } = useFetched("/house", { version: connected }).data ?? house;
  const greeting = useGreeting(latest);
  // What had happened before this page opened is not celebrated again.
  const atOpening = useRef(latest);
  atOpening.current ??= latest;
  const title = t("Stage of party {code}", { code: code.toUpperCase() });
  useTitle(title);

  if (!party)
    return html`
      <${BigScreen} title=${title} connected=${connected}><${NoParty} error=${error} /><//>
    `;

  const invitation = { ...invitationTo(party, party_url), news: greeting };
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
              <${inLobby ? Lobby : game ? Game : Results}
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

/** @param {Party} party @param {string} url @returns {import("./invitation.js").InvitationProps} */
function invitationTo({ code, key, locked, members }, url) {
  const full = members.length >= ROOM_SIZE ? t("The room is full") : undefined;
  return {
    url,
    code,
    // With `url` in it, the picture is fetched again when the address changes.
    picture: `${API}/parties/${code}/invitation.svg?${new URLSearchParams({ key, url })}`,
    closed: locked ? t("The room is locked") : full,
  };
}

/** Plays a sound when someone joins, and names them for a moment. @param {Party} [party] */
function useGreeting(party) {
  const [greeting, setGreeting] = useState("");
  const known = useRef(party?.members);
  useEffect(() => {
    const before = known.current;
    known.current = party?.members;
    if (!before || !party) return;
    const come = party.members.filter((each) => !before.some((old) => old.number === each.number));
    if (!come.length) return;
    const names = formatList(come.slice(-2).map((member) => member.name));
    const sentence = t("Welcome, {names}!", { names });
    playSound("flood");
    announce(sentence);
    setGreeting(sentence);
  }, [party?.members]);
  useEffect(() => {
    const timer = setTimeout(() => setGreeting(""), GREETING_MS);
    return () => clearTimeout(timer);
  }, [greeting]);
  return greeting;
}

const AfterTheParty = () => html`
  <div class="buttons">
    <a class="button primary" href="/new/party">${t("Start a new party")}</a>
    <a class="button" href="/">${t("Back to the games")}</a>
  </div>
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
            <h2>${error.code === "not_found" ? t("No party here") : t("Run aground")}</h2>
            <p role="alert">
              ${error.code === "not_found" ? t("Check the four letters in the address. A party that has been idle for long is cleared away.") : error.message}
            </p>
            <${AfterTheParty} />
          `
    }
  <//>
`;
