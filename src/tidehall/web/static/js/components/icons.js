import { html } from "../lib/ui.js";

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";

/** Outlines on a 24 by 24 grid. */
const PATHS = {
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20a7 5.5 0 0 1 14 0",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM3 19a6 4.5 0 0 1 12 0M16 5.3a3.5 3.5 0 0 1 0 6.4M18 15a5 4 0 0 1 3 4",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4M9 12.5v2M15 12.5v2",
  crown: "M5 18L3.5 7l5 4L12 5l3.5 6 5-4L19 18z",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 7.5V12l3 2",
  globe:
    "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM3.5 12h17M12 3.5c-4.5 4.5-4.5 12.5 0 17M12 3.5c4.5 4.5 4.5 12.5 0 17",
  tables: "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM13.5 13.5h6v6h-6z",
  flame:
    "M13.5 2.5c0 4.5 5.5 6.5 5.5 12a7 7 0 0 1-14 0c0-2.5.5-4.5 1.5-6.5 1 1.5 2 2.5 3 3-.5-3.5 1-6.5 4-8.5z",
  share: "M12 15V4M8 7.5L12 3.5l4 4M8 11H5.5v9h13v-9H16",
  check: "M5 12.5l4.5 4.5L19 7.5",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  book: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5v13",
  quote: "M4 5h16v11h-9l-4.5 4v-4H4zM8 9h8M8 12.5h5",
  keyboard: "M3 6.5h18v11H3zM7 10.5h.1M10.3 10.5h.1M13.6 10.5h.1M17 10.5h.1M8 14h8",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  again: "M20 12a8 8 0 1 1-2.5-5.8M20 4v4.5h-4.5",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  dots: "M4.5 11a1 1 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0zM19.5 11a1 1 0 1 0 .01 0z",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  first: "M17 6l-6 6 6 6M7 6v12",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  last: "M7 6l6 6-6 6M17 6v12",
  bulb: "M9.5 18h5M10.5 21h3M12 3a6 6 0 0 0-3.6 10.8c.7.6 1.1 1.2 1.1 1.7h5c0-.5.4-1.1 1.1-1.7A6 6 0 0 0 12 3z",
  undo: "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.5 5.5 0 0 1 0 11H9",
  chart: "M4 4v16h16M7.5 15l4-5 3 3 5-7",
  bell: "M4.5 17.5h15c-1.3-1.3-2-3-2-5V10a5.5 5.5 0 0 0-11 0v2.5c0 2-.7 3.7-2 5zM10.2 20.5h3.6",
  locked: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  unlocked: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 6.8-1.2",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.2v.1",
  normal:
    "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  diagonal: "M5 5l14 14M19 5L5 19M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  borders: "M4.5 4.5h15v15h-15z",
  wrap: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M2 12h7M15 12h7M6.5 9.5L9 12l-2.5 2.5M19.5 9.5L22 12l-2.5 2.5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** An icon is decoration unless it has a label. @param {{name: IconName, label?: string}} props */
export const Icon = ({ name, label }) => html`
  <svg class="icon" viewBox="0 0 24 24" role="img" aria-label=${label} aria-hidden=${!label}>
    <path d=${PATHS[name]} />
  </svg>
`;

/** @param {{icon: IconName, label: string}} props Any further props go to the button. */
export const IconButton = ({ icon, label, ...rest }) => html`
  <button type="button" class="icon-button" aria-label=${label} title=${label} ...${rest}>
    <${Icon} name=${icon} />
  </button>
`;
