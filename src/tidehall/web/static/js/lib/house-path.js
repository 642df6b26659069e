// A house may live under a path, such as /games. All other code writes addresses from the root.

import { staticAddress } from "./registry.js";

/** Empty for a house at the root. The static files are two folders below it. */
const HOUSE_PATH = new URL("../..", staticAddress("")).pathname.slice(0, -1);

/** As the browser needs it. A whole URL or a fragment stays as it is. @param {string} address */
export const withHousePath = (address) =>
  /^\/(?!\/)/.test(address) ? HOUSE_PATH + address : address;

/** Null for an address outside the house. @param {string} pathname */
export const withoutHousePath = (pathname) =>
  pathname.startsWith(`${HOUSE_PATH}/`) ? pathname.slice(HOUSE_PATH.length) : null;

/** The page's address, from the house's root. */
export const currentPath = () => withoutHousePath(location.pathname) ?? "/";

/**
 * The server also answers without the path, or without the slash after it. The cookie and the
 * service worker do not reach there, so such a page is loaded again.
 * @returns {boolean} Whether it is.
 */
export function reloadUnderHousePath() {
  const { pathname, search, hash } = location;
  if (withoutHousePath(pathname) !== null) return false;
  location.replace(HOUSE_PATH + (pathname === HOUSE_PATH ? "/" : pathname) + search + hash);
  return true;
}

/** A key or a channel's name that no other house on this host has. @param {string} name */
export const ownName = (name) => (HOUSE_PATH ? `${HOUSE_PATH} ${name}` : name);
