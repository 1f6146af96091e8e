/** The selected entity's fields, live, or with none selected the world's singletons. */

import { ask, messageOf, poll } from "../api.js";
import { byId, el, render, setText, typed } from "../dom.js";
import { change, onChange, state, versionOn } from "../state.js";
import { isPlotted, sample, startPlot } from "./plot.js";
import { canGoBack, entityLink, goBack, select } from "./selection.js";

/** @import { Cell } from "./plot.js" */

/**
 * @typedef {{name: string, kind: string, text: string, number: number | null, references: boolean, whole: boolean, constants: string[]}} Value
 * @typedef {{name: string, enabled: boolean, fields: Value[]}} Part
 * @typedef {{link: string, entities: string[], more: boolean}} Holders
 * @typedef {{tick: number, alive: boolean, realm: number, parent: string | null, children: string[], moreChildren: boolean, holders: Holders[], parts: Part[]}} Details
 */

const UNPLOTTED = ["FLAGS", "ENTITY", "STRING", "OBJECT"];

/** @type {((value: Value, tick: number) => void)[]} for each field on show, in order */
let updaters = [];

/** @type {string | null} the entity whose realm the map has been taken to */
let located = null;

/**
 * An input would drop a line break.
 * @param {Value} value
 */
const isEditable = (value) =>
  Boolean(state.status?.editable) && state.tick === null && value.whole && !/[\r\n]/.test(value.text);

/**
 * @param {Cell} cell
 * @param {string} text
 */
async function edit(cell, text) {
  const result = byId("edit-result");
  try {
    const revision = await ask("edit", { cell, text });
    Object.assign(result, {
      className: "quiet",
      textContent: `${cell.type}.${cell.field} was set in revision ${revision}.`,
    });
  } catch (problem) {
    Object.assign(result, { className: "problem", textContent: messageOf(problem) });
  }
}

/**
 * @param {Cell} cell
 * @param {Value} value
 */
function editor(cell, { kind, constants }) {
  const properties = { className: "value", ariaLabel: `${cell.type}.${cell.field}` };
  if (kind === "ENUM" || kind === "BOOLEAN") {
    const options = (kind === "ENUM" ? constants : ["false", "true"]).map((value) => el("option", { value }, value));
    const choice = el("select", properties, ...options);
    choice.onchange = () => edit(cell, choice.value);
    return choice;
  }
  const input = el("input", { ...properties, spellcheck: false, title: "Enter sets it, and Escape leaves it." });
  input.onkeydown = (event) => {
    if (event.key === "Enter") void edit(cell, input.value);
    if (event.key === "Escape") input.blur();
  };
  return input;
}

/** @param {string} text entities, with commas between them */
const linksIn = (text) => text.split(", ").map((word) => (/^\d+v\d+$/.test(word) ? entityLink(word) : word));

/**
 * @param {Cell} cell
 * @param {Value} first
 */
function fieldRow(cell, first) {
  const input = isEditable(first) ? editor(cell, first) : null;
  const shown = el("span", { className: first.references ? "value links" : "value" });
  const plot = el(
    "button",
    { className: "plot", ariaLabel: `Plot ${cell.type}.${cell.field}`, hidden: UNPLOTTED.includes(first.kind) },
    "plot",
  );
  plot.onclick = () => {
    startPlot(isPlotted(cell) ? null : cell);
    refreshNow();
  };
  updaters.push(({ text, number, references }, tick) => {
    if (input && document.activeElement !== input) input.value = text;
    render(shown, text, () => (references ? linksIn(text) : [text]));
    plot.ariaPressed = String(isPlotted(cell));
    if (isPlotted(cell)) sample(tick, number);
  });
  const content = input && first.references ? el("span", {}, input, shown) : (input ?? shown);
  return el("div", { className: "field" }, el("span", { title: first.kind.toLowerCase() }, first.name), content, plot);
}

/**
 * @param {string} entity
 * @param {Details} details
 */
function show(entity, { tick, alive, realm, parent, children, moreChildren, holders, parts }) {
  render(byId("family"), [entity, alive, realm, parent, children, holders, parts.length], () => [
    ...(alive ? [] : [el("span", { className: "problem" }, "It is not alive at this tick.")]),
    ...(entity === "none" && parts.length === 0
      ? ["This world has none. Pick an entity on the map or in the list."]
      : []),
    ...(realm === 0 ? [] : [el("span", {}, `Realm ${realm}`)]),
    ...(parent ? ["Parent", entityLink(parent)] : []),
    ...(children.length ? ["Children", ...children.map(entityLink), moreChildren ? "…" : ""] : []),
    ...holders.flatMap(({ link, entities, more }) => [`In ${link} of`, ...entities.map(entityLink), more ? "…" : ""]),
  ]);
  const layout = parts.map(({ name, enabled, fields }) => [
    name,
    enabled,
    fields.map((value) => [value.name, value.kind, isEditable(value)]),
  ]);
  render(byId("parts"), [entity, layout], () => {
    updaters = [];
    return parts.map(({ name, enabled, fields }) =>
      el(
        "section",
        { className: fields.length ? "part" : "part tag" },
        el("h3", {}, name, el("span", { className: "problem" }, enabled ? "" : " disabled")),
        ...fields.map((value) => fieldRow({ entity, type: name, field: value.name }, value)),
      ),
    );
  });
  parts.flatMap(({ fields }) => fields).forEach((value, index) => updaters[index](value, tick));
  if (alive && entity !== "none" && (located !== entity || state.following)) change({ realm });
  located = entity;
}

let demands = 0;
const refresh = poll({
  every: () => (state.selected ? 100 : 250),
  key: () => versionOn("map") && [versionOn("map"), state.selected, demands],
  async work() {
    const entity = state.selected ?? "none";
    /** @type {Details} */
    const details = await ask("entity", { tick: state.tick, entity });
    if (entity === (state.selected ?? "none")) show(entity, details);
  },
});

function refreshNow() {
  demands++;
  refresh();
}

function showHeading() {
  setText(byId("subject"), state.selected ? `Entity ${state.selected}` : "Singletons");
  byId("follow").hidden = byId("deselect").hidden = !state.selected;
  byId("follow").ariaPressed = String(state.following);
  typed("back", HTMLButtonElement).hidden = !canGoBack();
}

showHeading();
onChange(["selected", "following"], showHeading);
onChange(["selected"], () => {
  startPlot(null);
  setText(byId("edit-result"), "");
  refresh();
});
byId("back").onclick = goBack;
byId("deselect").onclick = () => select(null);
byId("follow").onclick = () => change({ following: !state.following });
