// The keys during the betting. They are made once and only relabelled, so none ever moves under a thumb.

import { button, chips, fill, h, icon } from "../kit/index.js";
import { shortRaise } from "./rulings.js";
import { act, may, seatAt, table } from "./table.js";

const MOST_DIGITS = 13;
let typed = "";
let typedFor = null;

function type(change) {
  if (table.busy && typedFor !== "next") [typed, typedFor] = ["", "next"];
  typed = String(change(typed)).replace(/^0+/, "").slice(0, MOST_DIGITS);
  relabel();
}

const digit = (keys) => button(keys, () => type((digits) => digits + keys));
const rub = button(icon("back"), () => type((digits) => digits.slice(0, -1)), "", { "aria-label": "Delete" });
const least = button("Min", () => type(() => table.pad.turn.min_raise_to), "word");
const everything = button("All-in", () => type(() => table.pad.turn.all_in_to), "word");
const keys = [..."123"].map(digit).concat(rub, least, [..."456"].map(digit), digit("00"), everything, [..."7890"].map(digit));

const fold = button("Fold", () => act("fold"));
const call = button("", () => act(may("call") ? "call" : "check"));
const raise = button("", commit, "primary");
const element = h(".betting", h(".digits", keys), h(".verbs", fold, call, raise));

async function commit() {
  const amount = Number(typed);
  if (amount < table.pad.turn.min_raise_to) await shortRaise(amount);
  else await act("raise_to", { amount });
}

export function bettingKeys() {
  relabel();
  return element;
}

function relabel() {
  const { turn, tracked, revision } = table.pad;
  if (!turn) return;
  // Digits are for one decision. Those typed while the last tap is still on its way are for the next.
  if (typedFor !== revision && typedFor !== "next") typed = "";
  if (typedFor !== "next" || !table.busy) typedFor = revision;

  const allInCall = turn.to_call >= seatAt(turn.seat).stack;
  fold.disabled = !may("fold");
  call.disabled = !may("call") && !may("check");
  fill(call, may("call") ? twoLines(allInCall ? "Call all-in" : "Call", chips(turn.to_call)) : "Check");
  keys.forEach((key) => (key.disabled = !may("raise_to")));

  const amount = Number(typed);
  const verb = tracked.bet ? "Raise to" : "Bet";
  let label = twoLines(verb, chips(amount));
  if (!may("raise_to")) label = "No raise";
  else if (!typed) label = twoLines(verb, `${chips(turn.min_raise_to)}+`);
  else if (amount > turn.all_in_to) label = twoLines(`Has only ${chips(turn.all_in_to)}`, chips(amount));
  else if (amount === turn.all_in_to) label = twoLines("All-in", chips(amount));
  else if (amount < turn.min_raise_to) label = twoLines(`Under ${chips(turn.min_raise_to)}`, chips(amount));
  fill(raise, label);
  raise.disabled = !may("raise_to") || amount <= tracked.bet || amount > turn.all_in_to;
  raise.classList.toggle("primary", !raise.disabled && amount >= turn.min_raise_to);
  raise.classList.toggle("typed", Boolean(typed));
}

const twoLines = (word, figure) => [h("small", word), " ", h("b", figure)];
