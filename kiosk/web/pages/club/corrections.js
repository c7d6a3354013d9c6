// The director's changes to results that are already in the standings.

import { button, chips, field, form, h, list, live, note, numberInput, row, section, sheet, textInput, toast } from "../kit/index.js";
import { sendAfterPreview } from "./changes.js";
import { sendAndTell } from "./outcome.js";
import { day, tick } from "./parts.js";

/** Only what was changed is sent, so that the rest goes on following the rules. */
export const correctResult = (night, line) =>
  sheet([line.name, day(night.date, null) || night.title].filter(Boolean).join(", "), (close) => {
    const place = numberInput({ value: line.place, inputmode: "numeric" });
    const knockouts = numberInput({ value: line.knockouts, inputmode: "numeric" });
    const prize = numberInput({ kind: "money", value: line.prize || null, placeholder: "–" });
    const points = numberInput({ placeholder: line.points === null ? "–" : chips(line.points) });
    const [tied, reached, noShow] = [tick("Shares that place"), tick("Reached the break", line.reached_break), tick("Did not turn up", line.removed)];
    const correct = async (fields) => (await sendAfterPreview("correct_result", { night: night.night, name: line.name, ...fields })) && close();

    function submit() {
      const moved = place.number() !== line.place || tied.ticked();
      const won = (prize.number() || 0) === line.prize ? null : prize.number() || 0;
      if (noShow.ticked() && !line.removed) return correct({ no_show: true, points: points.number(), prize: won });
      if (line.removed && !noShow.ticked() && !moved) return toast("Give the place that they finished in.", { refused: true });
      return correct({
        place: moved ? place.number() : null,
        tied: tied.ticked(),
        prize: won,
        points: points.number(),
        knockouts: (knockouts.number() || 0) === line.knockouts ? null : knockouts.number() || 0,
        reached_break: reached.ticked() === line.reached_break ? null : reached.ticked(),
      });
    }

    const entered = night.imported || !line.added;
    const about = "The others move to make room. Points that you type stand in place of the rules'.";
    const figures = h(".fields", entered && [field("Place", place), field("Prize", prize)], field("Knockouts", knockouts), field("Points", points));
    return [
      form(submit, "See what changes", figures, entered && [note(about), h("div", tied, reached, noShow)]),
      line.fixed_points && !line.added && button("Go back to the rules' points", () => correct({ clear_points: true }), "plain"),
      line.prize_set && button("Go back to the night's own prize", () => correct({ clear_prize: true }), "plain"),
      (night.imported || line.added) && button(h("span.red", "Take them off this night"), () => correct({ remove: true }), "plain"),
    ];
  });

export const addToNight = (night) =>
  sheet("Someone was left out", (close) => {
    const [name, points] = [textInput({ autofocus: true, required: true }), numberInput({ required: !night.imported })];
    const place = numberInput({ inputmode: "numeric" });
    const fields = () => ({ night: night.night, name: name.value, points: points.number(), place: place.number(), add: true });
    const submit = async () => (await sendAfterPreview("correct_result", fields())) && close();
    return form(submit, "See what changes", field("Name", name), h(".fields", field("Points", points), night.imported && field("Place", place)));
  });

export const correctionsOf = (night) =>
  live([["corrections", { night }]], (view, corrections) => {
    const line = ({ correction, text, date }) =>
      row({ title: text, about: day(date), kind: "prose", action: button("Undo", () => sendAfterPreview("undo_correction", { night, correction }), "small", { "aria-label": `Undo: ${text}` }) });
    return corrections.length > 0 && section("Corrections", list(corrections.map(line)));
  });

export const adjustStanding = (season, before = {}) =>
  sheet(before.name ? `${before.name}'s adjustment` : "Give or take points", (close) => {
    const name = textInput({ value: before.name, required: true, autofocus: !before.name });
    // A phone's number pad may have no minus sign.
    const points = numberInput({ value: before.points || null, inputmode: "text", placeholder: "-100" });
    const [reason, struck] = [textInput({ value: before.reason }), tick("Strike them off the standings", before.struck_off)];
    const fields = () => ({ season, name: name.value, points: points.number() || 0, reason: reason.value, struck_off: struck.ticked(), add: name.value !== before.name });
    const submit = async () => (await sendAndTell("adjust_standing", fields())) && close();
    const about = note("It replaces their last adjustment in this season. With no points, that is taken away.");
    return form(submit, "Adjust", h(".fields", field("Name", name), field("Points", points)), field("Why", reason), struck, about);
  });
