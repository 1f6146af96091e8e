/** Where ticks spend their time, and why systems wait for each other. */

import { ask, poll } from "../api.js";
import { chart } from "../chart.js";
import { INK, KINDS, systemColour } from "../colours.js";
import { bar, byId, el, link, render, showFigures, swatch, table, typed } from "../dom.js";
import { count, duration, percent } from "../format.js";
import { onChange, state } from "../state.js";
import { Timeline } from "./timeline.js";

/** @import { Ticks, TickTotals } from "./timeline.js" */

/**
 * @typedef {{name: string, phase: string, stage: number, parallel: boolean, reads: string[], writes: string[]}} Scheduled
 * @typedef {{system: Scheduled, runs: number, median: number, p95: number, p99: number, most: number}} Entry
 */

const strip = new Timeline(byId("strip"), 72);
const timeline = new Timeline(byId("timeline"), 108);
const traced = typed("traced", HTMLSelectElement);
const history = chart(
  byId("tick-chart"),
  [
    { label: "Whole tick", colour: INK.accent, format: duration, filled: true },
    { label: "Fence", colour: KINDS[5], format: duration, filled: true },
    { label: "Commands and upkeep", colour: KINDS[1], format: duration },
  ],
  { height: 130 },
);

/** @type {Ticks | null} */
let ticks = null;
/** @type {Entry[]} */
let entries = [];
/** @type {string | null} */
let chosen = null;
let held = false;

/** @param {TickTotals[]} totals */
function showTotals(totals) {
  if (totals.length === 0) return;
  const sorted = totals.map(({ nanos }) => nanos).sort((a, b) => a - b);
  /** @type {(share: number) => string} */
  const at = (share) => duration(sorted[Math.ceil(share * sorted.length) - 1]);
  /** @type {(part: keyof TickTotals) => number} */
  const sum = (part) => totals.reduce((total, tick) => total + tick[part], 0);
  /** @type {(name: string, part: keyof TickTotals) => [string, string, string]} */
  const share = (name, part) => [
    name,
    percent(sum(part) / sum("nanos")),
    `${duration(sum(part) / totals.length)} a tick`,
  ];
  showFigures(byId("tick-figures"), [
    ["Median tick", at(0.5), `of the last ${count(totals.length)}`],
    ["99th percentile", at(0.99), `slowest ${at(1)}`],
    share("Fence", "fenceNanos"),
    share("Commands", "commandNanos"),
    share("Upkeep before systems", "upkeepNanos"),
    ["This explorer", percent(state.share), "of all time, inside ticks"],
  ]);
  history.setData([
    totals.map(({ tick }) => tick),
    totals.map(({ nanos }) => nanos),
    totals.map(({ fenceNanos }) => fenceNanos),
    totals.map(({ commandNanos, upkeepNanos }) => commandNanos + upkeepNanos),
  ]);
}

function showSystems() {
  const slowest = Math.max(...entries.map(({ median }) => median));
  /** @type {(entry: Entry, index: number) => Node} */
  const name = ({ system }, index) => {
    const button = Object.assign(
      link(system.name, () => void choose(index)),
      { ariaCurrent: String(system.name === chosen) },
    );
    return el("span", {}, swatch(systemColour(index)), button);
  };
  render(byId("systems"), [entries, chosen], () => [
    table(entries, [
      ["System", "", name],
      ["Phase", "quiet", ({ system }) => system.phase],
      ["Stage", "quiet", ({ system }) => `${system.stage + 1}, ${system.parallel ? "parallel" : "serial"}`],
      ["Work", "", ({ median }, index) => bar(median / slowest, systemColour(index))],
      ["Median", "number", ({ median }) => duration(median)],
      ["95%", "number", ({ p95 }) => duration(p95)],
      ["99%", "number", ({ p99 }) => duration(p99)],
      ["Most", "number", ({ most }) => duration(most)],
    ]),
  ]);
}

/** @param {number} index */
async function explain(index) {
  const { system } = entries[index];
  /** @type {string[]} */
  const obstacles = await ask("obstacles", { system: index });
  const others = entries
    .map((entry, other) => ({ ...entry.system, obstacle: obstacles[other], distance: Math.abs(other - index) }))
    .filter((other) => other.distance > 0)
    .sort((a, b) => Number(b.phase === system.phase) - Number(a.phase === system.phase) || a.distance - b.distance);
  /** @type {(verb: string, names: string[]) => Node} */
  const uses = (verb, names) => el("p", { className: "quiet" }, el("b", {}, `${verb} `), names.join(", ") || "nothing");
  byId("overlap").replaceChildren(
    el("h2", {}, `What ${system.name} can overlap`),
    uses("Reads", system.reads),
    uses("Writes", system.writes),
    el(
      "ul",
      { tabIndex: 0 },
      ...others.map(({ name, obstacle }) =>
        el("li", {}, `${obstacle ? "✕" : "✓"} ${name}`, el("span", {}, obstacle || "They can run at the same time.")),
      ),
    ),
  );
}

/** @param {number} index */
async function choose(index) {
  const { name } = entries[index].system;
  chosen = chosen === name ? null : name;
  showSystems();
  if (ticks) timeline.draw(ticks, chosen);
  await explain(index).catch(() => {});
}

/** @param {boolean} hold */
function setHeld(hold) {
  held = hold;
  byId("hold").ariaPressed = String(hold);
}

/** @param {number | undefined} last */
async function holdAt(last) {
  setHeld(true);
  ticks = await ask("timeline", { last, count: Number(traced.value) }).catch(() => ticks);
  if (ticks) timeline.draw(ticks, chosen);
}

const refresh = poll({
  every: () => (state.panel === "map" ? 250 : 500),
  // It is asked for on every panel, because that keeps ticks traced and queries sampled.
  key: () => state.status?.live && performance.now(),
  async work() {
    const whole = state.panel === "systems";
    /** @type {Ticks} */
    const fresh = await ask("timeline", { count: whole ? Number(traced.value) : 1, totals: whole });
    if (state.panel === "map") strip.draw(fresh);
    if (whole && !held) {
      ticks = fresh;
      showTotals(fresh.totals);
      timeline.draw(fresh, chosen);
    }
  },
});

let explained = "";
const refreshSystems = poll({
  every: () => 1000,
  key: () => state.panel === "systems" && state.status?.live && !held && performance.now(),
  async work() {
    entries = await ask("schedule");
    showSystems();
    if (entries.length > 0 && explained !== state.status?.run) {
      await explain(entries.reduce((best, { median }, index) => (median > entries[best].median ? index : best), 0));
      explained = state.status?.run ?? "";
    }
  },
});

onChange(["panel"], refresh);
onChange(["panel"], refreshSystems);
onChange(["status"], () => {
  if (!state.status) return;
  byId("strip").hidden = !state.status.live || state.tick !== null;
  Object.assign(byId("tab-systems"), { title: state.status.live ? "" : "A save has no systems." });
  if (!state.status.live) {
    render(byId("panel-systems"), "saved", () => [
      el(
        "article",
        { className: "whole quiet" },
        "A save holds no systems. Call Explorer.start(world) in the running program to see them.",
      ),
    ]);
  }
});

byId("hold").onclick = () => setHeld(!held);
byId("slowest").onclick = () => {
  const [numbers, nanos] = history.data;
  void holdAt(numbers[Array.from(nanos).indexOf(Math.max(...Array.from(nanos, Number)))]);
};
history.over.onclick = () => void holdAt(history.data[0][history.cursor.idx ?? -1]);
traced.onchange = () => (held ? holdAt(ticks?.traced.at(-1)?.tick) : refresh());
