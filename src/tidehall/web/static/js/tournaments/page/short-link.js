// The short address from a QR code or a big screen, which people also type in capitals.

import { navigate } from "../../lib/router.js";
import { useEffect } from "../../lib/ui.js";
import { tournamentPath } from "../words.js";

/** @param {{id: string}} props */
export default function ShortLink({ id }) {
  useEffect(() => navigate(tournamentPath(id.toLowerCase()), { replace: true }), []);
  return null;
}
