// One press does one thing, and only to a control that was there when the press began.
//
// A press often changes what is under the pointer or has the focus, so the second half of a double
// click, a double tap or a doubled Enter would act on something that nobody has seen. Such events
// are stopped here, before any component gets them. A control that is meant to be pressed in quick
// succession says so with `data-repeats`.

/** The longest pause between the two halves of a double press. */
const DOUBLE_MS = 500;
/** How far apart the halves may land. */
const MOUSE_REACH_PX = 12;
const FINGER_REACH_PX = 40;
/** Where to look for controls round a press, across and down, in parts of the reach. */
const PROBES = [-1, -0.5, 0, 0.5, 1];

const CONTROLS = "a, button, input, label, select, summary, textarea";
const FIELDS = "input:not([type=checkbox], [type=file]), select, textarea";
const REPEATS = "[data-repeats=true]";

/** The longest pause between two beats of someone who drums on one spot or key. */
const BEAT_MS = 700;

let beat = { at: -Infinity, x: 0, y: 0, key: "", follows: false };

/** Whether the latest press came soon after another on its spot or key, even one that was stopped. */
export const isDrumming = () => beat.follows;

/** @param {number} at @param {number} x @param {number} y @param {string} key */
function noteBeat(at, x, y, key) {
  const same = key === beat.key && Math.hypot(x - beat.x, y - beat.y) <= FINGER_REACH_PX;
  beat = { at, x, y, key, follows: same && at - beat.at <= BEAT_MS };
}

export function guardPresses() {
  listen("pointerdown", ({ timeStamp, clientX, clientY }) =>
    noteBeat(timeStamp, clientX, clientY, ""),
  );
  listen("keydown", ({ timeStamp, key }) => noteBeat(timeStamp, 0, 0, key));
  guardPointer();
  guardKeys();
}

/**
 * @typedef {object} PointerPress
 * @property {Element} target
 * @property {number} x
 * @property {number} y
 * @property {boolean} byMouse
 * @property {Map<Element, {name: string, box: DOMRect}>} around What was in reach as it began.
 * @property {PointerPress} [first] The first half, if this is a second.
 * @property {boolean} [refused]
 */

function guardPointer() {
  /** @type {PointerPress | undefined} The press that has begun and not yet clicked. */
  let press;
  /** @type {PointerPress | undefined} The last that was not refused. */
  let last;
  let lastEnded = 0;

  /** @param {Event} event */
  const check = (event) => {
    if (!press) return;
    press.refused ||= !mayAct(press, controlOf(event.target));
    if (press.refused) stop(event);
  };
  listen("pointerdown", (event) => {
    press = undefined;
    if (event.button !== 0) return;
    const byMouse = event.pointerType === "mouse";
    const reach = byMouse ? MOUSE_REACH_PX : FINGER_REACH_PX;
    const [target, x, y] = [controlOf(event.target), event.clientX, event.clientY];
    const near = last && Math.hypot(x - last.x, y - last.y) <= reach;
    const first = near && event.timeStamp - lastEnded <= DOUBLE_MS ? last : undefined;
    press = { target, x, y, byMouse, around: lookAround(target, x, y, reach), first };
    press.refused = !mayAct(press, target);
    // Cancelling this event would leave out `mousedown`, and the focus would then move after all.
    if (press.refused) event.stopImmediatePropagation();
  });
  listen("pointermove", (event) => event.buttons && press?.refused && stop(event));
  listen("mousedown", (event) => {
    // Someone with slow hands may have told their system to allow a longer pause.
    if (press?.byMouse && event.detail === 2) press.first ??= last;
    check(event);
  });
  listen("pointerup", (event) => {
    if (!press || press.refused) return;
    last = { ...press, first: undefined };
    lastEnded = event.timeStamp;
  });
  listen("pointercancel", () => {
    press = undefined;
  });
  listen("click", (event) => {
    // A click from a key, a screen reader or a script has no count.
    if (event.detail > 0) check(event);
    press = undefined;
  });
}

