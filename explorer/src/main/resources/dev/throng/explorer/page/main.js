import { byId } from "./dom.js";
import { change, state } from "./state.js";
import { step, togglePause } from "./time/clock.js";
import { togglePlay } from "./time/history.js";
import "./map/map.js";
import "./entities/search.js";
import "./entities/inspector.js";
import "./systems/systems.js";
import "./storage.js";

const PANELS = ["map", "systems", "storage"];

/** @param {string} panel */
function open(panel) {
  for (const each of PANELS) {
    byId(`panel-${each}`).hidden = each !== panel;
    Object.assign(byId(`tab-${each}`), { ariaSelected: String(each === panel), tabIndex: each === panel ? 0 : -1 });
  }
  change({ panel });
}

PANELS.forEach((panel, index) => {
  const tab = byId(`tab-${panel}`);
  tab.onclick = () => open(panel);
  tab.onkeydown = (event) => {
    const move = { ArrowLeft: PANELS.length - 1, ArrowRight: 1 }[event.key];
    if (move) {
      open(PANELS[(index + move) % PANELS.length]);
      byId(`tab-${state.panel}`).focus();
    }
  };
});
open("map");

function search() {
  open("map");
  byId("search").focus();
}

/** @type {Record<string, (() => unknown) | undefined>} */
const KEYS = {
  " ": () => (state.status?.live ? togglePause() : togglePlay()),
  ".": step,
  "/": search,
  ...Object.fromEntries(PANELS.map((panel, index) => [index + 1, () => open(panel)])),
};

addEventListener("keydown", (event) => {
  const takesKey =
    event.key === " " ? "input, select, button, summary" : "input:not([type=range], [type=checkbox]), select";
  const act = KEYS[event.key];
  if (act && !event.ctrlKey && !event.metaKey && !event.altKey && !document.activeElement?.matches(takesKey)) {
    event.preventDefault();
    act();
  }
});

// A restarted program has a new token. Once its address is opened in any tab, those from before follow.
const channel = new BroadcastChannel("address");
channel.onmessage = ({ data }) => void (data !== location.search && location.replace(`/${data}`));
channel.postMessage(location.search);
