// Standings, a night's results and a player's page. The room and the director read the same ones.

import { chips, choice, counted, empty, h, list, listed, live, memory, money, note, ordinal, row, section, select, stat, stats } from "../kit/index.js";
import { runningTotal } from "./charts.js";
import { day, grid, trouble } from "./parts.js";

const MOST_NIGHTS = 60;

/** An address within the page that these are shown on. */
export const within = (...parts) => [location.hash.split("/")[0] || "#standings", ...parts].join("/");
const signed = (amount) => `${amount > 0 ? "+" : ""}${money(amount)}`;
const nightTitle = (night) => day(night.date) || night.title || "A past night";

function seasonChoice(seasons, season) {
  if (seasons.length < 2) return h("h2", season.name);
  const onchange = (event) => (location.hash = within(event.target.value));
  return select(seasons.map((each) => [each.number, each.name]).reverse(), season.number, { onchange, "aria-label": "Season" });
}

function table({ rows, season }) {
  const about = (each) =>
    [
      counted(each.played, "night"),
      each.wins && counted(each.wins, "win"),
      each.adjustment && `adjusted by ${chips(each.adjustment)}`,
      season.ended && each.prize && `prize ${money(each.prize)}`,
    ].filter(Boolean).join(" · ");
  const line = (each) =>
    row({
      lead: each.rank === 1 ? h("span.gold", 1) : each.rank,
      title: each.name,
      about: about(each),
      value: chips(each.points),
      href: within("player", each.member),
    });
  return list(rows.map(line));
}

function byWeek({ rows, nights, counted: best }) {
  const score = (each) => (points, week) => {
    if (points === null) return "–";
    return each.dropped.includes(week) ? h("s", chips(points)) : chips(points);
  };
  const name = (each) => h("a", { href: within("player", each.member), dir: "auto" }, each.name);
  const headings = ["Player", "Total", ...nights.map((night, week) => day(night.date, null) || `Week ${week + 1}`)];
  const weeks = grid(headings, rows.map((each) => [name(each), h("b", chips(each.points)), ...each.scores.map(score(each))]));
  weeks.classList.add("weeks");
  return [weeks, best < nights.length && note(`Each player's best ${best} count. The rest are struck out.`)];
}

function nightList(title, nights) {
  const line = (night) =>
    row({
      title: nightTitle(night),
      about: [night.winners.length > 0 && `${listed(night.winners.slice(0, 3))} won`, counted(night.entries, "entry", "entries"), night.corrected && "corrected"].filter(Boolean).join(" · "),
      href: within("night", night.night),
    });
  const newest = [...nights].reverse();
  const older = newest.length > MOST_NIGHTS && h("details", h("summary", "Earlier nights"), list(newest.slice(MOST_NIGHTS).map(line)));
  return nights.length > 0 && section(title, list(newest.slice(0, MOST_NIGHTS).map(line)), older);
}

/** `more(season)` adds the director's own parts. With `played`, a season that has had no night is passed over. */
export function standingsPage(which = "", more = () => null, { played: onlyPlayed = false } = {}) {
  const page = live([["standings", { season: which, played: onlyPlayed }], "seasons", "past_nights"], (view, standings, { seasons }, nights) => {
    const { season } = standings;
    const others = nightList(season ? "Nights in no season" : "Past nights", nights.filter((night) => night.season === null));
    if (!season) return [empty("There is no season yet."), more(null), others];
    const layout = memory.get("standings") || "table";
    const change = (value) => {
      memory.set("standings", value);
      page.redraw();
    };
    const played = season.rules.weeks > season.nights ? `${season.nights} of ${season.rules.weeks}` : season.nights;
    return [
      seasonChoice(seasons, season),
      standings.caution && trouble(standings.caution),
      stats(stat("Nights", season.ended ? `${played}, ended` : played), stat("Players", standings.rows.length), standings.pot > 0 && stat("Prizes", money(standings.pot))),
      standings.rows.length
        ? [choice([["table", "Table"], ["weeks", "Week by week"]], layout, change), (layout === "weeks" ? byWeek : table)(standings)]
        : empty("The standings start when the first night is finished."),
      more(season),
      nightList("Nights", standings.nights),
      others,
    ];
  });
  return page;
}

/** With `correct`, a tap on a line corrects it; without, it opens that player's page. */
export const nightPage = (night, { correct, more = () => null } = {}) =>
  live([["results", { night }]], (view, results) => {
    if (!results) return empty("No night has been finished yet.");
    const line = (each) =>
      row({
        lead: each.place || "–",
        title: each.name,
        about: [each.removed && "No show", each.points !== null && counted(each.points, "point"), each.knockouts && counted(each.knockouts, "knockout")].filter(Boolean).join(" · "),
        value: each.prize ? h("span.gold", money(each.prize)) : undefined,
        kind: each.removed ? "faded" : "",
        onclick: correct && (() => correct(results, each)),
        href: correct || !each.member ? undefined : within("player", each.member),
      });
    return [
      h("div", h("h2", nightTitle(results)), note([results.title, results.corrected && "Corrected"].filter(Boolean).join(" · "))),
      stats(stat("Entries", results.entries), results.buy_in > 0 && stat("Buy-in", money(results.buy_in)), results.prize_pool > 0 && stat("Prizes", money(results.prize_pool))),
      results.caution && trouble(results.caution),
      correct && note("Tap a player to correct their result. You see what changes first."),
      list(results.rows.map(line)),
      more(results),
    ];
  });

export function playerPage(member, more = () => null) {
  let charted = null;
  const page = live([["player_page", { member }]], (view, player) => {
    const { nights } = player;
    const charts = [
      nights.some((night) => night.prize || night.spent) && ["money", "Profit", "net_so_far", money],
      nights.some((night) => night.points) && ["points", "Points", "points_so_far", chips],
    ].filter(Boolean);
    const [shown, label, total, write] = charts.find(([name]) => name === charted) || charts[0] || [];
    const change = (name) => {
      charted = name;
      page.redraw();
    };
    const line = (night) =>
      row({
        title: nightTitle(night),
        about: [night.removed ? "No show" : night.place && `${ordinal(night.place)} of ${night.entries}`, night.points !== null && counted(night.points, "point")].filter(Boolean).join(" · "),
        value: night.prize ? h("span.gold", money(night.prize)) : undefined,
        href: within("night", night.night),
      });
    const ranked = (each) => row({ title: each.name, about: counted(each.points, "point"), value: ordinal(each.rank), href: within(each.season) });
    return [
      h("h2", { dir: "auto" }, player.name),
      stats(
        stat("Nights", player.played),
        stat("Wins", player.wins),
        player.knockouts ? stat("Knockouts", player.knockouts) : stat("Best", player.best_place ? ordinal(player.best_place) : "–"),
        player.winnings + player.spent > 0 && [
          stat("Won", money(player.winnings)),
          stat("Spent", money(player.spent)),
          stat("Profit", signed(player.net), player.net > 0 ? "gold" : ""),
        ],
      ),
      charts.length > 1 && choice(charts.map(([name, words]) => [name, words]), shown, change),
      shown && runningTotal(label, nights.map((night) => night[total]), [nights[0], nights[nights.length - 1]].map((night) => day(night.date)), write),
      player.seasons.length > 0 && section("Seasons", list(player.seasons.map(ranked).reverse())),
      more(player),
      nights.length > 0 && section("Results", list(nights.map(line).reverse())),
    ];
  });
  return page;
}
