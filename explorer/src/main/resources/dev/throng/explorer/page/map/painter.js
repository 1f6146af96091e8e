/** Draws the parts of one frame through the camera as it is now, which may have moved since the frame was asked for. */

import { INK, KINDS, RAMP_TONES, rampTone } from "../colours.js";
import { axesAlong } from "./camera.js";
import { tonesOf } from "./frame.js";

/** @import { Camera } from "./camera.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Probe } from "./probe.js" */

const TURN = 2 * Math.PI;

/** A canvas misdraws what lies very far outside it. */
const FAR = 1e5;

/** @param {number} pixel */
const near = (pixel) => Math.max(-FAR, Math.min(FAR, pixel));

/** @param {Frame} frame */
export const fullestCell = ({ cells }) =>
  cells?.reduce((most, value, at) => (at % 5 === 4 ? Math.max(most, value) : most), 0) ?? 0;

/** @param {Frame} frame */
export const mostHits = ({ queries }) => Math.max(0, ...queries.map(({ hits }) => hits));

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Frame} frame
   */
  constructor(context, camera, frame) {
    this.context = context;
    this.camera = camera;
    this.frame = frame;
    const [left, top] = [camera.x(frame.view.minU), camera.y(frame.view.minV)];
    const [across, down] = [camera.scale, camera.scale * camera.down];
    /** @type {(u: number) => number} from the frame's corner */
    this.x = (u) => left + u * across;
    /** @type {(v: number) => number} */
    this.y = (v) => top + v * down;
  }

  /**
   * @param {HTMLCanvasElement} picture
   * @param {number[]} box its corners in the space
   */
  picture(picture, [minU, minV, maxU, maxV]) {
    const { context, camera } = this;
    const width = (maxU - minU) * camera.scale;
    context.save();
    context.imageSmoothingEnabled = width < 2 * picture.width;
    context.translate(camera.x(minU), camera.y(minV));
    context.scale(1, camera.down);
    context.drawImage(picture, 0, 0, width, (maxV - minV) * camera.scale);
    context.restore();
  }

  /** Lines at round numbers, for a space that has no backdrop to show where it is. */
  grid() {
    const { context, camera } = this;
    const step = 10 ** Math.ceil(Math.log10(40 / camera.scale));
    const [u, v] = [camera.u, camera.v].map((centre) => Math.round(centre / step) * step);
    const lines = Math.ceil(Math.max(camera.width, camera.height) / 2 / (step * camera.scale)) + 1;
    context.fillStyle = "#161a22";
    for (let line = -lines; line <= lines; line++) {
      context.fillRect(Math.round(camera.x(u + line * step)), 0, 1, camera.height);
      context.fillRect(0, Math.round(camera.y(v + line * step)), camera.width, 1);
    }
  }

  /**
   * Outlines a wrapping world, and draws what may reach over its edges once more on each side, cut off at them.
   * @param {number[]} laps the sizes at which u and v wrap, or 0
   * @param {() => void} draw
   */
  overEdges([lapU, lapV], draw) {
    if (!lapU && !lapV) return draw();
    const { context, camera } = this;
    const [left, right] = lapU ? [camera.x(0), camera.x(lapU)] : [-FAR, FAR];
    const [top, bottom] = lapV ? [camera.y(0), camera.y(lapV)] : [-FAR, FAR];
    context.save();
    context.setLineDash([6, 4]);
    this.#shape(() => this.#box([left, top, right, bottom]), "#ffffff66");
    context.setLineDash([]);
    context.clip();
    for (const across of lapU ? [left - right, 0, right - left] : [0]) {
      for (const down of lapV ? [top - bottom, 0, bottom - top] : [0]) {
        context.translate(across, down);
        draw();
        context.translate(-across, -down);
      }
    }
    context.restore();
  }

  /** @param {string} shape */
  members(shape) {
    const { context, frame } = this;
    const { memberBoxes: boxes, memberTones: tones } = frame;
    const least = Math.max(1, Math.min(4, 0.17 * Math.sqrt((this.camera.width * this.camera.height) / tones.length)));
    const round = shape === "CIRCLE" || (shape === "POINT" && least > 2);
    // Last tones first, so that the legend's first kinds are on top.
    const order = Uint32Array.from(
      tones,
      (tone, i) => ((frame.range ? (tone + 1) % 256 : 255 - tone) << 24) | i,
    ).sort();
    context.globalAlpha = 0.9;
    let tone = -1;
    for (const key of order) {
      const i = key & 0xffffff;
      if (tones[i] !== tone) context.fillStyle = tonesOf(frame)[(tone = tones[i])];
      const [x, y] = [this.x(boxes[4 * i]), this.y(boxes[4 * i + 1])];
      const halfX = Math.max(least, boxes[4 * i + 2] * this.camera.scale);
      const halfY = Math.max(least, boxes[4 * i + 3] * this.camera.scale);
      if (round && halfX > 2) {
        context.beginPath();
        context.arc(x, y, halfX, 0, TURN);
        context.fill();
      } else {
        context.fillRect(x - halfX, y - halfY, 2 * halfX, 2 * halfY);
      }
    }
    context.globalAlpha = 1;
  }

  /** Non-members are diamonds, inside a ring of their size in another space. */
  others() {
    const { context, frame } = this;
    frame.otherTones.forEach((tone, i) => {
      const [u, v, half] = frame.otherBoxes.subarray(4 * i, 4 * i + 3);
      const [x, y] = [this.x(u), this.y(v)];
      const colour = tonesOf(frame)[tone];
      const size = frame.otherTones.length > 500 ? 3 : frame.density ? 5 : 7;
      if (half * this.camera.scale > size)
        this.#shape(() => context.arc(x, y, half * this.camera.scale, 0, TURN), colour, "38");
      this.#shape(
        () =>
          this.#polygon([
            [x, y - size],
            [x + size, y],
            [x, y + size],
            [x - size, y],
          ]),
        INK.ground,
      );
      context.fillStyle = colour;
      context.fill();
      context.stroke();
    });
  }

  /**
   * @param {() => void} trace
   * @param {string} colour
   * @param {string} [opacity] of the filling, in hexadecimal
   */
  #shape(trace, colour, opacity) {
    const { context } = this;
    context.beginPath();
    trace();
    if (opacity) {
      context.fillStyle = colour + opacity;
      context.fill();
    }
    context.strokeStyle = colour;
    context.stroke();
  }

  /** @param {number[][]} corners */
  #polygon(corners) {
    for (const [x, y] of corners) this.context.lineTo(near(x), near(y));
    this.context.closePath();
  }

  /** @param {number[]} corners in pixels */
  #box([left, top, right, bottom]) {
    this.context.rect(near(left), near(top), near(right) - near(left), near(bottom) - near(top));
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius in the space's units
   * @param {number} direction
   * @param {number} halfAngle
   */
  #sector(x, y, radius, direction = 0, halfAngle = Math.PI) {
    const pixels = Math.max(0, near(radius * this.camera.scale));
    const [facing, spread] = [direction * this.camera.down, Math.min(Math.PI, halfAngle)];
    const whole = spread > Math.PI - 1e-6;
    this.context.moveTo(whole ? x + pixels : x, y);
    this.context.arc(x, y, pixels, whole ? 0 : facing - spread, whole ? TURN : facing + spread);
    this.context.closePath();
  }

  bounds() {
    const boxes = this.frame.memberBoxes;
    this.context.strokeStyle = "#ffffff99";
    for (let at = 0; at < boxes.length; at += 4) {
      const [halfX, halfY] = [
        Math.max(1, boxes[at + 2] * this.camera.scale),
        Math.max(1, boxes[at + 3] * this.camera.scale),
      ];
      this.context.strokeRect(this.x(boxes[at]) - halfX, this.y(boxes[at + 1]) - halfY, 2 * halfX, 2 * halfY);
    }
  }

  /** @param {boolean} heat whether to fill them by occupancy, or else outline them */
  cells(heat) {
    const { context, frame } = this;
    const cells = frame.cells ?? [];
    const fullest = fullestCell(frame);
    context.strokeStyle = "#ffffff26";
    context.globalAlpha = heat ? 0.6 : 1;
    for (let at = 0; at < cells.length; at += 5) {
      const [left, top] = [Math.round(this.x(cells[at])), Math.round(this.y(cells[at + 1]))];
      const [width, height] = [Math.round(this.x(cells[at + 2])) - left, Math.round(this.y(cells[at + 3])) - top];
      if (!heat) {
        context.strokeRect(left + 0.5, top + 0.5, width, height);
      } else if (cells[at + 4] > 0) {
        context.fillStyle = RAMP_TONES[rampTone(cells[at + 4], fullest)];
        context.fillRect(left, top, width, height);
      }
    }
    context.globalAlpha = 1;
  }

  /**
   * @param {Float32Array | undefined} ends
   * @param {string} colour
   */
  lines(ends, colour) {
    const { context } = this;
    Object.assign(context, { lineWidth: 1.5, strokeStyle: colour });
    for (let at = 0; ends && at < ends.length; at += 4) {
      context.beginPath();
      context.moveTo(this.x(ends[at]), this.y(ends[at + 1]));
      context.lineTo(this.x(ends[at + 2]), this.y(ends[at + 3]));
      context.stroke();
    }
    context.lineWidth = 1;
  }

  sight() {
    const cones = this.frame.cones ?? [];
    for (let at = 0; at < cones.length; at += 5) {
      this.#shape(
        () => this.#sector(this.x(cones[at]), this.y(cones[at + 1]), cones[at + 2], cones[at + 3], cones[at + 4]),
        KINDS[0],
        "1f",
      );
    }
    this.lines(this.frame.sightlines, "#ffffff");
  }

  queries() {
    const most = mostHits(this.frame);
    this.context.lineWidth = 1.5;
    for (const { shape, values, hits } of this.frame.queries)
      this.#shape(() => this.#query(shape, values), RAMP_TONES[rampTone(hits, most)], "14");
    this.context.lineWidth = 1;
  }

  /**
   * @param {string} shape
   * @param {number[]} values as Diagnostics.QueryRecord has them
   */
  #query(shape, values) {
    const { camera } = this;
    const [u, v] = axesAlong(this.frame.view.axis);
    /** @type {(at: number) => number[]} */
    const point = (at) => [camera.x(values[at + u]), camera.y(values[at + v])];
    const [x, y] = point(0);
    if (shape === "BOX") {
      this.#box([x, y, ...point(3)]);
    } else if (shape === "RAY") {
      const length = Math.min(values[6], FAR / 2 / camera.scale) * camera.scale;
      this.#polygon([
        [x, y],
        [x + values[3 + u] * length, y + values[3 + v] * length * camera.down],
      ]);
    } else if (shape === "POLYGON" || shape === "FRUSTUM") {
      const corners = Array.from({ length: values.length / 3 }, (_, corner) => point(3 * corner));
      this.#polygon(
        shape === "POLYGON"
          ? corners
          : [0, 1, 2, 3, 0, 4, 5, 1, 5, 6, 2, 6, 7, 3, 7, 4].map((corner) => corners[corner]),
      );
    } else if (shape === "SECTOR" || shape === "CONE") {
      this.#sector(x, y, values[3], Math.atan2(values[4 + v], values[4 + u]), values[7]);
    } else if (shape !== "PAIRS") {
      // The nearest at any distance have no outline, so they get a mark.
      this.#sector(x, y, values[3] > 1e30 ? 4 / camera.scale : Math.max(values[3], 2 / camera.scale));
      if (shape === "RING") this.#sector(x, y, values[4]);
    }
  }

  /** @param {Probe} probe */
  probe({ shape, fromU, fromV, toU, toV, halfAngle }) {
    const { context, camera } = this;
    const [x, y, endX, endY] = [camera.x(fromU), camera.y(fromV), camera.x(toU), camera.y(toV)];
    const hits = this.frame.hits ?? [];
    const size = hits.length > 1000 ? 1 : 2.5;
    context.fillStyle = "#ffffff";
    for (let at = 0; at < hits.length; at += 2)
      context.fillRect(this.x(hits[at]) - size, this.y(hits[at + 1]) - size, 2 * size, 2 * size);
    const reach = Math.hypot(toU - fromU, toV - fromV) || 4 / camera.scale;
    context.lineWidth = 1.5;
    context.setLineDash(shape === "NEAREST" ? [5, 4] : []);
    this.#shape(
      () => {
        if (shape === "BOX") this.#box([x, y, endX, endY]);
        else if (shape === "RAY")
          this.#polygon([
            [x, y],
            [endX, endY],
          ]);
        else this.#sector(x, y, reach, Math.atan2(toV - fromV, toU - fromU), shape === "SECTOR" ? halfAngle : Math.PI);
      },
      "#ffffff",
      "14",
    );
    context.setLineDash([]);
  }

  /** @param {[number, number][]} trail where the selected entity has been, ending where it is */
  selection(trail) {
    const { context, camera } = this;
    const points = trail.map(([u, v]) => [camera.x(u), camera.y(v)]);
    const [x, y] = points.at(-1) ?? [NaN, NaN];
    context.lineJoin = "round";
    for (const [colour, lineWidth] of /** @type {const} */ ([
      [INK.ground, 4.5],
      ["#ffffff", 1.75],
    ])) {
      context.lineWidth = lineWidth;
      this.#shape(() => {
        for (const [pastX, pastY] of points) context.lineTo(near(pastX), near(pastY));
        context.moveTo(x + 11, y);
        context.arc(x, y, 11, 0, TURN);
      }, colour);
    }
  }

  /** Marks the centre, where the keyboard acts. */
  crosshair() {
    const { context, camera } = this;
    context.fillStyle = "#f0c24b";
    context.fillRect(camera.width / 2 - 10, camera.height / 2 - 1, 20, 2);
    context.fillRect(camera.width / 2 - 1, camera.height / 2 - 10, 2, 20);
  }
}
