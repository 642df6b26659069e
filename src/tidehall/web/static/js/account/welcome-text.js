import { club } from "../lib/house.js";
import { html } from "../lib/ui.js";

/** What the owners have written, if anything. */
export function WelcomeText() {
  const { welcome } = club.use();
  return (
    welcome &&
    html`
      <p class="welcome-text" dir="auto">${welcome}</p>
    `
  );
}
