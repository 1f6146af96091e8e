/** One field of the selected entity over time: as it is sampled from a running world, or from the whole of a history. */

import { ask } from "../api.js";
import { chart } from "../chart.js";
import { INK } from "../colours.js";
import { byId, setText } from "../dom.js";
import { number } from "../format.js";
import { state } from "../state.js";

/** @typedef {{entity: string, type: string, field: string}} Cell */

const SAMPLES_KEPT = 600;
const plot = chart(byId("plot"), [{ label: "Value", colour: INK.accent, format: number, filled: true }], {
  height: 120,
  fromZero: false,
  legend: false,
});

/** @type {Cell | null} */
let plotted = null;
/** @type {{ticks: number[], values: (number | null)[]}} */
let series = { ticks: [], values: [] };
let fromHistory = false;

/** @param {Cell} cell */
export const isPlotted = (cell) => JSON.stringify(cell) === JSON.stringify(plotted);

function draw() {
  plot.setData([series.ticks, series.values]);
  byId("plot").ariaLabel = `${series.ticks.length} samples`;
}

/** @param {Cell | null} cell */
export function startPlot(cell) {
  plotted = cell;
  series = { ticks: [], values: [] };
  fromHistory = false;
  byId("plot-group").hidden = !cell;
  setText(byId("plot-title"), cell ? `${cell.type}.${cell.field}, by tick` : "");
  draw();
}

/**
 * @param {number} tick
 * @param {number | null} value
 */
export function sample(tick, value) {
  const cell = plotted;
  const saved = !state.status?.live || state.tick !== null;
  if (!cell || (saved && fromHistory)) return;
  if (fromHistory || tick < (series.ticks.at(-1) ?? 0)) series = { ticks: [], values: [] };
  fromHistory = saved;
  if (saved) {
    void readHistory(cell);
    return;
  }
  const kept = series.ticks.at(-1) === tick ? -1 : undefined;
  series = {
    ticks: [...series.ticks.slice(-SAMPLES_KEPT, kept), tick],
    values: [...series.values.slice(-SAMPLES_KEPT, kept), value],
  };
  draw();
}

/** @param {Cell} cell */
async function readHistory(cell) {
  /** @type {typeof series} */
  const whole = await ask("series", cell).catch(() => series);
  if (isPlotted(cell) && fromHistory) {
    series = whole;
    draw();
  }
}
