// The director's changes to results that are already in the standings.

import { button, chips, field, form, h, note, numberInput, send, sheet, textInput } from "../kit/index.js";
import { tick } from "./parts.js";

/** Only what was changed is sent, so that the rest goes on following the rules. */
export const correctResult = (night, line) =>
  sheet(line.name, (close) => {
    const place = numberInput({ value: line.place, inputmode: "numeric" });
    const knockouts = numberInput({ value: line.knockouts, inputmode: "numeric" });
    const points = numberInput({ placeholder: line.points === null ? "–" : chips(line.points) });
    const [tied, reached, noShow] = [tick("Shares that place"), tick("Reached the break", line.reached_break), tick("Did not turn up", line.removed)];
    const correct = async (fields) => (await send("correct_result", { night: night.night, name: line.name, ...fields })) && close();

    function submit() {
      const moved = place.number() !== line.place || tied.ticked();
      if (noShow.ticked() && !line.removed) return correct({ no_show: true, points: points.number() });
      return correct({
        place: moved ? place.number() : null,
        tied: tied.ticked(),
        points: points.number(),
        knockouts: (knockouts.number() || 0) === line.knockouts ? null : knockouts.number() || 0,
        reached_break: reached.ticked() === line.reached_break ? null : reached.ticked(),
      });
    }

    const figures = h(".fields", { style: { "--columns": 3 } }, field("Place", place), field("Knockouts", knockouts), field("Points", points));
    return [
      form(submit, "Correct it", figures, note("The others move to make room. Points that you type stand in place of the rules'."), h("div", tied, reached, noShow)),
      line.points !== null && button("Go back to the rules' points", () => correct({ clear_points: true }), "plain"),
    ];
  });

export const addToNight = (night) =>
  sheet("Someone was left out", (close) => {
    const [name, points] = [textInput({ autofocus: true, required: true }), numberInput({ required: !night.imported })];
    const place = numberInput({ inputmode: "numeric" });
    const fields = () => ({ night: night.night, name: name.value, points: points.number(), place: place.number() });
    const submit = async () => (await send("correct_result", fields())) && close();
    return form(submit, "Add them", field("Name", name), h(".fields", field("Points", points), night.imported && field("Place", place)));
  });

export const adjustStanding = (season, before = {}) =>
  sheet("Give or take points", (close) => {
    const name = textInput({ value: before.name, required: true, autofocus: !before.name });
    // A phone's number pad may have no minus sign.
    const points = numberInput({ value: before.points || null, inputmode: "text", placeholder: "-100" });
    const [reason, struck] = [textInput({ value: before.reason }), tick("Strike them off the standings", before.struck_off)];
    const fields = () => ({ season, name: name.value, points: points.number() || 0, reason: reason.value, struck_off: struck.ticked() });
    const submit = async () => (await send("adjust_standing", fields())) && close();
    const about = note("It replaces their last adjustment in this season. With no points, that is taken away.");
    return form(submit, "Adjust", h(".fields", field("Name", name), field("Points", points)), field("Why", reason), struck, about);
  });
