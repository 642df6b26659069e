// How the house was started, and how to start it so that phones can reach it.

import { house } from "../lib/house.js";

/** Whether the house was started with `tidehall party`, whose bare address leads to the party. */
export const startedForParty = () => house.party_url === house.url;

/** The command that opens this kind of house to the network, and its short form in a checkout. */
export const commandsForNetwork = () =>
  house.public && !startedForParty()
    ? ["tidehall serve --host 0.0.0.0", "make serve"]
    : ["tidehall party", "make party"];
