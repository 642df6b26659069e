import { loadMessages } from "./messages.js";
import { importBundle } from "./registry.js";
import { reloadIfUpgraded } from "./upgrade.js";

/**
 * Load a module with its imports, styles and translations. The server turns `import()` into this.
 * @param {string} name Its path below `static/`. @returns {Promise<any>} Its exports.
 */
export async function load(name) {
  const [module] = await Promise.all([importBundle(name), loadMessages(name)]).catch(
    reloadIfUpgraded,
  );
  return module;
}
