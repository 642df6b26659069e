/**
 * The value of `autocorrect` that switches it off. Preact sets the property where a browser has
 * one, and there the attribute's "off" would count as true.
 */
export const AUTOCORRECT_OFF = "autocorrect" in HTMLElement.prototype ? false : "off";
