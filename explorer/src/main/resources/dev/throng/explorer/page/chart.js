/** Line charts over ticks, which fill their element's width. */

import { INK } from "./colours.js";
import { count } from "./format.js";
import uPlot from "./uplot/uPlot.esm.js";

/**
 * @typedef {object} Line
 * @property {string} label
 * @property {string} colour
 * @property {(value: number) => string} format
 * @property {boolean} [filled]
 * @property {boolean} [apart] whether it has an axis of its own, on the right
 */

/**
 * @param {HTMLElement} element
 * @param {Line[]} lines
 * @param {{height: number, fromZero?: boolean, legend?: boolean}} options
 */
export function chart(element, lines, { height, fromZero = true, legend = true }) {
  const axis = {
    stroke: INK.quiet,
    font: "11px Inter, system-ui, sans-serif",
    grid: { stroke: "#1e232d", width: 1 },
    ticks: { show: false },
  };
  /** @type {(line: Line) => uPlot.Axis} */
  const axisOf = (line) => ({ ...axis, size: 66, space: 24, values: (_, splits) => splits.map(line.format) });
  /** @type {uPlot.Scale} */
  const scale = fromZero ? { range: (_, __, most) => [0, most * 1.1 || 1] } : {};
  const plot = new uPlot(
    {
      width: element.clientWidth,
      height,
      legend: { show: legend },
      cursor: { y: false, drag: { x: false } },
      scales: { x: { time: false }, y: scale, apart: scale },
      axes: [
        { ...axis, size: 24, space: 70, values: (_, splits) => splits.map((tick) => (tick % 1 ? "" : count(tick))) },
        axisOf(lines[0]),
        ...lines
          .filter((line) => line.apart)
          .map((line) => ({ ...axisOf(line), scale: "apart", side: 1, grid: { show: false } })),
      ],
      series: [
        { label: "Tick" },
        ...lines.map(
          ({ label, colour, format, filled, apart }) =>
            /** @type {uPlot.Series} */ ({
              label,
              stroke: colour,
              width: 1.5,
              fill: filled ? `${colour}26` : undefined,
              scale: apart ? "apart" : "y",
              points: { show: false },
              value: (_, value) => (value === null ? "" : format(value)),
            }),
        ),
      ],
    },
    [[], ...lines.map(() => [])],
    element,
  );
  new ResizeObserver(() => element.clientWidth > 0 && plot.setSize({ width: element.clientWidth, height })).observe(
    element,
  );
  return plot;
}
