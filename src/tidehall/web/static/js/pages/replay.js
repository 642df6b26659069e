import { Failure, Loading } from "../components/states.js";
import { OpenRecord, openedRecord } from "../game/open-record.js";
import { Replay, useViews } from "../game/replay.js";
import { t } from "../lib/i18n.js";
import { useTitle } from "../lib/router.js";
import { html } from "../lib/ui.js";
import { WithScreen } from "./kinds.js";

/** Steps through one of the house's games or, without an id, the opened record. */
export default function ReplayPage(/** @type {{id?: string}} */ { id }) {
  const opened = openedRecord.use();
  const { views, error } = useViews(id, opened);
  useTitle(t("Replay"));
  if (error || (!id && !opened)) {
    const message = error?.message ?? t("No game file is open.");
    return html`
      <${Failure} message=${message}><${OpenRecord} /><//>
    `;
  }
  /** @param {GameScreen} screen */
  const replay = (screen) => html`
    <${Replay} views=${views} screen=${screen} id=${id} />
  `;
  return views
    ? html`
        <${WithScreen} kind=${views[0].game}>${replay}<//>
      `
    : html`
        <${Loading} />
      `;
}
