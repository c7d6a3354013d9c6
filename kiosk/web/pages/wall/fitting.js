// Making text fit: by a shorter wording, by a smaller size, or by taking turns. Each part is fitted once it is on the page.

import { h } from "../kit/dom.js";

const CAP_HEIGHT = 0.711;
const SMALLEST_REMS = 1.6;
const READABLE = 0.62;

/** @type {Record<"boxes" | "lists" | "lines", (() => void)[]>} */
const waiting = { boxes: [], lists: [], lines: [] };
/** @type {number[]} In the far layout, the least height of digits and of capitals, as shares of the screen. */
let leastHeights = null;

/** @param {number[]} shares */
export function holdTo(shares) {
  leastHeights = shares;
}

/** @param {Element} element */
const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
export const rem = () => sizeOf(document.documentElement);
/** @param {Element} element */
export const box = (element) => element.getBoundingClientRect();

/** The least size for a text, in pixels. From afar, any with a digit in it is a figure. @param {string} text */
function least(text) {
  if (!leastHeights) return SMALLEST_REMS * rem();
  return Math.ceil(leastHeights[/\d/.test(text) ? 0 : 1] * Math.min(innerWidth, innerHeight) + 0.25) / CAP_HEIGHT;
}

/** Fit all that has been made since the last call. Boxes go first, and from the foot up, since they take room from the rest. */
export function settle() {
  for (const kind of /** @type {const} */ (["boxes", "lists", "lines"])) {
    while (waiting[kind].length) waiting[kind].pop()();
  }
}

/** @param {keyof waiting} kind @param {HTMLElement} element @param {() => void} work */
function later(kind, element, work) {
  waiting[kind].push(() => element.isConnected && work());
  return element;
}

/** To a fraction of a pixel, which is enough to bring on an ellipsis. @param {Element} element */
function textWidth(element) {
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getBoundingClientRect().width;
}

/**
 * One line: the first wording that fits without shrinking much. With `--fills`, its size is that share of its height.
 * @param {string} selector @param {string[]} choices
 */
export function fit(selector, choices, attributes = {}) {
  if (!choices[0]) return null;
  const element = h(`${selector}.fit`, { dir: "auto", ...attributes }, choices[0]);
  return later("lines", element, () => {
    const fills = Number(getComputedStyle(element).getPropertyValue("--fills"));
    if (fills) element.style.lineHeight = `${element.clientHeight}px`;
    const usual = fills * element.clientHeight || sizeOf(element);
    for (const wording of choices) {
      const size = Math.max(usual, least(wording));
      if (wording !== choices[0]) element.textContent = wording;
      if (fills || size !== usual || wording !== choices[0]) element.style.fontSize = `${size}px`;
      const share = (box(element).width + 0.01) / textWidth(element);
      if (share >= 1) return;
      element.style.fontSize = `${Math.max(least(wording), size * share * 0.98)}px`;
      if (share >= READABLE && size * share * 0.98 >= least(wording)) return;
    }
  });
}

/** @param {Element} element */
const spills = (element) => element.scrollHeight > element.clientHeight;

/** Gives the share of its size that the type is left with. @param {HTMLElement} element */
function squeeze(element) {
  element.style.fontSize = "";
  const size = sizeOf(element);
  const parts = [element, ...element.querySelectorAll(".hand")];
  let share = 1;
  while (size * (share - 0.04) >= least("") && parts.some(spills)) {
    share -= 0.04;
    element.style.fontSize = `${size * share}px`;
  }
  return share;
}

/**
 * Its type is made smaller until all that it holds fits. While that is hard to read, its `.said` takes a shorter wording.
 * @param {HTMLElement} element @param {string[]} shorter
 */
export const squeezed = (element, shorter = []) =>
  later("boxes", element, () => {
    const left = [...shorter];
    while (squeeze(element) < READABLE && left.length) element.querySelector(".said").textContent = left.shift();
  });

/** From afar: a paragraph that shrinks only so far, and then is shown a part at a time. @param {string} selector @param {string} text @param {number} beat */
export function prose(selector, text, beat) {
  if (!text) return null;
  const words = h("p", { dir: "auto" }, text);
  const element = h(`${selector}.prose`, words);
  const holds = (/** @type {string[]} */ part) => {
    words.textContent = part.join("").trim();
    return box(words).height <= box(element).height + 1;
  };
  return later("boxes", element, () => {
    element.style.fontSize = `${Math.max(sizeOf(element), least(text))}px`;
    if (holds([text])) return;
    element.style.fontSize = `${least(text)}px`;
    const line = 1.2 * least(text);
    // Small print gives way altogether.
    if (element.matches(".small") && box(element).height + 1 < line) return element.remove();
    element.style.minHeight = "1.2em";
    // It keeps its height while the parts turn, so that nothing else moves.
    element.style.maxHeight = element.style.height = `${Math.max(1, Math.floor((box(element).height + 1) / line)) * line}px`;
    /** @type {string[][]} */
    const parts = [[]];
    for (const sentence of text.split("\n")) {
      // A sentence starts a new part, if that keeps it whole.
      const pieces = holds([sentence]) ? [sentence] : sentence.match(/[^ ]{1,16} */g);
      for (const piece of pieces) {
        const last = parts[parts.length - 1];
        if (last.length && !holds([...last, piece])) parts.push([]);
        parts[parts.length - 1].push(piece);
      }
      parts[parts.length - 1].push("\n");
    }
    holds(parts[beat % parts.length]);
  });
}

/** The rows whose turn it is. @template T @param {T[]} rows @param {number} room @param {number} turn */
export function page(rows, room, turn) {
  const pages = Math.ceil(rows.length / Math.max(1, room));
  const each = Math.ceil(rows.length / pages);
  return rows.slice((turn % pages) * each).slice(0, each);
}

/** The first stays, if there is room for more than one. @template T @param {T[]} rows @param {number} room @param {number} turn */
export const inTurn = (rows, room, turn) => (room < 2 || rows.length <= room ? page(rows, room, turn) : [rows[0], ...page(rows.slice(1), room - 1, turn)]);

/**
 * A grid of as many items as it has room for, going by the size of the `widest`. One that is too wide for it gets the class `folded`.
 * @template T @param {string} selector @param {T} widest @param {(item: T) => HTMLElement} build @param {(room: number) => T[]} choose
 */
export function paged(selector, widest, build, choose) {
  const element = h(`${selector}.paged`);
  return later("lists", element, () => {
    const { width, height } = box(element);
    const gap = parseFloat(getComputedStyle(element).columnGap) || 0;
    const sample = element.appendChild(build(widest));
    sample.classList.add("sample");
    for (const line of /** @type {NodeListOf<HTMLElement>} */ (sample.querySelectorAll(".fit"))) {
      line.style.fontSize = `${Math.max(leastHeights && line.matches("bdi") ? 0 : sizeOf(line), least(line.textContent))}px`;
    }
    const across = Math.max(1, Math.floor((width + gap) / (box(sample).width + gap)));
    element.classList.toggle("folded", box(sample).width > width);
    const down = Math.max(1, Math.floor((height + 1) / box(sample).height));
    sample.remove();
    const shown = choose(across * down);
    const columns = getComputedStyle(element).gridAutoFlow === "row" ? Math.min(across, shown.length) : Math.ceil(shown.length / down);
    element.style.setProperty("--down", String(Math.ceil(shown.length / columns)));
    element.style.setProperty("--across", String(columns));
    element.append(...shown.map(build));
  });
}
