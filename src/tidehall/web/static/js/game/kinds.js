import { useEffect, useState } from "../ui.js";

/**
 * What a page needs of a game.
 * @typedef {object} GameScreen
 * @property {import("./playback.js").Script} script
 * @property {(props: StageProps<any>) => Children} Stage
 * @property {(props: {view: any}) => Children} Next What can follow a finished game.
 * @property {(props: {view: any}) => Children} MoreTools
 */

/** @type {Record<GameKind, () => Promise<GameScreen>>} */
const SCREENS = {
  flut: () => import("../flut/screen.js"),
  conflux: () => import("../conflux/screen.js"),
};

/** @param {GameKind | undefined} kind */
export function useGameScreen(kind) {
  const [screen, setScreen] = useState(/** @type {GameScreen | undefined} */ (undefined));
  useEffect(() => {
    if (kind) SCREENS[kind]().then(setScreen);
  }, [kind]);
  return screen;
}