/** @param {PointerPress} press @param {Element} target What the press is about to act on. */
function mayAct(press, target) {
  const { first } = press;
  const isControl = target.matches(CONTROLS);
  if (!first) return !isControl || wasThere(target, press);
  // A double click on plain text selects a word.
  if (!isControl) return target === first.target;
  const repeats = target.matches(`${REPEATS}, ${FIELDS}`);
  return wasThere(target, first) && (target !== first.target || repeats);
}

/** Whether a control was in reach of a press, and is still the same and in about the same place. */
function wasThere(/** @type {Element} */ control, /** @type {PointerPress} */ press) {
  const before = press.around.get(control);
  if (before?.name !== nameOf(control)) return false;
  const now = control.getBoundingClientRect();
  return (
    Math.abs(now.x - before.box.x) <= now.width / 2 &&
    Math.abs(now.y - before.box.y) <= now.height / 2
  );
}

/**
 * The controls that could be pressed near a point. Those under a dialog or a card could not.
 * @param {Element} target @param {number} x @param {number} y @param {number} reach
 */
function lookAround(target, x, y, reach) {
  const found = PROBES.flatMap((across) =>
    PROBES.flatMap((down) => document.elementFromPoint(x + across * reach, y + down * reach) ?? []),
  );
  const controls = [target, ...found.map(controlOf)].filter((each) => each.matches(CONTROLS));
  return new Map(
    controls.map((each) => [each, { name: nameOf(each), box: each.getBoundingClientRect() }]),
  );
}

function guardKeys() {
  /** @type {{key: string, target: Element, name: string, at: number} | undefined} */
  let last;
  let refused = false;
  /** @param {Element} target */
  const unchanged = (target) =>
    target === last?.target && (!target.matches(CONTROLS) || nameOf(target) === last.name);

  listen("keydown", (event) => {
    const { key, repeat, timeStamp: at } = event;
    const target = controlOf(event.target);
    const doubled = last && activates(key) && activates(last.key) && at - last.at <= DOUBLE_MS;
    // A held letter is a shortcut that may have opened a field. Tab and the arrows run on freely.
    const held = last && repeat && (activates(key) || key.length === 1);
    refused = Boolean(doubled || held) && !(unchanged(target) && keyMayRepeat(event, target));
    if (refused) stop(event);
    else last = { key, target, name: target.matches(CONTROLS) ? nameOf(target) : "", at };
  });
  // Space presses a button when it is let go.
  listen("keyup", (event) => {
    const target = controlOf(event.target);
    if (event.key === " " && last?.key === " " && (refused || !unchanged(target))) stop(event);
  });
  // After either of these the next Enter is a new press. So it is after any other key.
  const forget = () => {
    if (last) last.at = -Infinity;
  };
  listen("input", (event) => event instanceof InputEvent && forget());
  listen("pointerdown", forget);
}

/** @param {string} key */
const activates = (key) => key === "Enter" || key === " ";

/** @param {KeyboardEvent} event @param {Element} target */
function keyMayRepeat({ key, repeat }, target) {
  if (!target.matches(CONTROLS) || target.matches(`${REPEATS}, select, textarea`)) return true;
  // Enter in a field sends its form. Any other held key types, or presses once at its end.
  return key !== "Enter" && (repeat || target.matches(FIELDS));
}

/** The control that an element is part of, or else the element. @param {EventTarget | null} target */
function controlOf(target) {
  const element = target instanceof Element ? target : document.documentElement;
  return element.closest(CONTROLS) ?? element;
}

/** What a control says that it does. Preact may turn an element into quite another control. */
function nameOf(/** @type {Element} */ control) {
  /** @param {Node} node @returns {string} */
  const words = (node) => {
    if (!(node instanceof Element)) return node.textContent ?? "";
    return node.ariaHidden === "true" ? "" : [...node.childNodes].map(words).join("");
  };
  return `${control.getAttribute("href") ?? ""} ${control.ariaLabel ?? words(control)}`;
}

/**
 * @template {keyof WindowEventMap} Type
 * @param {Type} type @param {(event: WindowEventMap[Type]) => unknown} listener
 */
function listen(type, listener) {
  addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true });
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
