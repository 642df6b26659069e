import { OpenRecord, openedRecord } from "../game/opening.js";
import { Replay, useViews } from "../game/replay.js";
import { t } from "../i18n.js";
import { Failure, Loading } from "../parts/states.js";
import { useTitle } from "../router.js";
import { html } from "../ui.js";

/** Steps through one of the house's games or, without an id, the opened record. */
export default function ReplayPage(/** @type {{id?: string}} */ { id }) {
  const opened = openedRecord.use();
  const { views, error } = useViews(id, opened);
  useTitle(t("Replay"));
  if (error || (!id && !opened)) {
    const message = error?.message ?? t("No record is open.");
    return html`
      <${Failure} message=${message}><${OpenRecord} /><//>
    `;
  }
  return views
    ? html`
        <${Replay} views=${views} id=${id} />
      `
    : html`
        <${Loading} />
      `;
}
