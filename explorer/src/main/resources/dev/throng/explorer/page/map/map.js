/** The map. It asks for one frame at a time, and redraws the last at once whenever the camera moves. */

import { ask, askPacket, poll } from "../api.js";
import { blank, byId, setText, typed } from "../dom.js";
import { select } from "../entities/selection.js";
import { count } from "../format.js";
import { onChange, state, versionOn } from "../state.js";
import { axesAlong, Camera } from "./camera.js";
import { entityAt, paintDensity, Picture, toPixel } from "./frame.js";
import { listen } from "./gestures.js";
import { colourBy, currentAxis, currentSpace, isShown, layerChoices, showLegend } from "./layers.js";
import { fullestCell, Painter } from "./painter.js";
import { currentProbe, showProbe } from "./probe.js";

/** @import { Frame } from "./frame.js" */

/** @typedef {{min: number[], max: number[], components: string[], backdrop: number[] | null}} Scene */

const PICK_PIXELS = 10;
const TRAIL_KEPT = 150;
const URGENT_MILLIS = 300;

const canvas = typed("map", HTMLCanvasElement);
const camera = new Camera(canvas);
const density = new Picture();
const backdrop = new Picture();

/** @type {Scene | null} */
let scene = null;
/** @type {Frame | null} */
let frame = null;
/** @type {[number, number][]} */
let trail = [];

/** What the scene, the backdrop and the camera were last set for. */
const shown = { scene: "", backdrop: "", place: "" };
/** Counts frames, since an urgent one can overtake another. */
const frames = { asked: 0, shown: 0 };
let fitting = true;
let seeking = false;
let drawing = false;

/** When to look again at a space that was empty. */
let emptyUntil = 0;

const where = () => ({ tick: state.tick, space: currentSpace()?.name, realm: state.realm });
const placeKey = () => JSON.stringify([currentSpace()?.name, state.realm, currentAxis()]);
const sceneKey = () => placeKey() + state.status?.run;
const laps = () => axesAlong(currentAxis()).map((axis) => currentSpace()?.laps[axis] ?? 0);
const hasBackdrop = () => Boolean(scene?.backdrop) && currentAxis() === 2 && isShown("BACKDROP");

function draw() {
  drawing = false;
  const context = blank(canvas);
  if (!frame) return;
  const painter = new Painter(context, camera, frame);
  const { minU, minV, maxU, maxV } = frame.view;
  if (scene?.backdrop && hasBackdrop() && shown.backdrop === shown.scene)
    painter.picture(backdrop.canvas, scene.backdrop);
  else painter.grid();
  // Heat says the same as density does, and goes over it.
  if (frame.density) painter.picture(density.canvas, [minU, minV, maxU, maxV]);
  if (isShown("HEAT")) painter.cells(true);
  if (isShown("CELLS")) painter.cells(false);
  painter.members(currentSpace()?.shape ?? "POINT");
  if (isShown("BOUNDS")) painter.bounds();
  const { contacts } = frame;
  const probe = currentProbe();
  painter.overEdges(laps(), () => {
    painter.lines(contacts, "#ffffff");
    painter.sight();
    painter.queries();
    if (probe) painter.probe(probe);
  });
  painter.others();
  if (frame.selected) painter.selection(trail);
  if (canvas.matches(":focus-visible")) painter.crosshair();
}

function redraw() {
  if (!drawing) requestAnimationFrame(draw);
  drawing = true;
}

async function loadScene() {
  const [key, place] = [sceneKey(), placeKey()];
  /** @type {Scene} */
  const loaded = await ask("scene", where());
  const [u, v] = axesAlong(currentAxis());
  const members = loaded.min.length ? [loaded.min[u], loaded.min[v], loaded.max[u], loaded.max[v]] : null;
  const box = (currentAxis() === 2 && loaded.backdrop) || members;
  if (shown.place !== place || scene?.components.length === 0) colourBy(loaded.components);
  if (fitting || shown.place !== place) {
    camera.measure();
    camera.fit(box ?? [-10, -10, 10, 10], typed("layers", HTMLDetailsElement).open && camera.width > 700 ? 240 : 0);
    if (loaded.min.length === 3)
      typed("probe-depth", HTMLInputElement).value = (
        (loaded.min[currentAxis()] + loaded.max[currentAxis()]) /
        2
      ).toPrecision(6);
    trail = [];
  }
  // A world that starts empty is fitted once it has something to show.
  fitting = !box;
  emptyUntil = box ? 0 : performance.now() + 1000;
  scene = loaded;
  Object.assign(shown, { scene: key, place });
}

/** @param {Frame} fresh */
function track({ selected, tick }) {
  if (!selected || tick < (frame?.tick ?? 0)) trail = [];
  if (!selected) return;
  const last = trail.at(-1) ?? selected;
  if (laps().some((lap, axis) => lap && Math.abs(selected[axis] - last[axis]) > lap / 2)) trail = [];
  if (String(trail.at(-1)) !== String(selected)) trail = [...trail.slice(-TRAIL_KEPT), selected];
  const [x, y] = [camera.x(selected[0]), camera.y(selected[1])];
  if (state.following || (seeking && !(x > 0 && x < camera.width && y > 0 && y < camera.height)))
    [camera.u, camera.v] = selected;
  seeking = false;
}

