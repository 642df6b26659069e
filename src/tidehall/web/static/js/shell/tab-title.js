import { turns } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { pageTitle } from "../lib/router.js";
import { useEffect } from "../lib/ui.js";

/** The tab's title counts the turns that are due, on whatever page it is. */
export function TabTitle() {
  const due = turns.use().filter((turn) => turn.due).length;
  const title = pageTitle.use() || (due ? t("Your turn") : "");
  useEffect(() => {
    document.title = `${due ? `(${due}) ` : ""}${title ? `${title} · ` : ""}Tidehall`;
  }, [due, title]);
  return null;
}
