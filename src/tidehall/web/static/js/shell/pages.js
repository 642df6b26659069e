// Finding and loading the page for an address.

import { Failure, LoadFailure } from "../components/states.js";
import { t } from "../lib/i18n.js";
import { load } from "../lib/lazy.js";
import { html } from "../lib/ui.js";

/**
 * An entry of `routes.json`.
 * @typedef {{path: string, module: string, where?: Record<string, string | undefined>, bare?: boolean}} Route
 */

/**
 * A pattern with a named group for each of the path's parameters. `{name:path}` may hold slashes.
 * @param {Route} route
 */
function patternOf({ path, where = {} }) {
  const groups = path.replace(
    /\{(\w+)(:path)?\}/g,
    (_, name, slashes) => `(?<${name}>${where[name] ?? (slashes ? ".+" : "[^/]+")})`,
  );
  return new RegExp(`^${groups}$`);
}

/** @param {Route[]} routes @param {string} address */
export const routeOf = (routes, address) => routes.find((each) => patternOf(each).test(address));

/**
 * A function that renders the page: its module's default export, with the parameters as props.
 * The page starts afresh whenever that function is given another number.
 * @param {Route[]} routes @param {string} address @returns {Promise<(visit: number) => Children>}
 */
export async function loadPage(routes, address) {
  const route = routeOf(routes, address);
  if (!route)
    return () => html`
      <${Failure} message=${t("There is no such page.")} />
    `;
  try {
    const { default: Page } = await load(route.module);
    const parameters = patternOf(route).exec(address)?.groups;
    return (visit) => html`
      <${Page} key="${visit} ${address}" ...${parameters} />
    `;
  } catch (error) {
    console.error(error);
    return () => html`
      <${LoadFailure} />
    `;
  }
}
