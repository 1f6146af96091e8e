/** What the panels share. */

/**
 * @typedef {object} Status
 * @property {string} run
 * @property {boolean} live
 * @property {boolean} editable
 * @property {string | null} store
 * @property {number} tick
 * @property {number} seconds
 * @property {number} revision
 * @property {number} entities
 * @property {boolean} paused
 * @property {number} speed
 * @property {boolean} clocked
 * @property {number} spentNanos
 */

/**
 * @typedef {{name: string, kind: string, constants: string[]}} FieldInfo
 * @typedef {{name: string, count: number, fields: FieldInfo[]}} ComponentInfo
 * @typedef {{name: string, dimensions: number, shape: string, laps: number[]}} SpaceInfo
 * @typedef {{components: ComponentInfo[], spaces: SpaceInfo[], realms: {number: number, asleep: boolean}[]}} Schema
 */

export const state = {
  panel: "map",
  /** @type {Status | null} null while the server cannot be reached */
  status: null,
  /** @type {Schema} */
  schema: { components: [], spaces: [], realms: [] },
  /** @type {number | null} a retained tick, or null for the running world */
  tick: null,
  realm: 0,
  /** @type {string | null} */
  selected: null,
  following: false,
  /** The share of the time that the explorer has lately taken inside ticks. */
  share: 0,
};

/** @type {[keyof typeof state, () => void][]} */
const listeners = [];

/**
 * @param {(keyof typeof state)[]} keys
 * @param {() => void} listener
 */
export function onChange(keys, listener) {
  for (const key of keys) listeners.push([key, listener]);
}

/** @param {Partial<typeof state>} changes */
export function change(changes) {
  const before = { ...state };
  Object.assign(state, changes);
  new Set(listeners.filter(([key]) => before[key] !== state[key]).map(([, listener]) => listener)).forEach((tell) =>
    tell(),
  );
}

/** Returns a value that differs whenever the world on show may have changed, or false if there is none. */
export function version() {
  const { status, tick } = state;
  if (!status) return false;
  if (tick !== null || !status.live) return `${status.run} ${status.tick} ${tick}`;
  // A paused program can still write between ticks.
  return `${status.run} ${status.revision} ${status.paused ? Math.floor(performance.now() / 2000) : performance.now()}`;
}

/**
 * As {@link version}, but false too unless this panel is open.
 * @param {string} panel
 */
export const versionOn = (panel) => state.panel === panel && version();
