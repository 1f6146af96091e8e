/** Elements. Text only ever becomes text nodes, so nothing from a world is read as markup. */

/** @typedef {Node | string} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function typed(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}.`);
  return element;
}

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();

/**
 * Rebuilds an element only if its key has changed. Focus stays on the control of the same name.
 * @param {Element} element
 * @param {unknown} key
 * @param {() => Child[]} build
 */
export function render(element, key, build) {
  const text = JSON.stringify(key);
  if (keys.get(element) === text) return;
  keys.set(element, text);
  const focused = element.contains(document.activeElement) ? document.activeElement?.getAttribute("name") : null;
  const fresh = build();
  element.replaceChildren(...fresh);
  if (focused)
    [...element.querySelectorAll("button")].find((button) => button.name === focused)?.focus({ preventScroll: true });
}

/**
 * Leaves an unchanged text alone, so that it can be selected.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLSelectElement} select
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 */
export function setOptions(select, options, chosen) {
  render(select, options, () => options.map(([value, label]) => el("option", { value }, label)));
  if (select.value !== chosen) select.value = chosen;
}

/**
 * A button that looks like a link. It acts as the pointer goes down, since a live list may replace it before it comes up.
 * @param {string} text
 * @param {() => void} act
 */
export function link(text, act) {
  const button = el("button", { className: "link", name: text }, text);
  button.onpointerdown = (event) => void (event.pointerType === "mouse" && event.button === 0 && act());
  button.onclick = (event) => void (/** @type {PointerEvent} */ (event).pointerType !== "mouse" && act());
  return button;
}

/** @param {string} colour */
export function swatch(colour) {
  const element = el("i", { className: "swatch" });
  element.style.background = colour;
  return element;
}

/**
 * @param {number} share
 * @param {string} colour
 */
export function bar(share, colour) {
  const filled = el("i");
  Object.assign(filled.style, { width: `${100 * share || 0}%`, background: colour });
  return el("span", { className: "bar" }, filled);
}

/**
 * @template Row
 * @param {Row[]} rows
 * @param {[heading: string, className: string, cell: (row: Row, index: number) => Child][]} columns
 */
export function table(rows, columns) {
  const headings = columns.map(([heading, className]) => el("th", { className, scope: "col" }, heading));
  const lines = rows.map((row, index) =>
    el("tr", {}, ...columns.map(([, className, cell]) => el("td", { className }, cell(row, index)))),
  );
  return el("table", {}, el("thead", {}, el("tr", {}, ...headings)), el("tbody", {}, ...lines));
}

/**
 * @param {Element} list
 * @param {[name: string, value: string, remark: string][]} figures
 */
export function showFigures(list, figures) {
  render(list, figures, () =>
    figures.map(([name, value, remark]) =>
      el("div", {}, el("dt", {}, name), el("dd", {}, value, el("small", {}, remark))),
    ),
  );
}

/**
 * Gives a canvas as many pixels as it covers, clears it, and returns a context that counts in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function blank(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
