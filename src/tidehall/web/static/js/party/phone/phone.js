// A party on a guest's phone: which of its screens is due.

import { Loading } from "../../components/states.js";
import { house } from "../../lib/house.js";
import { t } from "../../lib/i18n.js";
import { useTitle } from "../../lib/router.js";
import { html } from "../../lib/ui.js";
import { useParty } from "../connection.js";
import { HostControls } from "../host/controls.js";
import { Ending } from "./ending.js";
import { Frame } from "./frame.js";
import { Game } from "./game.js";
import { Tools } from "./menu.js";
import { useNewsOfYou } from "./news.js";
import { Joining, Left, NoParty } from "./outside.js";
import { Waiting } from "./waiting.js";

/** @param {{code: string}} props */
export default function Phone({ code: typed }) {
  const code = typed.toUpperCase();
  const connection = useParty(code, { asGuest: true });
  const { party, act, connected } = connection;
  useTitle(t("Party {code}", { code }));
  useNewsOfYou(party);
  const inRoom = party?.you.attendance === "here" || party?.you.attendance === "away";
  const title = html`
    <span class="phone-code">${code}</span>
    <bdi>${inRoom ? party.you.name : house.name}</bdi>
  `;
  const tools = html`
    <${Tools} party=${party} act=${act} />
  `;
  const controls = html`
    <${HostControls} party=${party} act=${act} />
  `;
  return html`
    <${Frame}
      title=${title}
      tools=${inRoom ? tools : undefined}
      controls=${party?.you.host && party.status !== "over" && controls}
      connected=${connected}
    >
      <${Screen} code=${code} inRoom=${inRoom} ...${connection} />
    <//>
  `;
}

/** @param {import("../connection.js").Connection & {code: string, inRoom: boolean}} props */
function Screen({ code, inRoom, party, error, act, join }) {
  if (!party && error)
    return html`
      <${NoParty} code=${code} error=${error} />
    `;
  if (!party)
    return html`
      <div class="phone-sheet"><${Loading} /></div>
    `;
  if (party.status === "over")
    return html`
      <${Ending} party=${party} />
    `;
  if (party.you.attendance === "left")
    return html`
      <${Left} party=${party} act=${act} />
    `;
  if (!inRoom)
    return html`
      <${Joining} party=${party} act=${act} join=${join} />
    `;
  if (!party.on_stage || party.on_stage.status === "called_off")
    return html`
      <${Waiting} party=${party} act=${act} />
    `;
  return html`
    <${Game} key=${party.game_id} party=${party} act=${act} />
  `;
}
