/** The tools, and the query that the user drags out with one. */

import { byId, el, render, typed } from "../dom.js";
import { entityLink } from "../entities/selection.js";
import { counted, duration } from "../format.js";

/** @import { Frame } from "./frame.js" */

/** @typedef {{shape: string, fromU: number, fromV: number, toU: number, toV: number, depth: number, halfAngle: number, count: number}} Probe */

const buttons = [...byId("tools").querySelectorAll("button")];

let tool = "SELECT";

/** @type {{fromU: number, fromV: number, toU: number, toV: number} | null} */
let drag = null;

export const isProbing = () => tool !== "SELECT";

/** @param {string} name */
export function chooseTool(name) {
  tool = name;
  drag = null;
  byId("map").dataset.tool = name;
  for (const button of buttons) button.ariaPressed = String(button.dataset.tool === name);
  byId("probe-count-group").hidden = name !== "NEAREST";
  byId("probe-angle-group").hidden = name !== "SECTOR";
  showProbe(null);
}

/** @param {[number, number]} point */
export function startProbe([u, v]) {
  drag = { fromU: u, fromV: v, toU: u, toV: v };
}

/** @param {[number, number]} point */
export function extendProbe([toU, toV]) {
  drag &&= { ...drag, toU, toV };
}

/**
 * @param {string} id
 * @param {number} least
 * @param {number} most
 */
const setting = (id, least, most) => Math.max(least, Math.min(most, typed(id, HTMLInputElement).valueAsNumber || 0));

/** @returns {Probe | null} */
export function currentProbe() {
  return (
    drag && {
      shape: tool,
      ...drag,
      depth: setting("probe-depth", -1e38, 1e38),
      halfAngle: (setting("probe-angle", 1, 360) / 360) * Math.PI,
      count: Math.round(setting("probe-count", 1, 1000)),
    }
  );
}

/** @param {Frame["probe"]} answer */
export function showProbe(answer) {
  const result = drag && answer;
  byId("probe").hidden = !isProbing();
  const words = result && [
    counted(result.hits, "hit"),
    ` of ${counted(result.candidates, "candidate")}, in ${duration(result.nanos)}`,
  ];
  render(byId("probe-result"), words, () =>
    words ? [el("b", {}, words[0]), words[1]] : ["Drag on the map to ask the index."],
  );
  render(byId("probe-hits"), result?.first ?? [], () => result?.first.map(entityLink) ?? []);
}

for (const button of buttons) button.onclick = () => chooseTool(button.dataset.tool ?? tool);
byId("probe-clear").onclick = () => chooseTool("SELECT");
chooseTool(tool);
