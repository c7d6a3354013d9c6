// Two small charts, as SVG: a structure's blinds, and a player's running total.

import { chips } from "../kit/index.js";
import { hours } from "./parts.js";

const [WIDTH, HEIGHT] = [360, 200];
const PLOT = { left: 54, right: WIDTH - 16, top: 26, bottom: HEIGHT - 26 };
const SHORT = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 });

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach((pair) => element.setAttribute(...pair));
  element.append(...children.flat(3).filter(Boolean));
  return element;
}

const scale = (low, high, from, to) => (value) => from + ((value - low) / (high - low || 1)) * (to - from);
const text = (words, x, y, anchor, kind = "") => svg("text", { x, y, "text-anchor": anchor, class: kind }, words);
const across = (y, label, kind = "rule") => [
  svg("line", { x1: PLOT.left, x2: PLOT.right, y1: y, y2: y, class: kind }),
  text(label, PLOT.left - 6, y + 4, "end"),
];
const band = (from, to, kind) => svg("rect", { x: from, width: to - from, y: PLOT.top, height: PLOT.bottom - PLOT.top, class: kind });
const chart = (label, ...parts) => svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: "chart", role: "img", "aria-label": label }, parts);

/** The big blind against time. The scale is logarithmic, so an even rise is a straight staircase. */
export function blindCurve(levels, finish) {
  let time = 0;
  const rows = levels.map((level) => ({ ...level, from: time, to: (time += level.minutes || 0) }));
  const played = rows.filter((row) => !row.break);
  const [low, high] = [played[0], played[played.length - 1]].map((row) => Math.log10(row.big_blind));
  const end = Math.max(time, finish.latest);
  const x = scale(0, end, PLOT.left, PLOT.right);
  const y = scale(low - 0.1, high + 0.05, PLOT.bottom, PLOT.top);
  const marks = Array.from({ length: 13 }, (_, power) => (high - low > 2.5 ? [1] : [1, 3]).map((digit) => digit * 10 ** power)).flat();
  const step = [15, 30, 60, 120, 240, 480].find((minutes) => end / minutes <= 6) || 720;
  const times = Array.from({ length: Math.floor(end / step) + 1 }, (_, index) => index * step);
  const stairs = played.map((row, index) => `${index ? `H${x(row.from)}V` : `M${x(row.from)} `}${y(Math.log10(row.big_blind))}H${x(row.to)}`);
  return chart(
    `The big blind rises from ${chips(played[0].big_blind)} to ${chips(played[played.length - 1].big_blind)}`,
    rows.filter((row) => row.break).map((row) => band(x(row.from), x(row.to), "pause")),
    band(x(finish.earliest), x(finish.latest), "span"),
    marks.filter((mark) => Math.log10(mark) >= low - 0.1 && Math.log10(mark) <= high).map((mark) => across(y(Math.log10(mark)), SHORT.format(mark))),
    times.map((minutes) => text(hours(minutes).replace("h00", "h"), x(minutes), HEIGHT - 8, "middle")),
    text("Big blind", 10, 17, "start"),
    text("Finish", Math.min(PLOT.right - 16, x((finish.earliest + finish.latest) / 2)), 19, "middle", "gold"),
    svg("path", { d: stairs.join(""), class: "curve" }),
  );
}

/** From zero, through the total after each night. `write` turns a figure on the scale into words. */
export function runningTotal(label, totals, [first, last], write) {
  const values = [0, ...totals];
  const spread = Math.max(...values) - Math.min(...values) || 1;
  const unit = 10 ** Math.floor(Math.log10(spread / 4));
  const step = unit * [1, 2, 5, 10].find((times) => spread / (unit * times) <= 4);
  const [low, high] = [Math.floor(Math.min(...values) / step), Math.max(1, Math.ceil(Math.max(...values) / step))];
  const x = scale(0, totals.length, PLOT.left, PLOT.right);
  const y = scale(low * step, high * step, PLOT.bottom, PLOT.top + 6);
  const marks = Array.from({ length: high - low + 1 }, (_, index) => Number(((low + index) * step).toFixed(2)));
  return chart(
    `${label}: ${write(values[values.length - 1])} after ${totals.length}`,
    marks.map((mark) => across(y(mark), Math.abs(mark) >= 10000 ? SHORT.format(mark) : write(mark), mark ? "rule" : "zero")),
    text(label, 10, 17, "start"),
    totals.length > 1 && text(first, PLOT.left, HEIGHT - 8, "start"),
    text(last, PLOT.right, HEIGHT - 8, "end"),
    svg("polyline", { points: values.map((value, index) => `${x(index)},${y(value)}`).join(" "), class: "curve" }),
    totals.length <= 30 && totals.map((value, index) => svg("circle", { cx: x(index + 1), cy: y(value), r: 3.5 })),
  );
}
