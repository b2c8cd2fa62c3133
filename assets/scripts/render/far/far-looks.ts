/** How each cell is drawn from afar, where a model is no more than a box in one colour. It needs the packs' code. */
import { EAST, UP } from '../../core/faces';
import { EMISSION, faceColor, IS_MODELLED } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import { buildQuads, sharedByModel, tileInSlot } from '../../registry/models/cell-model';
import { boundsOf } from '../../registry/models/quad-geometry';
import { TILE_COLORS } from '../../registry/tiles';
import { type FarLook, SHAPES } from './far-mesh';

/** The shares of its cell that a model must hide from the side: to be drawn whole, as a half, and as a post. */
const WHOLE_COVER = 0.66;
const HALF_COVER = 0.24;
const POST_COVER = 0.18;
/** A model that is thinner still is drawn if it hides this much from above, as a carpet does. */
const SHEET_COVER = 0.5;

/** By slot: the area that looks up, and the area that looks sideways. */
type Areas = Map<number, [up: number, sideways: number]>;

const outlineOf = sharedByModel(measureModel);
const looks = new Map<number, FarLook>();

export function hasFarLook(cell: number): boolean {
  return looks.has(cell);
}

/** The first call for a model takes a slice of work. */
export function farLookOf(cell: number): FarLook {
  let look = looks.get(cell);
  if (!look) looks.set(cell, (look = makeLook(cell)));
  return look;
}

/** Call when a world is left, since the next may have other pictures. */
export function forgetFarLooks(): void {
  looks.clear();
}

function makeLook(cell: number): FarLook {
  const light = EMISSION[cell];
  if (cell === AIR) return { shape: SHAPES.none, top: 0, side: 0, light };
  if (IS_MODELLED[cell] === 0)
    return { shape: SHAPES.whole, top: faceColor(cell, UP), side: faceColor(cell, EAST), light };
  const { shape, areas } = outlineOf(cell);
  return { shape, top: meanColor(cell, areas, 0), side: meanColor(cell, areas, 1), light };
}

/** A little of every quad counts, so that a model with nothing that looks this way still has its colour. */
function meanColor(cell: number, areas: Areas, way: number): number {
  let [red, green, blue, total] = [0, 0, 0, 0];
  areas.forEach((area, slot) => {
    const color = TILE_COLORS[tileInSlot(cell, slot)];
    const weight = area[way] + 0.01;
    red += (color >> 16) * weight;
    green += ((color >> 8) & 255) * weight;
    blue += (color & 255) * weight;
    total += weight;
  });
  return ((red / total) << 16) | ((green / total) << 8) | (blue / total);
}

function measureModel(cell: number): { shape: number; areas: Areas } {
  const areas: Areas = new Map();
  // What the model hides when it is seen along x, along y and along z, as 16 rows of 16 bits.
  const [fromEast, fromAbove, fromSouth] = [0, 1, 2].map(() => new Uint16Array(16));
  for (const { corners, normal, slot } of buildQuads(cell)) {
    const [west, bottom, north, east, top, south] = boundsOf(corners);
    if (normal[0] !== 0) cover(fromEast, north, south, bottom, top);
    if (normal[1] !== 0) cover(fromAbove, west, east, north, south);
    if (normal[2] !== 0) cover(fromSouth, west, east, bottom, top);
    const [up, sideways] = areas.get(slot) ?? [0, 0];
    areas.set(slot, [up + Math.max(0, normal[1]), sideways + Math.abs(normal[0]) + Math.abs(normal[2])]);
  }
  const [lower, upper] = [0, 8].map((row) => Math.max(shareOf(fromEast, row, 8), shareOf(fromSouth, row, 8)));
  const isUpright = fromEast.every((row) => row !== 0) && Math.max(lower, upper) <= 0.5;
  return { shape: chooseShape(lower, upper, shareOf(fromAbove, 0, 16), isUpright), areas };
}

function chooseShape(lower: number, upper: number, fromAbove: number, isUpright: boolean): number {
  const mean = (lower + upper) / 2;
  if (mean >= WHOLE_COVER) return SHAPES.whole;
  if (isUpright && fromAbove <= 0.25) return mean >= POST_COVER ? SHAPES.post : SHAPES.none;
  if (mean < HALF_COVER && fromAbove < SHEET_COVER) return SHAPES.none;
  // A rail that is about as open below as above stands on what is under it.
  return upper > lower * 1.5 ? SHAPES.upper : SHAPES.lower;
}

function cover(rows: Uint16Array, left: number, right: number, first: number, end: number): void {
  const bits = (1 << Math.max(0, Math.min(16, right))) - (1 << Math.max(0, Math.min(16, left)));
  for (let row = Math.max(0, first); row < Math.min(16, end); row++) rows[row] |= bits;
}

function shareOf(rows: Uint16Array, first: number, count: number): number {
  let bits = 0;
  for (let row = first; row < first + count; row++)
    for (let left = rows[row]; left !== 0; left &= left - 1) bits++;
  return bits / (count * 16);
}
