/**
 * Judges whether a cell kept the form and colour of the block that it came from. It uses none of the weights, distances
 * or colour space by which stand-ins are chosen. docs/exchange.md states the rule.
 */
import { BLOCKS } from '../../../../scripts/registry/blocks/block-table';
import type { Box } from '../../../../scripts/registry/definitions/common';
import { toLinear } from '../../oklab';
import type { JavaState } from '../data/java-blocks';
import { voxelsOf } from '../data/shapes';
import { drawnBoxes, meanColor, opacityOf } from './our-looks';

/** In sixteenths of a cell. */
const FORM_TOLERANCE = 2;
/** In CIELAB, where black and white are 100 apart. */
const COLOR_TOLERANCE = 20;
/** A block whose textures cover less of its faces than this is see-through. */
const SEE_THROUGH = 0.9;

function liesNear(boxes: readonly Box[], others: readonly Box[]): boolean {
  const widen = (side: number, i: number): number =>
    i < 3 ? Math.max(0, side - FORM_TOLERANCE) : Math.min(16, side + FORM_TOLERANCE);
  const reach = voxelsOf(others.map((box) => box.map(widen) as unknown as Box));
  return voxelsOf(boxes).every((row, i) => (row & ~reach[i]) === 0);
}

export function keepsForm(theirs: JavaState, cell: number): boolean {
  const block = BLOCKS[cell];
  if (block.form === 'plant' || (theirs.isPlant && cell !== 0))
    return theirs.isPlant && block.form === 'plant';
  if (block.form === 'fluid') return theirs.boxes.length === 0;
  const ours = drawnBoxes(cell);
  const isCube = theirs.boxes.join() === '0,0,0,16,16,16';
  if (isCube && theirs.opacity < SEE_THROUGH !== opacityOf(block) < SEE_THROUGH) return false;
  return liesNear(ours, theirs.boxes) && liesNear(theirs.boxes, ours);
}

/** Under daylight, D65. */
function toCielab(color: number): number[] {
  const [r, g, b] = toLinear(color);
  const [x, y, z] = [
    (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.95047,
    0.2126 * r + 0.7152 * g + 0.0722 * b,
    (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.08883,
  ].map((value) => (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

export function keepsColor(theirs: JavaState, cell: number): boolean {
  if (cell === 0) return theirs.boxes.length === 0;
  const [a, b] = [toCielab(theirs.color), toCielab(meanColor(cell))];
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) <= COLOR_TOLERANCE;
}
