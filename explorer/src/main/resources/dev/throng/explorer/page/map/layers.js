/** The choice of space, realm, colours and overlays, and the legend. */

import { KIND_TONES, KINDS, PLAIN, RAMP_GRADIENT } from "../colours.js";
import { byId, el, link, render, setOptions, swatch, typed } from "../dom.js";
import { number } from "../format.js";
import { change, onChange, state } from "../state.js";
import { fullestCell, mostHits } from "./painter.js";

/** @import { Frame } from "./frame.js" */

const [space, realm, axis, colour, addColour] = ["space", "realm", "axis", "colour", "add-colour"].map((id) =>
  typed(id, HTMLSelectElement),
);
const overlays = [...byId("overlays").querySelectorAll("input")];
const COLOURLESS = ["FLAGS", "ENTITY", "STRING", "OBJECT"];

/** @type {string[]} A gap is "", so that taking one component out leaves the others their colours. */
let components = [];

export const currentSpace = () =>
  state.schema.spaces.find(({ name }) => name === space.value) ?? state.schema.spaces.at(0);
export const currentAxis = () => (currentSpace()?.dimensions === 3 ? Number(axis.value) : 2);

/** @param {string} overlay */
export const isShown = (overlay) => overlays.some((box) => box.value === overlay && box.checked);

const colourings = () =>
  state.schema.components.flatMap((type) =>
    type.fields
      .filter(({ kind }) => !COLOURLESS.includes(kind))
      .map((field) => ({ ...field, type: type.name, key: `${type.name}.${field.name}` })),
  );

const currentField = () => colourings().find(({ key }) => key === colour.value);

/** Returns their part of a request for a frame. */
export function layerChoices() {
  const field = currentField();
  const wanted = ["OTHERS", "CELLS", "CONTACTS", "SIGHT", "QUERIES"].filter(
    (name) => isShown(name) || (name === "CELLS" && isShown("HEAT")),
  );
  return { components, field: field ? { type: field.type, field: field.name } : null, overlays: wanted };
}

/** @param {string[]} names components, or one field */
export function colourBy(names) {
  const field = colourings().find(({ key }) => names.includes(key));
  components = field ? [] : names;
  if (field) setOptions(colour, [[field.key, field.key]], field.key);
  showChoices();
}

function showChoices() {
  const { spaces, realms } = state.schema;
  /** @type {(names: string[]) => [string, string][]} */
  const plain = (names) => names.map((name) => [name, name]);
  setOptions(space, plain(spaces.map(({ name }) => name)), currentSpace()?.name ?? "");
  setOptions(
    realm,
    realms.map((each) => [String(each.number), each.number + (each.asleep ? " (asleep)" : "")]),
    String(state.realm),
  );
  setOptions(colour, [["", "by component"], ...plain(colourings().map(({ key }) => key))], currentField()?.key ?? "");
  const unused = state.schema.components.map(({ name }) => name).filter((name) => !components.includes(name));
  setOptions(addColour, [["", "Add a component…"], ...plain(unused)], "");
  addColour.hidden = Boolean(currentField()) || components.filter(Boolean).length >= KINDS.length;
  byId("realm-group").hidden = realms.length < 2;
  byId("axis-group").hidden = byId("probe-depth-group").hidden = currentSpace()?.dimensions !== 3;
}

/**
 * @param {number} min
 * @param {string} what
 * @param {number} max
 */
function scale(min, what, max) {
  const ramp = el("i");
  ramp.style.background = RAMP_GRADIENT;
  return el(
    "div",
    { className: "scale" },
    ramp,
    el("span", {}, number(min)),
    el("span", {}, what),
    el("span", {}, number(max)),
  );
}

/**
 * @param {string} colour
 * @param {string} name
 * @param {...Node} more
 */
const entry = (colour, name, ...more) => el("li", {}, swatch(colour), el("span", { className: "name" }, name), ...more);

/** @param {string} name */
function remover(name) {
  const button = link("×", () => colourBy(components.map((each) => (each === name ? "" : each))));
  return Object.assign(button, { name, ariaLabel: `Take ${name} out of the legend` });
}

/** @param {Frame} frame */
export function showLegend(frame) {
  const field = currentField();
  const { range } = frame;
  render(byId("legend"), [field?.key, components, range && [number(range.min), number(range.max)]], () => {
    if (range) return [el("li", {}, scale(range.min, field?.kind === "LIST" ? "length" : "in view", range.max))];
    const constants = field?.kind === "BOOLEAN" ? ["false", "true"] : field?.constants.slice(0, KINDS.length);
    const kinds = constants?.map((name, tone) => entry(KIND_TONES[tone], name));
    return [
      ...(kinds ?? components.flatMap((name, tone) => (name ? [entry(KIND_TONES[tone], name, remover(name))] : []))),
      entry(PLAIN, "others"),
    ];
  });
  /** @type {[string, number][]} */
  const scales = [
    ["items in a cell", isShown("HEAT") ? fullestCell(frame) : 0],
    ["hits of a query", mostHits(frame)],
  ];
  render(byId("scales"), scales, () =>
    scales.filter(([, most]) => most > 0).map(([what, most]) => scale(0, what, most)),
  );
}

onChange(["schema", "realm"], showChoices);
space.onchange = colour.onchange = showChoices;
realm.onchange = () => change({ realm: Number(realm.value), following: false });
addColour.onchange = () => {
  const gap = components.indexOf("");
  colourBy(gap < 0 ? [addColour.value, ...components] : components.with(gap, addColour.value));
};
typed("layers", HTMLDetailsElement).open = matchMedia("(min-width: 861px)").matches;
