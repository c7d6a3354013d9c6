// Running a season: its standings, its rules, its fees, and corrections to its nights.

import { addToNight, adjustStanding, correctionsOf, correctResult } from "../../club/corrections.js";
import { correctDate } from "../../club/date.js";
import { sendAndTell } from "../../club/outcome.js";
import { tick } from "../../club/parts.js";
import { scoringForm } from "../../club/scoring.js";
import { nightPage, playerPage, standingsPage, within } from "../../club/standings.js";
import { button, chips, confirm, empty, field, form, get, h, kiosk, list, live, money, note, row, section, send, sheet, stat, stats, textInput } from "../../kit/index.js";

function seasonLinks(season) {
  const link = (title, about, ...parts) => row({ title, about, href: within(...parts) });
  const end = async () => {
    const about = "Its prizes are then final. You can reopen it.";
    if (season.ended || (await confirm(`End ${season.name}?`, "End it", about))) sendAndTell("edit_season", { season: season.number, ended: !season.ended });
  };
  return list(
    (season || kiosk.view.season) && link("Fees and adjustments", "Who has paid, and points given or taken", "fees", season ? season.number : ""),
    season && link("Rules", "Scoring, dropped nights, ties and prizes", "rules", season.number),
    season && row({ title: "Print or share", href: `#reports//${season.number}` }),
    season && row({ title: season.ended ? "Reopen the season" : "End the season", onclick: end }),
    link("Start a new season", undefined, "new"),
  );
}

async function rulesPage(which) {
  const { seasons, presets } = await get("/api/listings/seasons");
  const season = seasons.find((each) => String(each.number) === which);
  const model = season || seasons[seasons.length - 1];
  const name = textInput({ value: season && season.name, placeholder: `Season ${seasons.length + 1}` });
  const scoring = scoringForm(model ? model.rules : {}, presets);
  const untouched = JSON.stringify(scoring.rules());
  const thisHouse = tick(`Count only ${kiosk.view.house} nights`, Boolean(model && model.house));

  async function submit() {
    const rules = scoring.rules();
    const changed = JSON.stringify(rules) !== untouched;
    const renamed = !season || name.value.trim() !== season.name;
    const fields = { name: (renamed && name.value.trim()) || null, rules: changed || (model && !season) ? rules : null };
    const answer = season
      ? await sendAndTell("edit_season", { ...fields, season: season.number })
      : await sendAndTell("start_season", { ...fields, house: thisHouse.ticked() ? kiosk.view.house : null });
    if (answer) location.hash = within(season ? season.number : answer.result.season);
  }

  const about = season ? "With new rules, all of its nights are scored again." : !model && "Leave the scoring empty to use the house's own.";
  return [
    h("h2", season ? "Rules" : "A new season"),
    form(submit, season ? "Save" : "Start the season", field("Name", name), !season && thisHouse, scoring, about && note(about)),
  ];
}

function feesPage(which) {
  const season = Number(which) || null;
  const pay = (each) =>
    row({
      title: each.name,
      about: each.paid ? "Paid" : "Owes the fee",
      action: button(each.paid ? "Refund" : "Take fee", () => sendAndTell("pay_season_fee", { season, name: each.name, paid: !each.paid }), each.paid ? "small plain" : "small"),
    });
  const adjusted = (each) =>
    row({ title: each.name, about: each.reason, value: each.struck_off ? "Struck off" : chips(each.points), onclick: () => adjustStanding(season, each) });
  const enrol = () =>
    sheet("Someone else has paid", (close) => {
      const name = textInput({ autofocus: true, required: true });
      return form(async () => (await sendAndTell("pay_season_fee", { season, name: name.value })) && close(), "Paid", field("Name", name));
    });
  return live([["season_fees", { season: which }]], (view, fees) => [
    fees.fee
      ? [stats(stat("Fee", money(fees.fee)), stat("Still owed", money(fees.owed))), list(fees.rows.map(pay)), button("Someone else has paid", enrol)]
      : empty("This season has no fee."),
    season && section("Adjustments", list(fees.adjustments.map(adjusted)), button("Give or take points", () => adjustStanding(season))),
  ]);
}

function nightLinks(night) {
  const count = async () => {
    const { seasons } = await get("/api/listings/seasons");
    const chosen = await sheet("It counts towards", (close) =>
      list([...seasons.reverse(), { number: null, name: "No season" }].map((each) =>
        row({ title: each.name, value: each.number === night.season ? "Now" : undefined, onclick: () => close(each.number) }),
      )),
    );
    if (chosen !== undefined) sendAndTell("count_night", { night: night.night, season: chosen, counts: chosen !== null });
  };
  const forget = async () => {
    const about = `It came from a file, which can be brought in again.${night.corrected ? " The corrections made to it here will be lost." : ""}`;
    const sure = await confirm("Forget this night?", "Forget it", about, { danger: true });
    if (sure && (await send("remove_imported_night", { night: night.night }, { done: "The night is forgotten." }))) location.hash = within();
  };
  return list(
    row({ title: "Print or share", href: `#reports/${night.night}` }),
    row({ title: "Someone was left out", onclick: () => addToNight(night) }),
    row({ title: "Correct its date", onclick: () => correctDate(night.night, night.date) }),
    row({ title: "Choose its season", onclick: count }),
    night.imported && row({ title: h("span.red", "Forget this night"), onclick: forget }),
  );
}

function draw(what = "", which = "") {
  if (what === "player") return playerPage(which);
  if (what === "night") return nightPage(which, { correct: correctResult, more: (night) => [correctionsOf(night.night), nightLinks(night)] });
  if (what === "fees") return feesPage(which);
  return what === "rules" || what === "new" ? rulesPage(which) : standingsPage(what, seasonLinks);
}

export default { draw };
