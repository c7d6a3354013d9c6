// The venue's time of day, which is the kiosk's and never this device's own.

import { kiosk } from "./live.js";

/** What the venue's clocks say now, as milliseconds that read right in UTC. Null while the kiosk does not know. */
export function venueTime() {
  const { at, heard } = kiosk.timeOfDay;
  return at ? Date.parse(`${at.slice(0, 23)}Z`) + performance.now() - heard : null;
}

/** @param {number} time as `venueTime` gives it */
export const clockTime = (time) => new Date(time).toLocaleTimeString([], { hour: "numeric", minute: "2-digit", timeZone: "UTC" });

/** The time of day, now or so many minutes on. Empty while it is not known. */
export function timeOfDay(minutesOn = 0) {
  const now = venueTime();
  return now === null ? "" : clockTime(now + minutesOn * 60000);
}
