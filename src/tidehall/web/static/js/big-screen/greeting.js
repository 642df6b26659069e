import { announce } from "../lib/announce.js";
import { formatList, t } from "../lib/i18n.js";
import { playSound } from "../lib/sounds.js";
import { useEffect, useRef, useState } from "../lib/ui.js";

const GREETING_MS = 4000;

/** Plays a sound when someone joins, and names them for a moment. @param {{name: string, number: number}[]} [people] */
export function useGreeting(people) {
  const [greeting, setGreeting] = useState("");
  const known = useRef(people);
  useEffect(() => {
    const before = known.current;
    known.current = people;
    if (!before || !people) return;
    const come = people.filter((each) => !before.some((old) => old.number === each.number));
    if (!come.length) return;
    const names = formatList(come.slice(-2).map((each) => each.name));
    const sentence = t("Welcome, {names}!", { names });
    playSound("flood");
    announce(sentence);
    setGreeting(sentence);
  }, [people]);
  useEffect(() => {
    const timer = setTimeout(() => setGreeting(""), GREETING_MS);
    return () => clearTimeout(timer);
  }, [greeting]);
  return greeting;
}
