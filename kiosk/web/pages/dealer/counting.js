// Stacks. They belong to people, so nothing here goes by seat.

import { chips, complain, field, fill, form, h, kiosk, note, numberInput, sheet } from "../kit/index.js";
import { askPerson, askWhich } from "./asking.js";
import { act, order, phaseOf, table } from "./table.js";

/**
 * @typedef {{player: number, seat: number, name: string}} Person
 * @typedef {Person & {stack: number}} Sitter
 * @typedef {Person & {started: number, contested: boolean}} DealtIn
 */

/**
 * The whole table, between hands. Whoever is left empty keeps their stack.
 * @param {number} [first] The player to start with.
 */
export function countStacks(first) {
  /** @type {Sitter[]} */
  const seated = table.pad.seated;
  const lines = seated.map((each) => ({
    ...each,
    input: numberInput({ inputmode: "numeric", placeholder: chips(each.stack), "aria-label": each.name, autofocus: each.player === first }),
  }));
  const typed = () => lines.filter(({ input }) => typeof input.number() === "number");
  const verdict = h("p.note", { role: "status" });
  const addUp = () => {
    const change = typed().reduce((sum, { input, stack }) => sum + input.number() - stack, 0);
    const off = `That is ${chips(Math.abs(change))} ${change > 0 ? "more" : "less"} than the pad has for this table.`;
    fill(verdict, typed().length > 0 && (change ? off : "That adds up to what the pad has for this table."));
  };
  /** @param {KeyboardEvent} event */
  const toTheNext = (event) => {
    const at = lines.findIndex(({ input }) => input === event.target);
    if (event.key !== "Enter" || at < 0 || at === lines.length - 1) return;
    event.preventDefault();
    lines[at + 1].input.focus();
  };
  return sheet(`Count table ${kiosk.table}`, (/** @type {(done: boolean) => void} */ close) => {
    const save = async () => {
      const counts = typed().map(({ player, input }) => ({ player, stack: input.number() }));
      if (!counts.length) complain(lines[0].input, "Type at least one count.");
      else if (await order("count_table", { table: kiosk.table, counts, careful: true }, { aloud: true })) close(true);
    };
    const rows = lines.map(({ seat, name, input }) => h("label.count", h("b", seat), h("span", { dir: "auto" }, name), input));
    const all = h(".counts", { oninput: addUp, onkeydown: toTheNext }, rows);
    return form(save, null, note("Any that you leave empty stay as they are."), all, verdict, h("button.primary", { type: "submit" }, "Save the counts"));
  });
}

/** In a hand, or for one who fought for the last pot, the pots can be worked out again. Otherwise it is a count. */
export async function correctStack() {
  const { revision, seated, dealt } = table.pad;
  const between = phaseOf(table.pad) === "between";
  /** @type {DealtIn[]} */
  const replayable = dealt.filter((/** @type {DealtIn} */ each) => each.contested || !between);
  const here = (/** @type {Person} */ person) => seated.some((/** @type {Sitter} */ each) => each.player === person.player);
  const away = replayable.filter((each) => !here(each)).map((each) => ({ ...each, seat: between ? null : each.seat }));
  /** @type {Person | undefined} */
  const person = await askPerson("Whose stack is wrong?", [...seated, ...away]);
  if (!person) return;
  const inHand = replayable.find((each) => each.player === person.player);
  const which = between && inHand && here(person) ? await askWhichCount(person) : inHand ? "began" : "now";
  if (which === "now" && between) await countStacks(person.player);
  else if (which) await askStart(person, inHand, revision);
}

/** @param {Person} person */
const askWhichCount = ({ name }) =>
  askWhich(`Which of ${name}'s counts?`, [
    ["now", "What they have now", "Nobody else's chips change."],
    ["began", "What they began the last hand with", "Its pots are paid again."],
  ]);

/**
 * @param {Person} person
 * @param {DealtIn | undefined} inHand Without it, they are waiting to be dealt in.
 * @param {number} revision
 */
function askStart({ player, name }, inHand, revision) {
  const input = numberInput({ autofocus: true, inputmode: "numeric", required: true });
  const label = inHand ? `Chips at the start of hand ${table.pad.tracked.number}` : "Chips";
  const about = inHand && `The pad has ${chips(inHand.started)}. Count what they bet in this hand too. The pots are worked out again.`;
  return sheet(`${name}'s stack`, (/** @type {(done: boolean) => void} */ close) => {
    const save = async () => {
      if (await act("correct_stack", { player, started: input.number(), careful: true, revision }, { aloud: true })) close(true);
    };
    return form(save, "OK", field(label, input), about && note(about));
  });
}
