// The upper half of the pad: the seats, the board and the pot.

import { button, capital, card, cards, chips, h, list, row, sheet, split } from "../kit/index.js";
import { countStacks } from "./counting.js";
import { pickCards, slot, without } from "./picker.js";
import { act, may, phaseOf, seatsFor, table } from "./table.js";

const DID = { check: "Check", call: "Call", bet: "Bet", raise: "Raise", straddle: "Blind", put_in: "In" };
const STATES = { folded: "Folded", mucked: "Mucked", dead: "Dead hand", waiting: "Waits", out: "Out" };

/** During the betting, a tap on a seat folds everyone before it. Between hands, it counts that stack. */
export function seats() {
  const { tracked, turn } = table.pad;
  const between = phaseOf(table.pad) === "between";
  const tile = (seat) => {
    const acts = turn && turn.seat === seat.seat;
    const foldsTo = !acts && seatsFor("fold_to").includes(seat.seat);
    const gone = between ? seat.state === "out" : seat.state in STATES;
    const counts = between && !gone && may("count_table");
    return seatTile(seat, {
      class: `${acts ? "acts" : ""} ${gone ? "gone" : ""} ${seat.won ? "won" : ""}`,
      onclick: foldsTo ? () => act("fold_to", { seat: seat.seat }) : counts && (() => countStacks(seat.player)),
      label: foldsTo ? `Folds to seat ${seat.seat}` : counts && "Count this stack",
      hasButton: seat.seat === (between ? tracked.next_button : tracked.button),
      doing: acts ? "To act" : doing(seat, between) || ((foldsTo || counts) && h("span.hint", counts ? "Tap to count" : "Folds to here")),
    });
  };
  return h(".tiles", tracked.seats.map(tile));
}

function doing(seat, between) {
  if (between) return seat.won ? `Won ${chips(seat.won)}` : seat.state === "out" && "Out";
  if (seat.state in STATES) return STATES[seat.state];
  const word = seat.state === "all_in" ? "All-in" : DID[seat.did] || (seat.bet ? "Blind" : "");
  return seat.bet ? `${word} ${chips(seat.bet)}` : word;
}

export function seatTile(seat, { onclick, label, hasButton, doing: did, class: kind }) {
  return h(
    onclick ? "button.seat" : ".seat",
    { onclick, class: kind },
    h("span.who", h("b", seat.seat), h("span", { dir: "auto" }, seat.name)),
    h("span.chips", seat.estimated && "≈", chips(seat.stack), hasButton && h("i", { title: "Button" }, "D")),
    h("span.doing", did),
    label && h("span.unseen", label),
  );
}

export function board() {
  const { tracked, board_wanted: wanted } = table.pad;
  const dealt = split(tracked.board);
  const places = [0, 1, 2, 3, 4].map((index) =>
    dealt[index] ? card(dealt[index]) : slot({ class: may("deal_board") && index < dealt.length + wanted && "next" }),
  );
  const onclick = may("deal_board") ? dealBoard : correctBoard;
  const disabled = !may("deal_board") && !(dealt.length && may("set_board"));
  const sides = tracked.pots.length > 1 && tracked.pots.map((pot) => chips(pot.chips)).join(" + ");
  const paid = tracked.pots.reduce((total, pot) => total + pot.chips, 0);
  const stage = tracked.phase === "betting" ? `${capital(tracked.street)} pot` : "Pot";
  return h(
    ".board",
    button([h("span.unseen", "Board"), h("span.cards", places)], onclick, "plain", { disabled }),
    h(".pot", h("small", tracked.phase === "betting" ? stage : sides || stage), h("b", chips(tracked.pot || paid))),
  );
}

/** What the picker would ask for. All-in hands get the board a street at a time, so the wall can give the odds. */
export function comingCards() {
  const { tracked, board_wanted: wanted } = table.pad;
  const dealt = split(tracked.board).length;
  const racing = tracked.phase === "showdown" && tracked.seats.some((seat) => seat.state === "all_in");
  const street = dealt < 3 ? 3 - dealt : 1;
  const count = racing ? street : wanted;
  return { count, name: count > street ? "board" : { 3: "turn", 4: "river" }[dealt] || "flop" };
}

export async function dealBoard() {
  const { count, name } = comingCards();
  const before = table.pad.tracked;
  const picked = await pickCards(capital(name), count, table.pad.face_up);
  // The betting may go on meanwhile, so it is the hand and its board that must still be the same.
  const { number, board: now } = table.pad.tracked || {};
  if (picked && number === before.number && now === before.board) await act("deal_board", { cards: picked });
}

export async function correctBoard() {
  const { tracked, revision, face_up: faceUp } = table.pad;
  const dealt = split(tracked.board);
  const chosen = await sheet("Correct the board", (close) => [
    h("p", "Tap a card that is wrong."),
    h(".picker", h(".cards", dealt.map((name) => button(card(name), () => close(name), "plain")))),
    may("retract_board") &&
      list(
        row({ title: "Take back the last card", value: cards(dealt[dealt.length - 1]), onclick: () => close(1) }),
        dealt.length > 1 && row({ title: "Take back the whole board", onclick: () => close(dealt.length) }),
      ),
  ]);
  if (typeof chosen === "number") await act("retract_board", { count: chosen, revision }, { aloud: true });
  else if (chosen) {
    const right = await pickCards("The right card", 1, without(faceUp, chosen));
    const mended = dealt.map((name) => (name === chosen ? right : name)).join("");
    if (right) await act("set_board", { cards: mended, revision }, { aloud: true });
  }
}
