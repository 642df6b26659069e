// How the host's controls send their requests.

import { useAction } from "../../components/action.js";
import { html, useState } from "../../lib/ui.js";

/** @typedef {{party: Party, act: import("../connection.js").Act}} HostProps */

/** For a dialog, which would cover a toast: sends one request at a time, and has its refusal to show. */
export function useRequest() {
  const [problem, setProblem] = useState("");
  const run = useAction(setProblem);
  /** @param {() => Promise<unknown>} request */
  function send(request) {
    setProblem("");
    run(request);
  }
  const refusal = html`
    <p class="problem" role="alert" hidden=${!problem}>${problem}</p>
  `;
  return { send, refusal };
}
