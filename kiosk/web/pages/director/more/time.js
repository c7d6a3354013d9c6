// The kiosk's time of day, and tonight's date.

import { correctDate } from "../../club/date.js";
import { day } from "../../club/parts.js";
import { button, h, list, live, note, section, ticking } from "../../kit/index.js";
import { venueTime } from "../../kit/time.js";
import { dayAndTime, phoneTime, useOwnTime } from "../time.js";

/** @type {Record<string, string>} */
const SOURCES = {
  computer: "From the computer's own clock",
  network: "From the internet",
  battery: "From the clock with a battery",
  phone: "From a director's phone",
  director: "Set by a director",
};

/**
 * @param {string} title
 * @param {string | false} [about]
 * @param {Node} [action]
 */
const line = (title, about, action) => h(".row", h(".main", h("span.words", h("span.title", title), about && h("span.about", about))), action);

/** @param {{time_source: string | null}} view */
function clocks(view) {
  const time = venueTime();
  const kiosks = time === null ? "Not known" : dayAndTime(time);
  return list(line(`Kiosk: ${kiosks}`, SOURCES[view.time_source]), line(`This phone: ${dayAndTime(phoneTime())}`));
}

/** @param {{date: string, clock: {state: string}}} view */
function tonight({ date, clock }) {
  const about = clock.state === "ready" && "The clock's start dates it, unless you do.";
  return list(line(day(date) || "No date", about, button("Change", () => correctDate(null, date), "small")));
}

export default {
  draw: () => [
    section("The time", ticking(clocks), button("Use this phone's time", useOwnTime), note("The tournament clock is not affected.")),
    section("Tonight's date", live([], tonight), note("For an earlier night, open it under Season.")),
  ],
};
