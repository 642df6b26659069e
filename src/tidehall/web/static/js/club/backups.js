import { Fetched } from "../components/states.js";
import { useFetched } from "../lib/fetching.js";
import { number, t, tn } from "../lib/i18n.js";
import { when } from "../lib/time.js";
import { html } from "../lib/ui.js";

const POLL_MS = 60_000;

/** @param {number} bytes */
function size(bytes) {
  const [unit, scale] = bytes < 1e6 ? ["kilobyte", 1e3] : ["megabyte", 1e6];
  return number(bytes / scale, { style: "unit", unit, maximumSignificantDigits: 3 });
}

/** @param {Api["Backups"]} backups */
const inWords = ({ last, nightly, kept, failure, next_at }) => html`
  <p>
    ${
      last
        ? t("The last was made {time}, and has {size}.", {
            time: when(last.at),
            size: size(last.bytes),
          })
        : t("There is none yet.")
    }
  </p>
  ${
    failure &&
    html`
      <p class="problem">${t("The last try failed: {cause}", { cause: failure })}</p>
    `
  }
  <p class="hint">
    ${
      nightly && next_at
        ? t("The next is due {time}.", { time: when(next_at) })
        : t("Nightly backups are switched off where the server is started.")
    }${" "}
    ${kept > 0 && tn("The server’s data folder has {n} backup.", "The server’s data folder has {n} backups.", kept)}
  </p>
`;

export const Backups = () => html`
  <section class="card">
    <h2>${t("Backups")}</h2>
    <${Fetched} from=${useFetched("/backups", { poll: POLL_MS })}>${inWords}<//>
  </section>
`;
