// Putting a hand right.

import { tick } from "../club/parts.js";
import { button, chips, confirm, field, form, h, note, numberInput, sheet } from "../kit/index.js";
import { askPerson, askSeat, askSeats, askWhich } from "./asking.js";
import { pickCards } from "./picker.js";
import { rule } from "./rulings.js";
import { act, dealtAt, seatsFor, table, usesReaders } from "./table.js";

/** For those that throw the betting away. */
export const afterAsking = (type, question, yes, about) => async () => {
  const { revision } = table.pad;
  if (await confirm(question, yes, about, { danger: true })) await rule(type, { revision });
};

export async function killHand() {
  const { revision } = table.pad;
  const seat = await askSeat("Whose hand is dead?", seatsFor("kill_hand"));
  if (seat) await rule("kill_hand", { seat, revision });
}

export async function exposeCard() {
  const { revision, face_up: faceUp } = table.pad;
  const seat = await askSeat("Whose card was seen?", seatsFor("expose_card"));
  const when =
    seat &&
    (await askWhich("When?", [
      [{ first_two: true }, "As one of the first two cards dealt"],
      [{}, "Later in the deal"],
      [{ dealing: false }, "After the deal", "Its owner showed it."],
    ]));
  if (!when) return;
  const card = await pickCards("Which card?", 1, faceUp, "Close this to leave the card unnamed.");
  await rule("expose_card", { seat, card: card || "", ...when, revision });
}

export async function swapHands(one) {
  const { revision } = table.pad;
  const seats = seatsFor("swap_hands");
  const first = one || (seats.length === 2 ? seats[0] : await askSeat("Whose hand is the wrong one?", seats));
  if (!first) return;
  const others = seats.filter((seat) => seat !== first);
  const second = one && others.length === 1 ? others[0] : await askSeat(`Swap ${dealtAt(first).name}'s cards with whose?`, others);
  if (second) await rule("swap_hands", { seats: [first, second], revision });
}

/** The first so many chairs, as they are now. */
export const chairs = (count) =>
  Array.from({ length: count }, (_, index) => table.pad.seated.find((each) => each.seat === index + 1) || { seat: index + 1, name: "Empty" });

/** `type` is `move_button` in a hand, and `start_hand` before one. A dead button is at an empty seat. */
export async function placeButton(type) {
  const { revision, seated } = table.pad;
  const last = Math.max(...seated.map((each) => each.seat));
  const noSmall = tick("There is no small blind");
  const chair = await askPerson("Where is the button?", chairs(Math.min(11, last + 1)), noSmall);
  if (chair) await rule(type, { button: chair.seat, dead_small_blind: noSmall.ticked(), revision });
}

export async function askToSee() {
  const { revision, tracked, face_up: faceUp } = table.pad;
  const seat = await askSeat("Whose mucked hand?", seatsFor("ask_to_see"));
  const others = table.pad.dealt.filter((each) => each.seat !== seat);
  const asker = seat && (await askSeat("Who asks to see it?", others.map((each) => each.seat)));
  if (!asker) return;
  // The kiosk is asked first, so that no card is turned over for someone who may not see it.
  const asked = tracked.asked_to_show.includes(seat);
  if (!asked && !(await rule("ask_to_see", { asker, seat, revision }))) return;
  const cards = (asked || !usesReaders()) && (await pickCards(`${dealtAt(seat).name} had`, 2, faceUp));
  if (cards) await rule("ask_to_see", { asker, seat, cards, revision });
}

export async function jumpToEnd() {
  const { revision, tracked, put_in: entered } = table.pad;
  const live = tracked.seats.filter((seat) => ["live", "all_in"].includes(seat.state));
  const marked = await sheet("Jump to the end", (close) => {
    const lines = live.map(({ seat, name }) => {
      const input = numberInput({ inputmode: "numeric", placeholder: chips(entered[seat]) });
      const won = button("Won", () => won.setAttribute("aria-pressed", !hasWon()), "small", { "aria-label": `Seat ${seat} won` });
      const hasWon = () => won.getAttribute("aria-pressed") === "true";
      return { seat, input, hasWon, element: h(".jump", field(`${seat} · ${name}`, input), won) };
    });
    const submit = async () => {
      const winners = lines.filter((line) => line.hasWon()).map((line) => line.seat);
      const put_in = lines.filter((line) => line.input.value).map((line) => ({ seat: line.seat, amount: line.input.number() }));
      if (await rule("jump_to_end", { winners, put_in, revision })) close(winners);
    };
    const about = "Give what each player bet in the whole hand, blinds included. Anyone left empty folded. Mark everyone who won a pot, or nobody to go to the showdown.";
    return form(submit, "End the betting", note(about), lines.map((line) => line.element));
  });
  if (marked?.length) await askPotByPot();
}

/** Marking the winners does not say who won which pot. */
async function askPotByPot() {
  while (table.pad.undecided.length) {
    const { revision, tracked, undecided } = table.pad;
    const pot = tracked.pots[undecided[0]];
    const seats = await askSeats(`${pot.name} has ${chips(pot.chips)}. Who won it?`, pot.seats, "Pay it");
    if (!seats || !(await act("name_winners", { seats, pot: pot.number, revision }))) return;
  }
}
