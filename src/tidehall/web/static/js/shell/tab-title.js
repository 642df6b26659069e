import { alerts, club, turns } from "../lib/house.js";
import { t } from "../lib/i18n.js";
import { pageTitle } from "../lib/router.js";
import { useEffect } from "../lib/ui.js";

/** The tab's title counts the turns that are due, and tells of a live challenge, on any page. */
export function TabTitle() {
  const due = turns.use().filter((turn) => turn.due).length;
  const challenge = alerts.use().find(({ kind, pace }) => kind === "challenge" && pace === "live");
  const called = alerts.get().some((each) => each.until && each.awaits_you);
  const own = pageTitle.use() || (due ? t("Your turn") : "");
  const page = called ? t("Your game is ready") : own;
  const title = challenge ? t("{name} challenges you", { name: challenge.challenger }) : page;
  const { name } = club.use();
  useEffect(() => {
    document.title = `${due ? `(${due}) ` : ""}${title ? `${title} · ` : ""}${name}`;
  }, [due, title, name]);
  return null;
}
