// The symbols that tell the seats apart without colour.

import { html } from "../lib/ui.js";

/** Circle, triangle, square, diamond, star and cross, about a centre at 0,0. */
export const SYMBOLS = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
  "M0-5.8L6 4.6H-6z",
  "M-4.5-4.5h9v9h-9z",
  "M0-6.4L5.4 0 0 6.4-5.4 0z",
  "M0-6.6L1.9-2.3 6.5-1.8 3.1 1.3 4 5.9 0 3.6-4 5.9-3.1 1.3-6.5-1.8-1.9-2.3z",
  "M-2-5.6h4V-2h3.6v4H2v3.6h-4V2h-3.6v-4H-2z",
];

/** A seat's symbol on its colour. @param {{seat: number}} props */
export const Emblem = ({ seat }) => html`
  <svg class="emblem" data-seat=${seat} viewBox="-11 -11 22 22" aria-hidden="true">
    <rect x="-11" y="-11" width="22" height="22" rx="7" />
    <path d=${SYMBOLS[seat]} />
  </svg>
`;
