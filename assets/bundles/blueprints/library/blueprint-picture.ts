/**
 * An isometric picture of a blueprint, seen from above its +x, +z corner. Each pixel casts a ray along
 * (−1, −1, −1), so the cost follows the size of the picture and not the volume of the build.
 */
import { scaleColor } from '../../../scripts/core/colors';
import type { Blueprint } from '../../../scripts/protocol/blueprint';
import { faceColor, shapeOf } from '../../../scripts/registry/blocks/block-traits';

export const PICTURE_SIDE = 64;

/** Rays count in whole numbers, this many to a cell. */
const CELL = 256;
const SIXTEENTH = CELL / 16;
const COS_30 = Math.sqrt(3) / 2;
/** How bright a face is, by axis. The sides differ more than they do in the world, so that a small picture is clear. */
const SHADES = [0.68, 1, 0.86];
const EDGE_SHADE = 0.72;
/** About a millisecond without JIT. */
const STEPS_A_SLICE = 6000;
const STEPS_A_PIXEL = 24;

class Caster {
  steps = 0;
  /** The height and the colour of the last hit. */
  reach = 0;
  color = 0;

  constructor(private readonly blueprint: Blueprint) {}

  /** Follows the points (x + t, t, z + t) as t falls. False if they meet nothing. */
  cast(x: number, z: number): boolean {
    const { width, height, depth, cells } = this.blueprint;
    const entry = Math.min(width * CELL - x, height * CELL, depth * CELL - z) - 1;
    // The t at which the ray leaves its cell along each axis.
    let leavesX = ((x + entry) & -CELL) - x;
    let leavesY = entry & -CELL;
    let leavesZ = ((z + entry) & -CELL) - z;
    const exit = Math.max(-x, 0, -z);
    if (entry < exit) return false;
    const layer = width * depth;
    let index = (leavesX + x + (leavesZ + z) * width) / CELL + (leavesY / CELL) * layer;
    this.steps += (3 * (entry - exit)) >> 8;
    for (;;) {
      if (cells[index] !== 0 && this.strike(cells[index], leavesX, leavesY, leavesZ)) return true;
      if (leavesX >= leavesY && leavesX >= leavesZ) {
        if (leavesX <= exit) return false;
        leavesX -= CELL;
        index--;
      } else if (leavesY >= leavesZ) {
        if (leavesY <= exit) return false;
        leavesY -= CELL;
        index -= layer;
      } else {
        if (leavesZ <= exit) return false;
        leavesZ -= CELL;
        index -= width;
      }
    }
  }

  private strike(cell: number, leavesX: number, leavesY: number, leavesZ: number): boolean {
    const boxes = shapeOf(cell);
    let nearest = -1;
    let axis = 0;
    for (let i = 0; i < boxes.length; i++) {
      const box = boxes[i];
      const atX = leavesX + box[3] * SIXTEENTH;
      const atY = leavesY + box[4] * SIXTEENTH;
      const enters = Math.min(atX, atY, leavesZ + box[5] * SIXTEENTH);
      const leaves = Math.max(
        leavesX + box[0] * SIXTEENTH,
        leavesY + box[1] * SIXTEENTH,
        leavesZ + box[2] * SIXTEENTH,
      );
      if (enters < leaves || enters <= nearest) continue;
      nearest = enters;
      axis = enters === atY ? 1 : enters === atX ? 0 : 2;
    }
    if (nearest < 0) return false;
    this.reach = nearest;
    this.color = scaleColor(faceColor(cell, axis * 2), SHADES[axis]);
    return true;
  }
}

/** RGBA, `side` square and top row first, and clear round the build. It yields to offer a pause. */
export function* drawBlueprint(blueprint: Blueprint, side = PICTURE_SIDE): Generator<void, Uint8Array, void> {
  const { width, height, depth } = blueprint;
  const pixels = new Uint8Array(side * side * 4);
  const unit = (CELL * Math.max((width + depth) * COS_30, (width + depth) / 2 + height)) / side;
  const middleAcross = (CELL * (width - depth)) / 4;
  const middleDown = (CELL * ((width + depth) / 2 - height)) / 2;
  // A difference in depth between neighbouring pixels that is greater than this marks an edge.
  const gap = Math.max(CELL / 3, unit * 2);
  const reaches = new Int32Array(side * side);
  const caster = new Caster(blueprint);

  const drawPixel = (at: number): void => {
    const across = middleAcross + (((at % side) + 0.5 - side / 2) * unit) / COS_30 / 2;
    const down = middleDown + (Math.floor(at / side) + 0.5 - side / 2) * unit;
    caster.steps += STEPS_A_PIXEL;
    // The last bits differ, so that no ray grazes an edge and shows a hidden face.
    if (!caster.cast(((down + across) & ~3) | 1, ((down - across) & ~3) | 2)) return;
    reaches[at] = caster.reach;
    // What lies behind an edge is darkened, or parallel faces of one colour would merge.
    const nearest = Math.max(at >= side ? reaches[at - side] : 0, at % side > 0 ? reaches[at - 1] : 0);
    const color = nearest - caster.reach > gap ? scaleColor(caster.color, EDGE_SHADE) : caster.color;
    pixels[at * 4] = color >> 16;
    pixels[at * 4 + 1] = color >> 8;
    pixels[at * 4 + 2] = color;
    pixels[at * 4 + 3] = 255;
  };
  for (let at = 0; at < side * side; at++) {
    drawPixel(at);
    if (caster.steps < STEPS_A_SLICE) continue;
    caster.steps = 0;
    yield;
  }
  return pixels;
}
