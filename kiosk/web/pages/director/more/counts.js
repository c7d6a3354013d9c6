// Chips: counts as totals or by colour, colouring up, and what to hand each player.

import { nameOf, seatOf } from "../../common/lists.js";
import { ask, button, buttons, capital, chips, choice, empty, field, fill, form, get, h, kiosk, list } from "../../kit/index.js";
import { live, note, numberInput, row, section, send, sheet, stat, stats, toast } from "../../kit/index.js";
import { byName, playerChoices, stillIn } from "../picker.js";

const bySeat = (one, other) => one.table - other.table || one.seat - other.seat || byName(one, other);

function byColour(player) {
  const piles = [...kiosk.view.chips].reverse().map((chip) => [chip, numberInput({ inputmode: "numeric" })]);
  const total = () => piles.reduce((sum, [chip, input]) => sum + chip.value * (Number(input.number()) || 0), 0);
  const shown = h("p.huge.centre", "0");
  const fields = piles.map(([chip, input]) => field(`${capital(chip.colour)}, ${chips(chip.value)}`, input));
  const grid = h(".grid", { oninput: () => fill(shown, chips(total())) }, fields);
  return sheet(`${nameOf(player)}, by colour`, (close) => form(() => close(total()), "Use this count", shown, grid));
}

/** Drawn once, since it is all inputs: what is typed stays while the night goes on around it. */
async function counting() {
  const players = stillIn(await get("/api/listings/entrants")).sort(bySeat);
  if (!players.length) return empty("Nobody is in.");
  const inputs = new Map();
  const line = (player) => {
    const input = numberInput({ "aria-label": nameOf(player), placeholder: player.stack && chips(player.stack), enterkeyhint: "next" });
    const inColours = async () => (input.value = (await byColour(player)) ?? input.value);
    input.addEventListener("keydown", (event) => event.key === "Enter" && next(event, input));
    inputs.set(player.player, input);
    return row({ title: nameOf(player), about: player.table && seatOf(player), onclick: kiosk.view.chips.length ? inColours : null, action: input });
  };
  const next = (event, input) => {
    const all = [...inputs.values()];
    const after = all[all.indexOf(input) + 1];
    if (after) event.preventDefault();
    after?.focus();
  };
  const save = async () => {
    const typed = [...inputs].filter(([, input]) => input.number() !== null);
    if (!typed.length) return toast("Type at least one count.", { refused: true });
    if (!(await send("count_chips", { counts: typed.map(([player, input]) => ({ player, stack: input.number() })) }))) return;
    for (const [, input] of typed) Object.assign(input, { placeholder: chips(input.number()), value: "" });
  };
  return [
    live([], check),
    kiosk.view.chips.length > 0 && note("Type totals, or tap a name to count by colour. Leave the rest empty."),
    form(save, null, list(players.map(line)), h("button.primary.pinned", { type: "submit" }, "Save counts")),
  ];
}

function check(view) {
  const difference = view.counts?.difference ?? null;
  const verdict = difference === null ? "–" : difference ? `${chips(Math.abs(difference))} ${difference > 0 ? "over" : "short"}` : "Adds up";
  return stats(
    stat("In play", chips(view.chips_in_play)),
    stat("Counted", `${view.counts?.counted ?? 0} / ${view.players_left}`),
    stat("Check", verdict, difference ? "red" : ""),
  );
}

const COLOUR_UP = {
  values: ["Chip values that go", "Leave it empty for those that are due."],
  odd: ["Odd chips", "For a race: what each player has left over."],
  winners: "Who won a chip in the race",
  added: ["Chips added to play", "If you raced or rounded at the table, type only this."],
};

const chipCase = () =>
  live(["chip_case", "entrants"], (view, box, entrants) => {
    const choices = playerChoices(stillIn(entrants));
    const pile = (each) =>
      row({
        title: `${each.count} × ${each.colour}, ${chips(each.value)}`,
        about: `${chips(each.needed)} in all${each.in_case === null ? "" : `, of ${chips(each.in_case)} in the case`}`,
        value: chips(each.count * each.value),
      });
    const adjusting = { title: "Add or take chips", only: ["amount", "why"], about: "A minus takes chips out of play." };
    return [
      view.colour_up && h("p.panel.attention", view.colour_up.text),
      section("Hand each player", box.each.length > 0 && list(box.each.map(pile)), note(box.text)),
      box.caution && h("p.panel.attention", box.caution),
      buttons(
        button("Colour up…", () => ask("colour_up", {}, { labels: COLOUR_UP, choices, hidden: ["name"] })),
        button("Add or take…", () => ask("adjust_chips", {}, adjusting)),
        h("a.button", { href: "#rules/chips" }, "Colours"),
      ),
    ];
  });

export default {
  title: "Chips",
  about: "Counts, colouring up, the chip case",
  order: 3,
  async draw() {
    const counts = h(".stack", await counting());
    const box = h(".stack", { hidden: true }, chipCase());
    const show = (chosen) => [counts, box].forEach((each) => (each.hidden = each !== chosen));
    return [choice([[counts, "Counts"], [box, "Case and colour-up"]], counts, show), counts, box];
  },
};
