// Bets that need a ruling. The dealer says what happened, and the house's rule says what it is.

import { button, buttons, chips, fill, h, kiosk, sheet } from "../kit/index.js";
import { askAmount, askSeat, askWhich } from "./asking.js";
import { act, seatAt, seatsFor, table } from "./table.js";

export const rule = (type, fields) => act(type, fields, { aloud: true });

function askWhatWasSaid(title) {
  const silent = table.pad.turn.ask_intent
    ? [
        [{ meant: "raise" }, "Nothing was said, but a raise was meant"],
        [{ meant: "call" }, "Nothing was said, and a call was meant"],
      ]
    : [[{}, "Nothing was said", "The house's rule decides whether it is a call or a raise."]];
  return askWhich(title, [[{ said_raise: true }, "“Raise” was said", "It is made up to a full raise."], ...silent]);
}

export async function shortRaise(typed) {
  const { revision, turn } = table.pad;
  const about = `A full raise is to ${chips(turn.min_raise_to)}.`;
  const amount = typed || (await askAmount("A short raise", "In front of them, in all", { about }));
  const said = amount && (await askWhatWasSaid(`${chips(amount)} is short of ${chips(turn.min_raise_to)}`));
  if (said) await rule("short_raise", { amount, ...said, revision });
}

export async function pushChips() {
  const { revision } = table.pad;
  const values = kiosk.view.chips.map((chip) => chip.value);
  const pushed = await (values.length ? countOut(values) : askAmount("One chip", "Its value").then((value) => value && [value]));
  const said = pushed && (await askWhatWasSaid("What was said?"));
  if (said) await rule("push_chips", { chips: pushed, ...said, revision });
}

const countOut = (values) =>
  sheet("Tap each chip that went in", (close) => {
    const pushed = [];
    const total = h("p.centre.total");
    const done = button("That is all", () => close(pushed), "primary");
    const change = (how) => () => {
      how();
      fill(total, pushed.length ? pushed.map(chips).join(" + ") : "No chips yet");
      done.disabled = !pushed.length;
    };
    change(() => {})();
    const keys = values.map((value) => button(chips(value), change(() => pushed.push(value))));
    return [total, h(".winners", keys), buttons(button("Back", change(() => pushed.pop())), done)];
  });

export async function sayNumber() {
  const { revision } = table.pad;
  const about = "“Five” could be 500 or 5,000. The size of the pot decides.";
  const number = await askAmount("A bare number", "What was said", { about });
  if (number) await rule("say_number", { number, revision });
}

export async function outOfTurn() {
  const { revision, tracked } = table.pad;
  const seat = await askSeat("Who acted out of turn?", seatsFor("out_of_turn"));
  if (!seat) return;
  const facing = tracked.bet > seatAt(seat).bet;
  const words = [["fold", "Fold"], facing ? ["call", "Call"] : ["check", "Check"], ["raise", tracked.bet ? "Raise" : "Bet"]];
  const action = await askWhich(`What did ${seatAt(seat).name} do?`, words);
  const about = "Leave it empty if no amount was given.";
  const amount = action === "raise" ? await askAmount("To how much?", "In all", { about, optional: true }) : null;
  if (action && amount !== undefined) await rule("out_of_turn", { seat, action, amount, revision });
}

export async function straddle() {
  const { revision } = table.pad;
  const seat = await askSeat("Who raises blind?", seatsFor("straddle"));
  const about = "Leave it empty for the least that is allowed.";
  const amount = seat && (await askAmount("A blind raise", "To", { about, optional: true }));
  if (amount !== undefined) await rule("straddle", { seat, amount, revision });
}
