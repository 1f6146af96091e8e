/** The selected entity, and the way back to those before it. */

import { link } from "../dom.js";
import { change, state } from "../state.js";

/** @type {(string | null)[]} */
const visited = [];

/**
 * @param {string | null} entity
 * @param {boolean} [following] whether the map goes to it and stays with it
 */
export function select(entity, following = false) {
  if (entity !== state.selected) visited.push(state.selected);
  change({ selected: entity, following });
}

export const canGoBack = () => visited.length > 0;

export function goBack() {
  change({ selected: visited.pop() ?? null });
}

/** @param {string} entity */
export const entityLink = (entity) => link(entity, () => select(entity));
