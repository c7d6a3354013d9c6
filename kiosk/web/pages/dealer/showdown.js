// The showdown: Show or Muck for each hand in its order, then the cards speak or the dealer names the winner.

import { button, buttons, capital, cards, chips, closeSheets, h, list, ordinal, row } from "../kit/index.js";
import { askSeat, askSeats } from "./asking.js";
import { comingCards, dealBoard } from "./felt.js";
import { swapHands } from "./mishaps.js";
import { pickCards, without } from "./picker.js";
import { act, dealtAt, may, seatAt, seatsFor, table, usesReaders } from "./table.js";

export function hands() {
  const { tracked, showdown } = table.pad;
  const shown = showdown ? showdown.hands : [];
  const unshown = tracked.show_order.filter((seat) => !shown.some((hand) => hand.seat === seat));
  // Nothing is sorted again until the pots are paid, so no button moves between two taps.
  const order = tracked.phase === "showdown" ? tracked.show_order : shown.map((hand) => hand.seat);
  return list(order.map((seat) => (unshown.includes(seat) ? faceDown(seat) : faceUp(shown.find((hand) => hand.seat === seat)))));
}

function faceDown(seat) {
  const { name, state } = seatAt(seat);
  const reading = table.pad.tracked.asked_to_show.includes(seat);
  const show = () => (usesReaders() && !reading ? act("show", { seat }) : pickHand(seat));
  const about = reading ? "Reading the cards…" : state === "all_in" && "All-in";
  const action = h(
    ".buttons.choices",
    seatsFor("muck").includes(seat) && button(["Muck", h("span.unseen", `Seat ${seat} mucks`)], () => act("muck", { seat })),
    button([reading ? "Enter" : "Show", h("span.unseen", `Seat ${seat} shows`)], show, "primary"),
  );
  return row({ lead: seat, title: name, about, action });
}

export function faceUp(hand) {
  const decided = table.pad.showdown.winners.length > 0;
  const odds = !decided && hand.equity !== null && `${(hand.equity * 100).toFixed(1)}%`;
  const outcome = hand.won ? h("span.gold", `+${chips(hand.won)}`) : hand.out_in ? `Out in ${ordinal(hand.out_in)}` : standing(hand);
  return row({
    lead: hand.seat,
    title: hand.player || `Seat ${hand.seat}`,
    about: hand.dead ? "Mucked, so it cannot win" : capital(hand.name),
    value: h("span.shown", outcome || odds || "", cards(hand.cards)),
    onclick: seatsFor("show").includes(hand.seat) && (() => pickHand(hand.seat)),
  });
}

function standing({ place }) {
  const { winners, pots, hands: shown } = table.pad.showdown;
  if (!winners.length || pots.length) return null;
  if (place === 1) return h("span.gold", winners.length > 1 ? "Splits" : "Wins");
  if (shown.length < 3) return null;
  return shown.filter((hand) => hand.place === place).length > 1 ? `Tie ${ordinal(place)}` : `${ordinal(place)} best`;
}

/** Picking again corrects cards that were entered wrongly. */
export async function pickHand(seat) {
  const { revision, face_up: faceUpCards } = table.pad;
  const { name, cards: before } = dealtAt(seat);
  const swap = () => {
    closeSheets();
    swapHands(seat);
  };
  const about = before && ["These replace the cards that were entered.", seatsFor("swap_hands").includes(seat) && button("Swap with another hand", swap, "small")];
  const picked = await pickCards(`${name} shows`, 2, without(faceUpCards, before), about);
  if (picked) await act("show", { seat, cards: picked, revision });
}

export async function correctHand() {
  const seat = await askSeat("Whose cards are wrong?", seatsFor("show").filter((each) => dealtAt(each).cards));
  if (seat) await pickHand(seat);
}

export function showdownKeys() {
  const { tracked, undecided, revision } = table.pad;
  const pot = tracked.pots[undecided[0]];
  const allShown = tracked.show_order.every((seat) => seatAt(seat).cards);
  const next = may("deal_board") && button(`Enter the ${comingCards().name}`, dealBoard, allShown ? "primary large" : "");
  if (!pot) return next;
  const contenders = pot.seats.filter((seat) => seatsFor("name_winners").includes(seat));
  const winner = (seat) =>
    button([h("b", seat), h("span", seatAt(seat).name), h("span.unseen", `Seat ${seat} wins`)], () =>
      act("name_winners", { seats: [seat], pot: pot.number }),
    );
  const shareIt = async () => {
    const seats = await askSeats(`Who splits the ${pot.name.toLowerCase()}?`, contenders, "Split it", 2);
    if (seats) await act("name_winners", { seats, pot: pot.number, revision });
  };
  return h(
    ".stack",
    h("h3", `Or name the winner: ${pot.name} has ${chips(pot.chips)}`),
    h(".winners", contenders.map(winner), button("Split…", shareIt)),
    next && buttons(next),
  );
}
