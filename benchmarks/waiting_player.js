// A model of someone who plays CONFLUX, for `waiting.py`. It runs inside the page, so that its
// seconds are the page's own, and it knows a prize only once the page has shown it.

window.playToTheEnd = async (model, { phrase, letters, dice }) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const one = (selector) => document.querySelector(selector);
  const numberOf = (part) => Number(part.closest(".square").dataset.square);
  const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  const history = [];
  let memory = [];
  let onChange = () => {};
  const change = () =>
    new Promise((resolve) => {
      onChange = () => resolve(true);
    });

  function look() {
    if (!one("[data-square]")) return;
    const shown = {
      up: all(".square.up .face").map((each) => [numberOf(each), each.textContent]),
      legal: all(".square[aria-disabled=false]").map(numberOf),
      missed: Boolean(one(".square.miss")),
      matched: Boolean(one(".square.match")),
      may_solve: Boolean(one("button.solve")),
      guessing: Boolean(one(".guess")),
      over: Boolean(one(".result")),
    };
    if (JSON.stringify(shown) === JSON.stringify(history.at(-1)?.shown)) return;
    history.push({ at: performance.now() / 1000, shown });
    const gone = [...all(".square.open").map(numberOf), ...shown.up.map(([square]) => square)];
    const older = memory.filter(([square]) => !gone.includes(square));
    memory = [...older, ...shown.up].slice(-model.prizes_remembered);
    onChange();
  }

  /** The twin of the prize that is up, or half of a known pair, or else a new square. */
  function choose({ up, legal }) {
    const known = memory.filter(([square]) => legal.includes(square));
    const hasTwin = ([square, prize]) =>
      (up.length ? up : known).some(([other, its]) => other !== square && its === prize);
    const twins = known.filter(hasTwin).map(([square]) => square);
    const fresh = legal.filter((square) => !known.some(([other]) => other === square));
    const best = [twins, fresh, legal].find((squares) => squares.length);
    return best[Math.floor(dice.pop() * best.length)];
  }

  async function move({ may_solve }) {
    await pause(may_solve ? model.reading_seconds : model.pick_seconds);
    const { shown } = history.at(-1);
    if (!shown.legal.length) return;
    const knows = all(".cells .letter").length >= model.knows_the_phrase_at * letters;
    const solves = shown.may_solve && knows && !one(".host .warning");
    one(solves ? "button.solve" : `[data-square="${choose(shown)}"]`).click();
    await change();
  }

  async function guess() {
    const box = one(".guess input");
    box.value = phrase;
    box.dispatchEvent(new Event("input"));
    await pause(phrase.length / model.keys_a_second);
    box.form.requestSubmit();
    await change();
  }

  async function wait({ up }) {
    const changed = change();
    const looked = model.taps && up.length ? [pause(model.look_seconds)] : [];
    if (!(await Promise.race([changed, ...looked]))) one(".marquee").click();
  }

  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(look).observe(document, everything);
  look();
  if (!history.length) await change();
  for (let { shown } = history.at(-1); !shown.over; { shown } = history.at(-1)) {
    if (shown.guessing) await guess();
    else await (shown.legal.length || shown.may_solve ? move(shown) : wait(shown));
  }
  return history;
};
