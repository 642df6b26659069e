// A party as it goes on: its latest view, and the requests that change it.

import { Refusal, request, tab } from "../lib/api.js";
import { reconnect, subscribe } from "../lib/stream.js";
import { useEffect, useLayoutEffect, useState } from "../lib/ui.js";
import { forgetToken, newRetryKey, placeAt, remember } from "./guest.js";

const RETRY_MS = 3000;

/**
 * @typedef {object} Connection
 * @property {Party} [party] Absent until it has loaded.
 * @property {Refusal} [error] Why it cannot be shown. `not_found` is final.
 * @property {boolean} connected
 * @property {Act} act
 * @property {(name: string) => Promise<void>} join Joins as a guest. Trying again is safe.
 */

/**
 * A request to the party's own address, or one below it such as `/next`. It rejects with a refusal.
 * @typedef {(method: string, path?: string, body?: object) => Promise<any>} Act
 */

/**
 * @param {string} typedCode
 * @param {{asGuest: boolean}} how Whether to be the guest that this browser has joined as, if any.
 * @returns {Connection}
 */
export function useParty(typedCode, { asGuest }) {
  const code = typedCode.toUpperCase();
  const [token, setToken] = useState(() => (asGuest && placeAt(code)?.token) || "");
  const [party, setParty] = useState(/** @type {Party | undefined} */ (undefined));
  const [error, setError] = useState(/** @type {Refusal | undefined} */ (undefined));
  const [connected, setConnected] = useState(true);
  const gone = error?.code === "not_found";

  /** @param {Party} view */
  function accept(view) {
    setError(undefined);
    setParty((last) => (last && last.revision > view.revision ? last : view));
  }

  /** @type {Act} */
  async function act(method, path = "", body = undefined) {
    const key = party?.key ?? new URLSearchParams(location.search).get("key") ?? "";
    const askedAs = tab.guestToken;
    const address = `/parties/${code}${path}?${new URLSearchParams({ key })}`;
    const reply = await request(method, address, body);
    // A reply to who this tab was before it joined would take the place away again.
    if (reply.you && askedAs === tab.guestToken) accept(reply);
    return reply;
  }

  /** @param {string} name */
  async function join(name) {
    const place = { code, name, retryKey: placeAt(code)?.retryKey ?? newRetryKey() };
    remember(place);
    const admitted = await act("POST", "/guests", { name, retry_key: place.retryKey });
    remember({ ...place, token: admitted.token });
    becomeGuest(admitted.token);
    setToken(admitted.token);
    accept(admitted.party);
  }

  /** Rejects only if the house cannot be reached. */
  async function refresh() {
    try {
      await act("GET");
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (refusal.code === "unauthorized" && token) {
        // The guest was cleared away with an earlier party.
        forgetToken(code);
        return setToken("");
      }
      if (refusal.code === "offline") throw refusal;
      setError(refusal);
    }
  }

  /** Someone else's guess brings only the new count. @param {{party?: Party, guesses: number}} event */
  function onEvent({ party: view, guesses }) {
    if (view) accept(view);
    else setParty((last) => last && { ...last, guesses });
  }

  useLayoutEffect(() => becomeGuest(token), [token]);
  useLayoutEffect(() => () => becomeGuest(""), []);
  // Joining in another tab of this browser lets this one in too.
  useEffect(() => {
    if (!asGuest) return;
    const follow = () => setToken((own) => placeAt(code)?.token ?? own);
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  // The stream waits for the first reply, so that a wrong code is tried only once.
  const found = Boolean(party) && !gone;
  useEffect(() => {
    if (gone) return;
    if (found) {
      const subscriber = { onEvent, poll: refresh, onConnection: setConnected };
      return subscribe(`party:${code}`, subscriber);
    }
    let timer = 0;
    const load = () =>
      refresh()
        .then(() => setConnected(true))
        .catch(() => setConnected(false))
        .finally(() => {
          if (timer >= 0) timer = setTimeout(load, RETRY_MS);
        });
    load();
    return () => {
      clearTimeout(timer);
      timer = -1;
    };
  }, [token, found, gone]);

  return { party: gone ? undefined : party, error, connected, act, join };
}

/** A stream's views are for whoever opened it. @param {string} token */
function becomeGuest(token) {
  if (tab.guestToken === token) return;
  tab.guestToken = token;
  reconnect();
}
