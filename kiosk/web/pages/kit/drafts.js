// Typed work is kept until it is sent or thrown away, through a refusal, a change of tab and a reload.
// A field is known by its label. One within `data-draft="no"` is not kept.

import { h } from "./dom.js";
import { fieldsIn, labelOf } from "./fields.js";
import { kiosk } from "./live.js";
import { editing, latestOrigin, originOf } from "./seen.js";

/**
 * @typedef {import("./fields.js").Field} Field
 * @typedef {{values: Record<string, string | boolean>, run: string | null, revision: number, night: number, at: number}} Draft
 */

const STORED_AS = "tableside.drafts";
// Counts from before the last break are not work to come back to.
const KEPT_FOR = 30 * 60 * 1000;
const NEVER_KEPT = '[data-draft="no"], [data-draft="no"] *, [type="search"], [type="file"], [type="range"]';

/** @type {Record<string, Draft>} */
const drafts = stored();
/** @type {WeakMap<Field, string | boolean>} */
const untouched = new WeakMap();
/** @type {Map<string, Element>} */
const notices = new Map();

function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED_AS)) || {};
  } catch {
    return {};
  }
}

function store() {
  try {
    sessionStorage.setItem(STORED_AS, JSON.stringify(drafts));
  } catch {
    // Storage is off or full, so they last until the page is closed.
  }
}

/** @param {Iterable<string>} names */
export function forgetDrafts(names) {
  for (const name of names) {
    delete drafts[name];
    notices.get(name)?.remove();
  }
  store();
}

/** @param {Field} input */
const held = (input) => (input.type === "checkbox" ? input.checked : input.value);

/**
 * @param {Field} input
 * @param {string | boolean} value
 */
function put(input, value) {
  if (held(input) === value) return;
  if (typeof value === "boolean") input.checked = value;
  else input.value = value;
  const picked = input.matches("select, [type=checkbox]");
  for (const type of picked ? ["input", "change"] : ["input"]) input.dispatchEvent(new Event(type, { bubbles: true }));
}

/**
 * Keep what is typed within a page or a sheet, and put back what was kept under its name.
 * @param {HTMLElement} root
 * @param {string} name
 */
export function keepDrafts(root, name) {
  const onASheet = root.matches(".sheet-body");
  // Each of a page's forms is sent by itself, and so has a draft of its own.
  const partOf = (/** @type {Element} */ element) => (!onASheet && element.closest("form")) || root;
  const nameOf = (/** @type {Element} */ part) =>
    part === root ? name : `${name} ${[...root.querySelectorAll("form")].indexOf(/** @type {HTMLFormElement} */ (part))}`;
  // Outside a form, a list to pick from acts at once, and leaves nothing unsent.
  const isKept = (/** @type {Field} */ input) => !input.matches(NEVER_KEPT) && (input.form || !input.matches("select, [type=checkbox]"));

  /** @param {Element} part */
  function keyed(part) {
    const counts = new Map();
    const own = fieldsIn(part).filter((input) => isKept(input) && partOf(input) === part);
    return own.map((input) => {
      const label = labelOf(input);
      counts.set(label, (counts.get(label) || 0) + 1);
      return { input, key: `${label} ${counts.get(label)}` };
    });
  }

  /** @param {Event} event */
  function keep(event) {
    const input = /** @type {Field} */ (event.target);
    if (!untouched.has(input)) return;
    const part = partOf(input);
    const { key } = keyed(part).find((each) => each.input === input);
    const { run, revision } = originOf(part) || latestOrigin();
    const values = { ...drafts[nameOf(part)]?.values, [key]: held(input) };
    if (held(input) === untouched.get(input)) delete values[key];
    drafts[nameOf(part)] = { values, run, revision, night: kiosk.view?.night, at: Date.now() };
    store();
  }

  /** @param {Element} part */
  function restore(part) {
    const fresh = keyed(part).filter(({ input }) => !untouched.has(input));
    for (const { input } of fresh) untouched.set(input, held(input));
    const draft = drafts[nameOf(part)];
    if (!draft || !fresh.length) return;
    if (draft.night !== kiosk.view?.night || Date.now() - draft.at > KEPT_FOR) return forgetDrafts([nameOf(part)]);
    const back = fresh.filter(({ input, key }) => key in draft.values && draft.values[key] !== held(input));
    if (!back.length) return;
    // It is still an edit of what stood when it was begun.
    const origin = originOf(part);
    const opened = { ...origin };
    if (origin) Object.assign(origin, { run: draft.run, revision: draft.revision });
    for (const { input, key } of back) put(input, draft.values[key]);
    offerToDiscard(part, () => origin && editing(part, Object.assign(origin, opened)));
  }

  /**
   * @param {Element} part
   * @param {() => void} discarded
   */
  function offerToDiscard(part, discarded) {
    const onclick = () => {
      for (const { input } of keyed(part)) put(input, untouched.get(input));
      forgetDrafts([nameOf(part)]);
      discarded();
    };
    const notice = h(".draft", h("span", "What you typed is back. It is not saved yet."), h("button.small", { onclick }, "Discard"));
    notices.get(nameOf(part))?.remove();
    notices.set(nameOf(part), notice);
    part.prepend(notice);
  }

  function restoreAll() {
    for (const part of new Set(fieldsIn(root).filter((input) => !untouched.has(input) && isKept(input)).map(partOf))) restore(part);
  }

  root.addEventListener("input", keep);
  for (const gesture of ["click", "submit"]) {
    root.addEventListener(gesture, (event) => latestOrigin().kept.add(nameOf(partOf(/** @type {Element} */ (event.target)))), true);
  }
  new MutationObserver(restoreAll).observe(root, { childList: true, subtree: true });
  restoreAll();
}

/**
 * For work that is more than its fields, such as rows that are added and removed. Put this element beside
 * them, and call its `keep(data)` at each change. `redraw(data)` brings it back.
 * @template Data
 * @param {string} name
 * @param {Data} start
 * @param {(data: Data) => void} redraw
 */
export function keptData(name, start, redraw) {
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "hidden", name, value: JSON.stringify(start) }));
  let drawn = input.value;
  input.addEventListener("input", () => {
    if (input.value === drawn) return;
    drawn = input.value;
    redraw(JSON.parse(drawn));
  });
  const keep = (/** @type {Data} */ data) => {
    drawn = JSON.stringify(data);
    put(input, drawn);
  };
  return Object.assign(input, { keep });
}
