// Whether phones can reach the house at all.

import { house } from "../lib/house.js";

/** @param {string} url */
export const leadsToThisComputerOnly = (url) =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);

/** Whether the house was started with `tidehall party`, whose bare address leads to the party. */
export const startedForParty = () => house.party_url === house.url;

/** The command that opens this kind of house to the network, and its short form in a checkout. */
export const commandsForNetwork = () =>
  house.public && !startedForParty()
    ? ["tidehall serve --host 0.0.0.0", "make serve"]
    : ["tidehall party", "make party"];
