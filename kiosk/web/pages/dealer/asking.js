// The small questions that a correction asks. Each resolves with undefined if it is dismissed.

import { button, field, form, h, list, note, numberInput, row, sheet } from "../kit/index.js";
import { dealtAt } from "./table.js";

const personKey = ({ seat, name }, onclick) => button([seat && h("b", seat), h("span", name)], onclick);
const seatKey = (seat, onclick) => personKey(dealtAt(seat), onclick);

/** `people` have a `name`, and a `seat` unless they have left. */
export const askPerson = (title, people, ...more) =>
  sheet(title, (close) => [more, h(".winners", people.map((person) => personKey(person, () => close(person))))]);

/** A seat of the hand, under the name of whoever had it then. */
export const askSeat = async (title, seats) => (await askPerson(title, seats.map(dealtAt)))?.seat;

export function askSeats(title, seats, label, least = 1) {
  return sheet(title, (close) => {
    const chosen = new Set();
    const done = button(label, () => close([...chosen]), "primary", { disabled: true });
    const toggle = (seat) => (event) => {
      if (!chosen.delete(seat)) chosen.add(seat);
      event.currentTarget.setAttribute("aria-pressed", chosen.has(seat));
      done.disabled = chosen.size < least;
    };
    return [h(".winners", seats.map((seat) => seatKey(seat, toggle(seat)))), done];
  });
}

/** `options` are [value, title, about]. */
export const askWhich = (title, options, about) =>
  sheet(title, (close) => [
    about && h("p", about),
    list(options.map(([value, words, more]) => row({ title: words, about: more, onclick: () => close(value) }))),
  ]);

/** With `optional`, nothing typed is null. */
export function askAmount(title, label, { about, value, optional = false, done = "OK" } = {}) {
  return sheet(title, (close) => {
    const input = numberInput({ autofocus: true, inputmode: "numeric", value, required: !optional });
    return form(() => close(input.number()), done, field(label, input), about && note(about));
  });
}
