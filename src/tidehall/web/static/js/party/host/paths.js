// The addresses of a party's two screens, and which of them suits this device.

import { house } from "../../lib/house.js";

/** A phone makes a poor stage. In a private house, the host is always at its computer. */
export const onPhone = () => house.public && matchMedia("(width < 44rem)").matches;

/** @param {string} code */
export const phonePath = (code) => `/party/${code}`;

/** @param {string} code */
export const stagePath = (code) => `/party/${code}/stage`;
