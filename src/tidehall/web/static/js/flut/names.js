// The names of Flut!'s options and tables.

import { joinWithDots, t } from "../lib/i18n.js";

/** @param {number} number */
export const twoDigits = (number) => String(number).padStart(2, "0");

/** @param {number} number */
export const tableName = (number) => t("Table {number}", { number: twoDigits(number) });

/** @param {{direction: string}} options */
export const directionName = ({ direction }) =>
  direction === "normal" ? t("Straight") : t("Diagonal");

/** @param {{borders: boolean}} options */
export const bordersName = ({ borders }) => (borders ? t("Borders") : t("No borders"));

/** The rules that differ from the default. @param {{direction: string, borders: boolean}} options */
export const variants = ({ direction, borders }) => [
  ...(direction === "normal"
    ? []
    : [{ icon: /** @type {const} */ ("diagonal"), name: t("Diagonal floods") }]),
  ...(borders ? [] : [{ icon: /** @type {const} */ ("wrap"), name: t("No borders") }]),
];

/** "7×7 · No borders". @param {{width: number, height: number, direction: string, borders: boolean}} options */
export const boardName = (options) =>
  joinWithDots(`${options.width}×${options.height}`, ...variants(options).map(({ name }) => name));
