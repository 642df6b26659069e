import { FlutRules } from "../flut/rules.js";
import { StrategyList } from "../learn/strategy-list.js";
import { html } from "../lib/ui.js";

export default function FlutRulesPage() {
  return html`
    <${FlutRules}><${StrategyList} /><//>
  `;
}
