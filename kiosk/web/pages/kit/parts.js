// The pieces that pages are made of. style.css gives them their look.

import { h, shape } from "./dom.js";
import { fieldsAreSound } from "./fields.js";
import { numbersIn, reading } from "./numbers.js";
import { editing } from "./seen.js";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  cards: "M9 4h11v14H9zM5 8v13h10",
  check: "M5 13l4 4L19 7",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  chips: "M5 7c0-4 14-4 14 0s-14 4-14 0v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0",
  download: "M12 4v11M7 10l5 5 5-5M4 20h16",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  forward: "M9 5l7 7-7 7",
  keys: "M3 7h18v10H3zM7.5 12v.01M12 12v.01M16.5 12v.01",
  levels: "M4 20v-5h5v-5h5V5h6v15z",
  money: "M3 6h18v12H3zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  more: "M4 6h16M4 12h16M4 18h16",
  next: "M6 6l9 6-9 6zM18 6v12",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  phone: "M7 3h10v18H7zM11 17.5h2",
  picture: "M3 5h18v14H3zM3 16l5-5 4 4 3-3 6 6M15.5 9v.01",
  play: "M7 5l12 7-12 7z",
  players: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM3 20c0-8 12-8 12 0M16 4.5c4 1 4 5 0 6M18 14.5c2 1 3 3 3 5.5",
  plus: "M12 5v14M5 12h14",
  previous: "M18 6l-9 6 9 6zM6 6v12",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  pulse: "M3 12h4l3-7 4 14 3-7h4",
  rules: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h2",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  split: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 3v9l8 4M12 12l-8 4",
  stop: "M6 6h12v12H6z",
  tables: "M8 8h8a4 4 0 010 8H8a4 4 0 010-8zM8 4h2M14 4h2M8 20h2M14 20h2",
  ticket: "M3 6h18v4a2 2 0 000 4v4H3v-4a2 2 0 000-4zM14 10v4",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10H9",
  upload: "M12 15V4M7 9l5-5 5 5M4 20h16",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.01",
  wifi: "M3 9c5-5 13-5 18 0M6.5 13c3-3 8-3 11 0M12 18v.01",
};

export const icon = (name) => shape(ICONS[name]);

/** `kind` is "primary", "danger", "plain", "small", or several of them. */
export const button = (label, onclick, kind = "", attributes = {}) =>
  h("button", { onclick, class: kind, ...attributes }, label);

export const buttons = (...children) => h(".buttons", children);
export const section = (title, ...children) => h("section", title && h("h3", title), children);
export const list = (...rows) => h(".list", rows);
export const empty = (text) => h("p.empty", text);
export const note = (text) => h("p.note", text);
export const stat = (label, value, kind = "") => h(".stat", { class: kind }, h("span", label), h("b", value));
export const stats = (...children) => h(".stats", children);

/** One line of a list. With `onclick` or `href` its words can be tapped; `action` is a button at its end. */
export function row({ lead, title, about, value, onclick, href, action, kind = "" }) {
  const words = [
    lead !== undefined && h("span.lead", lead),
    h("span.words", h("span.title", { dir: "auto" }, title), about && h("span.about", about)),
    value !== undefined && h("span.value", value),
    href && icon("forward"),
  ];
  const tag = href ? "a.main" : onclick ? "button.main" : ".main";
  return h(".row", { class: kind }, h(tag, { onclick, href }, words), action);
}

export const field = (label, input, about) => h("label.field", h("span", label), input, about && h("small", about));

export const textInput = (attributes = {}) =>
  h("input", { type: "text", autocomplete: "off", autocorrect: "off", spellcheck: "false", ...attributes });

/**
 * Its `number()` is what was typed: null if nothing, and the text itself if that cannot be read, which a form
 * does not send. `kind` is as in numbers.js.
 */
export function numberInput({ kind, ...attributes } = {}) {
  const input = textInput({ inputmode: "decimal", onfocus: () => input.select(), ...attributes });
  const read = () => readTyped(input.value, kind ?? (attributes.inputmode === "numeric" ? "whole" : "any"), [attributes.value]);
  input.number = () => read().value;
  input.fault = () => read().fault;
  return input;
}

/** Several numbers in one box. Its `numbers()` are read as `number()` is. */
export function numbersInput({ kind, value = [], ...attributes } = {}) {
  const input = textInput({ value: value?.join(" "), placeholder: "Numbers, with spaces between", ...attributes });
  const read = () => numbersIn(input.value).map((word) => readTyped(word, kind, value ?? []));
  input.numbers = () => read().map((each) => each.value);
  input.fault = () => read().find((each) => each.fault)?.fault;
  return input;
}

/** A number that the page itself `wrote` stands as it was: its 1.125 is not read as 1,125. */
function readTyped(text, kind, wrote) {
  if (wrote.some((each) => typeof each === "number" && String(each) === text)) return { value: Number(text) };
  const { value, fault } = reading(text, kind);
  return fault ? { value: text, fault: `“${text.trim().slice(0, 40)}” ${fault}` } : { value };
}

/** `options` are [value, label] pairs. */
export const select = (options, chosen, attributes = {}) =>
  h("select", attributes, options.map(([value, label]) => h("option", { value: String(value), selected: value === chosen }, label)));

/** Buttons of which one is on. Its `chosen` is that one's value, and `pick(value)` is as a tap. */
export function choice(options, chosen, onchange = () => {}) {
  const group = h(".choice", { role: "group" });
  const mark = (value) => {
    group.chosen = value;
    options.forEach(([each], index) => group.children[index].setAttribute("aria-pressed", each === value));
  };
  const pick = (value) => {
    mark(value);
    onchange(value);
  };
  group.append(...options.map(([value, label]) => button(label, () => pick(value))));
  mark(chosen);
  return Object.assign(group, { pick });
}

/** The keyboard's Go key submits it too. It is not submitted while a field is empty that must not be, or cannot be read. */
export function form(submit, label, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    if (fieldsAreSound(event.target)) submit();
  };
  return editing(h("form", { onsubmit, novalidate: true }, children, label && h("button.primary", { type: "submit" }, label)));
}
