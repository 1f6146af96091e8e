/** The header: whether the world is there, how far it has come, and its pace. */

import { ask, messageOf, poll } from "../api.js";
import { byId, setText, typed } from "../dom.js";
import { count } from "../format.js";
import { change, onChange, state, version } from "../state.js";

/** @import { Schema, Status } from "../state.js" */

const speed = typed("speed", HTMLSelectElement);

/** @type {{at: number, status: Status}[]} */
let recent = [];

/** @type {number | null} The tick to show once the server has loaded it. Until then the panels keep to the last. */
let wantedTick = null;

/** @param {string} text */
function warn(text) {
  byId("banner").hidden = !text;
  setText(byId("banner"), text);
}

/** @param {Status} status */
function measure(status) {
  const at = performance.now();
  recent = [
    ...recent.filter((old) => old.status.run === status.run && at - old.at < 3000 && old.status.tick <= status.tick),
    { at, status },
  ];
  const seconds = (at - recent[0].at) / 1000;
  if (seconds > 0) {
    setText(byId("rate"), count(status.paused ? 0 : (status.tick - recent[0].status.tick) / seconds));
    change({ share: (status.spentNanos - recent[0].status.spentNanos) / 1e9 / seconds });
  }
}

/** @param {Status} status */
function show(status) {
  const running = status.live && state.tick === null;
  setText(byId("tick"), count(status.tick));
  setText(byId("population"), count(status.entities));
  byId("rate-group").hidden = !running;
  byId("transport").hidden = !status.live;
  setText(byId("pause"), status.paused ? "Resume" : "Pause");
  for (const option of speed.options) option.disabled = Number(option.value) > 1 && !status.clocked;
  speed.title = status.clocked ? "" : "Only a FixedStep can be sped up.";
  if (document.activeElement !== speed) speed.value = String(status.speed);
  if (running) measure(status);
  else recent = [];
}

const refresh = poll({
  every: () => 250,
  key: () => performance.now(),
  async work() {
    const tick = wantedTick;
    /** @type {Status} */
    const status = await ask("status", { tick });
    change({ status, tick });
    warn("");
    show(status);
  },
  refused(problem) {
    warn(problem.message);
    // The tick may have expired, or belong to an earlier run.
    wantedTick = null;
    change({ status: null });
  },
});

const refreshSchema = poll({
  every: () => 1000,
  key: version,
  async work() {
    /** @type {Schema} */
    const schema = await ask("schema", { tick: state.tick });
    change({ schema, realm: schema.realms.some(({ number }) => number === state.realm) ? state.realm : 0 });
  },
});
onChange(["tick"], refreshSchema);
onChange(["status"], () => void (state.schema.realms.length === 0 && refreshSchema()));

// A hidden page asks for nothing else, and this keeps its pause from lapsing.
setInterval(() => void (document.hidden && state.status?.live && ask("status").catch(() => {})), 30_000);

/** @param {number | null} tick */
export function travelTo(tick) {
  wantedTick = tick;
  refresh();
}

/** @param {{paused?: boolean, step?: boolean}} pace */
async function setPace(pace) {
  if (!state.status?.live) return;
  await ask("pace", { speed: Number(speed.value), ...pace }).catch((problem) => warn(messageOf(problem)));
  travelTo(null);
}

export const togglePause = () => setPace({ paused: !state.status?.paused });
export const step = () => setPace({ step: true });

byId("pause").onclick = togglePause;
byId("step").onclick = step;
speed.onchange = () => setPace({ paused: state.status?.paused });