/** @param {Frame} fresh */
function showCaption(fresh) {
  const notes = [...fresh.notes];
  if (isShown("BOUNDS") && fresh.density) notes.push("Zoom in to see item bounds.");
  setText(byId("notes"), notes.join(" "));
  setText(
    byId("in-view"),
    `${count(fresh.inView)} of ${count(fresh.members)} members in view${fresh.density ? ", as density" : ""}`,
  );
  const drawn = {
    contacts: (fresh.contacts?.length ?? 0) / 4,
    "sight cones": (fresh.cones?.length ?? 0) / 5,
    queries: fresh.queries.length,
    "items in the fullest cell": fullestCell(fresh),
  };
  byId("stage").ariaDescription = Object.entries(drawn)
    .map(([what, many]) => `${many} ${what}`)
    .join(", ");
}

const request = () => ({
  ...where(),
  ...layerChoices(),
  view: camera.viewport(currentAxis()),
  dense: frame?.dense ?? false,
  probe: currentProbe(),
  selected: state.selected,
});

/** @param {boolean} urgent */
async function loadFrame(urgent) {
  // After a zoom, the last frame says little about how crowded the next one is.
  const asked = { ...request(), urgent, dense: !urgent && Boolean(frame?.dense) };
  const number = ++frames.asked;
  /** @type {Frame} */
  const fresh = { ...(await askPacket("map", asked)), view: asked.view };
  if (number < frames.shown) return;
  frames.shown = number;
  if (fresh.density) paintDensity(fresh, fresh.density, density);
  if (asked.selected === state.selected) track(fresh);
  frame = fresh;
  showCaption(fresh);
  showLegend(fresh);
  showProbe(fresh.probe);
  redraw();
  // A browser that cannot keep up asks for fewer frames.
  await new Promise(requestAnimationFrame);
}

/** Returns a value that differs whenever the user has asked for another picture. Following an entity does not count. */
function wish() {
  const place = state.following
    ? Math.round((camera.u * camera.scale) / 400) + " " + Math.round((camera.v * camera.scale) / 400)
    : [camera.u, camera.v];
  return [shown.scene, camera.scale, place, layerChoices(), currentProbe(), state.selected];
}

// A large or busy world gives few frames, and the user should not have to wait for the next.
poll({
  every: () => URGENT_MILLIS,
  key: () => versionOn("map") && state.status?.live && state.tick === null && shown.scene === sceneKey() && wish(),
  work: () => loadFrame(true),
});

const refresh = poll({
  every: () => 1000 / 40,
  key: () => versionOn("map") && currentSpace() && [versionOn("map"), request(), fitting],
  async work() {
    if (shown.scene !== sceneKey() || (fitting && performance.now() >= emptyUntil)) await loadScene();
    await loadFrame(false);
  },
  refused: (problem) => void (problem.status === 400 && setText(byId("notes"), problem.message)),
});

poll({
  every: () => (state.tick === null && shown.backdrop === shown.scene ? 2000 : 200),
  key: () => versionOn("map") && hasBackdrop() && [versionOn("map"), shown.scene],
  async work() {
    const key = shown.scene;
    /** @type {{width: number, height: number, pixels: Uint32Array}} */
    const { width, height, pixels } = await askPacket("backdrop", where());
    backdrop.paint(width, height, (into) => into.set(pixels.map(toPixel)));
    shown.backdrop = key;
    redraw();
  },
  refused: (problem) =>
    void (problem.status === 500 && setText(byId("notes"), `The backdrop failed: ${problem.message}`)),
});

/** @param {[number, number]} point */
async function pick([u, v]) {
  if (!frame) return;
  const reach = PICK_PIXELS / camera.scale;
  let entity = entityAt(frame, [u, v], reach);
  if (!entity && frame.density) {
    const view = {
      axis: currentAxis(),
      minU: u - reach,
      minV: v - reach,
      maxU: u + reach,
      maxV: v + reach,
      columns: 1,
      rows: 1,
    };
    entity = await ask("pick", { ...request(), view }).then(
      (picked) => picked.entity,
      () => null,
    );
  }
  select(entity);
}

function fit() {
  fitting = true;
  refresh();
}

listen(canvas, camera, { moved: redraw, pick, fit });
new ResizeObserver(() => {
  camera.measure();
  redraw();
}).observe(canvas);
onChange(["selected"], () => {
  trail = [];
  seeking = true;
});
onChange(["schema"], () => {
  if (!currentSpace())
    setText(
      byId("notes"),
      "This world has no space, and so no map. Give its builder one with space(SpaceSpec.at(x, y)), or a grid.",
    );
});
byId("fit").onclick = fit;
byId("zoom-in").onclick = () => camera.zoom(2);
byId("zoom-out").onclick = () => camera.zoom(0.5);
byId("flip").onclick = () => {
  camera.down *= -1;
  byId("flip").ariaPressed = String(camera.down < 0);
};
for (const type of ["click", "change", "focusin", "focusout"]) byId("stage").addEventListener(type, redraw);
