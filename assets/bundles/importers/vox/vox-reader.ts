import { inSlices, type OnProgress, progressStage, UNWATCHED } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import {
  type Blueprint,
  type BlueprintSize,
  emptyBlueprint,
  LARGEST_SIDE,
} from '../../../scripts/protocol/blueprint';
import { parseCellName } from '../../../scripts/storage/blueprints/cell-names';
import { damaged, refuse } from '../../../scripts/storage/exchange/build-faults';
import type { ImportedBuild } from '../../../scripts/storage/exchange/imported';
import { checkSides, fitsLimit } from '../../../scripts/storage/exchange/limits';
import type { Source } from '../../../scripts/storage/exchange/source';
import { type Model, readChunks, type VoxFile } from './vox-chunks';
import { CELL_KEY, COLOR_KEY, nearestBlock } from './vox-colors';
import { combine, type Placement, placeModels, type Transform, transformPoint } from './vox-scene';

/** The lowest cell and the highest. */
type Corners = readonly (readonly number[])[];

interface Extent extends BlueprintSize {
  readonly lowest: readonly number[];
}

/** A turn about x, not a swap of axes, which would mirror the model. */
const Y_UP: Transform = { axes: [0, 2, 1], signs: [1, 1, -1], shift: [0, 0, 0] };

const SLICE_VOXELS = 2048;

export function* readVox(source: Source, onProgress: OnProgress): Work<ImportedBuild> {
  const file = yield* readChunks(source);
  const placements: Placement[] = [];
  let total = 0;
  for (const { model, transform } of yield* placeModels(file)) {
    if (placements.push({ model, transform: combine(Y_UP, transform) }) % 128 === 0) yield;
    total += model.voxels.length / 4;
  }
  if (placements.length === 0) throw refuse({ code: 'nothingVisible' });
  // A small file can place one model many times over.
  if (total > 2 * LARGEST_SIDE ** 3) throw refuse({ code: 'tooManyParts' });

  const { width, height, depth, lowest } = yield* measureScene(placements);
  const blueprint = emptyBlueprint(width, height, depth);
  const cellOf = yield* chooseCells(file);
  let [done, blocks] = [0, 0];
  for (const placement of placements) {
    const count = placement.model.voxels.length / 4;
    const share = progressStage(onProgress, done / total, (done += count) / total);
    yield* inSlices(count, SLICE_VOXELS, share, (start, end) => {
      blocks += stamp(blueprint, lowest, placement, cellOf, start, end);
    });
  }
  return { blueprint, format: 'vox', blocks, standIns: [] };
}

/** By colour index. Our own files name their cells, which holds until a colour is changed. */
function* chooseCells({ palette, materials }: VoxFile): Work<Uint16Array> {
  const cells = new Uint16Array(256);
  yield* inSlices(255, 16, UNWATCHED, (start, end) => {
    for (let index = start + 1; index <= end; index++) {
      const material = materials.get(index);
      const isOurs = material?.get(COLOR_KEY) === String(palette[index]);
      const named = isOurs ? parseCellName(material.get(CELL_KEY) ?? '') : null;
      cells[index] = named || nearestBlock(palette[index], material?.get('_type') === '_glass');
    }
  });
  return cells;
}

/** The box round the models as they are declared or, if that is too large, round their voxels alone. */
function* measureScene(placements: readonly Placement[]): Work<Extent> {
  const declared = yield* enclose(placements, ({ size }) => [[0, 0, 0], size.map((side) => side - 1)]);
  if (fitsLimit(declared)) return declared;
  const filled = placements.filter(({ model }) => model.voxels.length > 0);
  if (filled.length === 0) throw refuse({ code: 'nothingVisible' });
  const used = new Map<Model, Corners>();
  for (const { model } of filled) if (!used.has(model)) used.set(model, yield* findUsedCorners(model));
  const trimmed = yield* enclose(filled, (model) => used.get(model) ?? []);
  checkSides(trimmed);
  return trimmed;
}

function* enclose(placements: readonly Placement[], cornersOf: (model: Model) => Corners): Work<Extent> {
  const lowest = [Infinity, Infinity, Infinity];
  const highest = [-Infinity, -Infinity, -Infinity];
  yield* inSlices(placements.length, 128, UNWATCHED, (start, end) => {
    for (const { model, transform } of placements.slice(start, end)) {
      for (const corner of cornersOf(model)) {
        transformPoint(transform, corner).forEach((value, axis) => {
          lowest[axis] = Math.min(lowest[axis], value);
          highest[axis] = Math.max(highest[axis], value);
        });
      }
    }
  });
  const [width, height, depth] = highest.map((value, axis) => value - lowest[axis] + 1);
  return { width, height, depth, lowest };
}

function* findUsedCorners({ voxels }: Model): Work<Corners> {
  const lowest = [255, 255, 255];
  const highest = [0, 0, 0];
  yield* inSlices(voxels.length, SLICE_VOXELS * 4, UNWATCHED, (start, end) => {
    for (let at = start; at < end; at++) {
      const axis = at & 3;
      if (axis === 3) continue;
      if (voxels[at] < lowest[axis]) lowest[axis] = voxels[at];
      if (voxels[at] > highest[axis]) highest[axis] = voxels[at];
    }
  });
  return [lowest, highest];
}

/** Writes some of a model's voxels. Gives the number of cells that were air until now. */
function stamp(
  { width, depth, cells }: Blueprint,
  lowest: readonly number[],
  { model: { size, voxels }, transform: { axes, signs, shift } }: Placement,
  cellOf: Uint16Array,
  start: number,
  end: number,
): number {
  // The whole transform comes down to a step through the cells for each of the model's axes.
  const steps = [0, 0, 0];
  let origin = 0;
  [1, width * depth, width].forEach((stride, axis) => {
    steps[axes[axis]] = signs[axis] * stride;
    origin += (shift[axis] - lowest[axis]) * stride;
  });
  const [stepX, stepY, stepZ] = steps;
  const [sizeX, sizeY, sizeZ] = size;
  let added = 0;
  for (let at = start * 4; at < end * 4; at += 4) {
    const x = voxels[at];
    const y = voxels[at + 1];
    const z = voxels[at + 2];
    const cell = cellOf[voxels[at + 3]];
    if (x >= sizeX || y >= sizeY || z >= sizeZ) throw damaged();
    if (cell === 0) continue;
    const index = origin + x * stepX + y * stepY + z * stepZ;
    if (cells[index] === 0) added++;
    cells[index] = cell;
  }
  return added;
}
