// Proposed levels, as a table.

import { blinds, chips, listed } from "../kit/index.js";
import { grid, hours } from "./parts.js";

/** Levels that start after the latest finish are faded: they are there only in case. */
export function levelTable(levels, finish) {
  const antes = levels.some((level) => level.ante);
  let time = 0;
  const line = (level) => {
    const starts = time;
    time += level.minutes || 0;
    const length = level.hands ? `${level.hands} hands` : chips(level.minutes);
    const bets = level.break ? ["", "Break", ""] : [level.level, blinds(level), level.ante ? chips(level.ante) : ""];
    const cells = [...bets.slice(0, antes ? 3 : 2), length, hours(starts)];
    return { cells, kind: level.break ? "band" : starts >= finish.latest && "faded" };
  };
  return grid(["Level", "Blinds", ...(antes ? ["Ante"] : []), "Min", "Starts"], levels.map(line), { words: [1] });
}

export const colourUps = (levels) =>
  levels
    .map((level, index) => [level, levels[index - 1]])
    .filter(([level]) => level.colour_up.length)
    .map(([level, before]) => {
      const when = level.break ? `in the break after level ${before.level}` : `before level ${level.level}`;
      return `Colour up the ${listed(level.colour_up.map((value) => `${chips(value)}s`))} ${when}.`;
    });
