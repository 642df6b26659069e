// A game's large card on the home page, with the buttons that start it.

import { Icon } from "../components/icons.js";
import { PhrasesButton } from "../conflux/phrases/picker.js";
import { GAME_NAMES } from "../game/heading.js";
import { LessonOffer } from "../learn/first-time.js";
import { house } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { PlayOnline } from "./pairing.js";

/** @param {{game: GameKind, art: Children, pitch: string, facts: string, children: Children}} props */
export const Poster = ({ game, art, pitch, facts, children }) => html`
  <section class="poster card" aria-labelledby="poster-${game}">
    <div class="poster-art ${game}-art" aria-hidden="true">${art}</div>
    <div class="poster-text">
      <div class="poster-title">
        <h2 id="poster-${game}">${GAME_NAMES[game]}</h2>
        <p class="hint">${facts}</p>
      </div>
      <p>${pitch}</p>
      <${LessonOffer} game=${game} />
      <div class="buttons">
        ${
          house.public &&
          html`
            <${PlayOnline} game=${game} />
          `
        }${children}
      </div>
      <div class="tools">
        <a class="button quiet" href="/new/${game}">
          <${Icon} name="settings" />
          ${t("Set up a game")}
        </a>
        <a class="button quiet" href="/rules/${game}">
          <${Icon} name="book" />
          ${t("How to play")}
        </a>
        ${
          game === "conflux" &&
          html`
            <${PhrasesButton} />
          `
        }
      </div>
    </div>
  </section>
`;
