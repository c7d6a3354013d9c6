// The pool, the prizes and the cash box.

import { longList, prizeList } from "../common/lists.js";
import { ask, button, buttons, confirm, h, list, live, money, row, section, send, stat, stats } from "../kit/index.js";
import { earlierNights } from "./debts.js";
import { openPlayer } from "./player.js";

function debts(title, accounts, key, verb, type, state) {
  const some = accounts.filter((each) => each[key] > 0);
  const line = (each) =>
    row({
      title: each.name,
      value: money(each[key]),
      onclick: () => openPlayer(each),
      action: button(verb, () => send(type, { player: each.player }), "small primary", { "aria-label": `${verb}: ${each.name}` }),
    });
  return some.length > 0 && section(title, longList(some, line, state));
}

async function everyonePaid(box) {
  if (await confirm("Has everyone paid?", `Take ${money(box.owed_to_the_box)}`)) send("take_payment", { everyone: true });
}

function editPrizes(house, view) {
  const split = house.money.payouts.filter((each) => each.from_entries <= view.entries).at(-1);
  const values = { percent: split?.percent, fixed: house.money.fixed };
  ask("set_payouts", {}, { title: "Change the prizes", submit: "Set", values });
}

const sum = (title, amount) => row({ title, value: money(amount), kind: "prose" });

function page(shown, view, payouts, box, house, earlier) {
  const accounts = [...box.accounts].sort((a, b) => b.owed - a.owed || a.name.localeCompare(b.name));
  return [
    stats(stat("Prize pool", money(payouts.pool), "gold"), stat("In the box", money(box.in_the_box)), stat("To collect", money(box.owed_to_the_box))),
    payouts.caution && h("p.panel.attention", payouts.caution),
    debts("To pay out", accounts, "owed", "Pay", "pay_out", shown.owed),
    debts("Not paid yet", accounts, "owes", "Paid", "take_payment", shown.owes),
    accounts.filter((each) => each.owes > 0).length > 1 && button("Everyone has paid", () => everyonePaid(box)),
    section("Prizes", prizeList(payouts)),
    buttons(
      button("Change…", () => editPrizes(house, view)),
      h("a.button", { href: "#rules/money" }, "Prices"),
      view.clock.state !== "finished" && h("a.button", { href: "#deal" }, "Split the prizes"),
    ),
    section(
      "The cash box",
      list(
        sum("Taken", box.taken),
        sum("Paid out", box.paid_out),
        row({ title: "Should be in the box", value: money(box.in_the_box) }),
      ),
    ),
    box.set_aside.length > 0 && section("Set aside", list(box.set_aside.map((each) => sum(each.name, each.amount)))),
    earlierNights(earlier),
  ];
}

export default {
  title: "Money",
  icon: "money",
  draw() {
    const shown = { owed: {}, owes: {} };
    return live(["payouts", "cash_box", "house", "debts"], (...data) => page(shown, ...data));
  },
};
