// The page behind the wall's QR code. It needs no pairing.

import { face, figures, notices, strip } from "../common/clock.js";
import { ageOf, levelList, longList, nameOf, prizeList, ruleSections, rulingCards } from "../common/lists.js";
import { buttons, chips, choice, connect, counted, empty, fill, h, list, listed, live, memory, money, ordinal } from "../kit/index.js";
import { row, section, showTabs, stat, stats, ticking } from "../kit/index.js";
import seat, { myMove } from "./seat.js";

const clock = {
  title: "Clock",
  icon: "clock",
  draw: () => [
    live([], (view) => [h("h1", { dir: "auto" }, (document.title = view.title)), myMove(view)]),
    ticking((view) => [
      face(view),
      notices(view).map((text) => h("p.panel.attention", text)),
      stats([...figures(view), ["Prize pool", money(view.prize_pool)]].map(([label, value]) => stat(label, value))),
    ]),
    buttons(
      h("a.button", { href: "/wall" }, "Full-screen clock"),
      h("a.button", { href: memory.get("token") ? `/${memory.get("role") ?? "director"}` : "/pair" }, "Director or dealer"),
    ),
  ],
};

const prizes = {
  title: "Payouts",
  icon: "money",
  draw: () =>
    live(["payouts"], (view, payouts) => {
      const part = (title, amount) => row({ title, value: money(amount), kind: "prose" });
      const parts = [...payouts.deductions.map((each) => part(each.name, -each.amount)), payouts.overlay > 0 && part("Added by the house", payouts.overlay)];
      return [
        stats(stat("Prize pool", money(payouts.pool), "gold"), stat("Places paid", view.places_paid), stat("Players left", view.players_left)),
        prizeList(payouts),
        parts.some(Boolean) && section("How the pool is made", list(part("Paid in", payouts.paid_in), parts)),
      ];
    }),
};

const counts = {
  title: "Chips",
  icon: "chips",
  draw() {
    const shown = { leaders: {}, outs: {} };
    const leader = (each) =>
      row({
        lead: each.rank,
        title: nameOf(each),
        about: `${counted(each.big_blinds, "big blind")} · ${each.estimated ? "estimated" : ageOf(each.age_minutes)}`,
        value: chips(each.stack),
      });
    const out = (each) =>
      row({
        lead: `${each.tied ? "=" : ""}${ordinal(each.place)}`,
        title: nameOf(each),
        about: each.provisional ? "May still rebuy" : each.by.length > 0 && `By ${listed(each.by)}`,
        value: each.prize > 0 && money(each.prize),
        kind: "faded",
      });
    return live(["leaders", "outs"], (view, leaders, outs) => [
      section("Chip counts", leaders.length ? longList(leaders, leader, shown.leaders) : empty("No chips have been counted yet.")),
      outs.length > 0 && section("Out", longList(outs, out, shown.outs)),
    ]);
  },
};

const rules = {
  title: "Rules",
  icon: "rules",
  draw() {
    const parts = {
      Levels: () => live(["levels"], (view, levels) => levelList(levels, view)),
      Tonight: () => live(["rules"], (view, sections) => ruleSections(sections)),
      Rulings: rulingCards,
    };
    const holder = h(".stack", parts.Levels());
    return [choice(Object.keys(parts).map((name) => [name, name]), "Levels", (name) => fill(holder, parts[name]())), holder];
  },
};

const standings = { title: "League", icon: "levels", draw: async (...rest) => (await import("./standings.js")).default.draw(...rest) };

const view = await connect({ spread: 2000 });
showTabs({ clock, seat, prizes, counts, rules, ...(view.season && { standings }) }, strip());
