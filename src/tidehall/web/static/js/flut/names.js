// The names of Flut!'s options and tables.

import { t } from "../lib/i18n.js";

/** @param {number} number */
export const twoDigits = (number) => String(number).padStart(2, "0");

/** @param {number} number */
export const tableName = (number) => t("Table {number}", { number: twoDigits(number) });

/** @param {{direction: string}} options */
export const directionName = ({ direction }) => (direction === "normal" ? t("Normal") : "X-Flut");

/** @param {{borders: boolean}} options */
export const bordersName = ({ borders }) => (borders ? t("Borders") : t("No borders"));
