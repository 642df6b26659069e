import { takeEmbeddedReply } from "./embedded.js";
import { withHousePath } from "./house-path.js";
import { t } from "./i18n.js";
import { preferences } from "./preferences.js";

/** From the house's root, as for a link or a picture. */
export const API = "/api/v1";

/** For a reply that `request` cannot give. @param {string} path @param {RequestInit} options */
export const fetchFromApi = (path, options) => fetch(withHousePath(API + path), options);

export class Refusal extends Error {
  /** @param {Api["Error"] & {move?: number, ends?: Loss[]}} reply */
  constructor({ error, message, move, ends = [] }) {
    // The server's message is in lower case with no full stop. Make it a sentence, but do not
    // capitalise a bucket's name such as c3.
    const first = /^.\d/.test(message) ? message[0] : message[0].toUpperCase();
    super(`${first}${message.slice(1)}.`);
    this.code = error;
    this.move = move;
    this.ends = ends;
  }
}

export const offlineRefusal = () =>
  new Refusal({ error: "offline", message: t("the server cannot be reached") });

/**
 * Whom this tab shows, and what to do when the server says that the browser is someone else.
 * On a party's page, a guest's token stands in for the browser's cookie.
 */
export const tab = {
  account: "",
  number: 0,
  guestToken: "",
  onOtherAccount: async () => {},
  onUnauthorized: () => {},
};

/** @param {string} [token] By default this tab's. @returns {Record<string, string>} */
export const guestHeaders = (token = tab.guestToken) =>
  token ? { Authorization: `Bearer ${token}` } : {};

export const accountHeaders = () => ({ "Tidehall-Account": encodeURIComponent(tab.account) });

/** @param {string} method @param {string} path @returns {Record<string, string>} */
function identityHeaders(method, path) {
  // `GET /me` is how a tab finds out whom to show.
  if (`${method} ${path}` === "GET /me") return {};
  return tab.guestToken && /^\/(parties|games)\//.test(path) ? guestHeaders() : accountHeaders();
}

/**
 * A request from someone other than the tab is just now.
 * @param {Record<string, string>} identity From `guestHeaders` or `accountHeaders`.
 * @param {string} method @param {string} path
 */
export const requestAs = (identity, method, path) => send(method, path, undefined, identity);

/**
 * @param {string} method @param {string} path
 * @param {object} [body] Sent as JSON, or as it is if it is a file.
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers = {}) {
  const attempt = () => send(method, path, body, { ...identityHeaders(method, path), ...headers });
  const { account, number } = tab;
  try {
    return await attempt();
  } catch (refusal) {
    const renamed = number === tab.number && account !== tab.account;
    if (renamed && refusal instanceof Refusal && refusal.code === "other_account") return attempt();
    throw refusal;
  }
}

/**
 * @param {string} method @param {string} path @param {object | undefined} body
 * @param {Record<string, string>} headers
 * @returns {Promise<any>}
 */
async function send(method, path, body, headers) {
  const { language } = preferences.get();
  const allHeaders = {
    ...(language && { "Accept-Language": language }),
    ...headers,
  };
  let response;
  let reply;
  try {
    response = await fetchFromApi(path, {
      method,
      headers: body ? { "Content-Type": "application/json", ...allHeaders } : allHeaders,
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    reply = response.status === 204 ? null : await response.json();
  } catch {
    throw offlineRefusal();
  }
  if (response.ok) return reply;
  if (reply.error === "other_account") await tab.onOtherAccount();
  if (reply.error === "unauthorized" && !tab.account) tab.onUnauthorized();
  throw new Refusal(reply);
}

/** @param {string} path @returns {Promise<any>} */
export async function get(path) {
  const embedded = takeEmbeddedReply(path);
  if (!embedded) return request("GET", path);
  if (embedded.status !== 200) throw new Refusal(embedded.body);
  return embedded.body;
}

/** @param {string} path @param {object} [body] */
export const post = (path, body) => request("POST", path, body);

/** @param {string} path */
export const remove = (path) => request("DELETE", path);
