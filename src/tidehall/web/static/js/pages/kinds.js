// Each game's screen is loaded when a game of that kind is first shown.

import { LoadFailure, Loading } from "../components/states.js";
import { pageGame } from "../lib/router.js";
import { html, useEffect, useState } from "../lib/ui.js";

/** @type {Record<GameKind, () => Promise<GameScreen>>} */
const SCREENS = {
  flut: () => import("../flut/screen.js"),
  conflux: () => import("../conflux/screen.js"),
};

/** @param {{kind: GameKind, children: (screen: GameScreen) => Children}} props */
export function WithScreen({ kind, children }) {
  const [loaded, setLoaded] = useState(/** @type {{screen?: GameScreen, failed?: boolean}} */ ({}));
  useEffect(() => {
    SCREENS[kind]().then(
      (screen) => setLoaded({ screen }),
      () => setLoaded({ failed: true }),
    );
  }, [kind]);
  useEffect(() => {
    pageGame.set(kind);
    return () => pageGame.set(null);
  }, [kind]);
  if (loaded.screen) return children(loaded.screen);
  return html`
    <${loaded.failed ? LoadFailure : Loading} />
  `;
}
