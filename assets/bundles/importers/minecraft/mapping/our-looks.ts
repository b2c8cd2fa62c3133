/** Our blocks in the terms in which Minecraft's are known. All that the mapping reads of their looks is here. */
import { DOWN, FACE_NAMES } from '../../../../scripts/core/faces';
import { propertyOf, withProperty } from '../../../../scripts/registry/blocks/block-states';
import { type Block, BLOCKS } from '../../../../scripts/registry/blocks/block-table';
import { collisionOf, faceColor, shapeOf } from '../../../../scripts/registry/blocks/block-traits';
import type { Box } from '../../../../scripts/registry/definitions/common';
import { quadsOf, sharedByModel, tileInSlot } from '../../../../scripts/registry/models/cell-model';
import { areaOf, nearestFace } from '../../../../scripts/registry/models/quad-geometry';
import { TILE_COLORS } from '../../../../scripts/registry/tiles';
import { passagesThrough } from '../data/shapes';
import type { Material } from '../data/table-types';
import { modelBoxes } from './model-boxes';

/** The share of a face that its tile covers, by the block's form, or its form in its family. */
const OPACITIES: Readonly<Record<string, number | undefined>> = {
  glass: 0.35,
  pane: 0.35,
  bars: 0.45,
  leaves: 0.7,
  plant: 0.3,
};
const TRANSLUCENT_OPACITY = 0.55;

/** By sound. */
const MATERIALS: Readonly<Record<string, Material | undefined>> = {
  stone: 'stone',
  metal: 'stone',
  wood: 'wood',
  soil: 'soil',
  sand: 'soil',
  leaves: 'soft',
};

/** What rays hit. It is near what is drawn, and far quicker to find. */
export function roughBoxes(cell: number): readonly Box[] {
  const { form } = BLOCKS[cell];
  return form === 'none' || form === 'fluid' ? [] : shapeOf(cell);
}

const boxesOfModel = sharedByModel((cell) => modelBoxes(quadsOf(cell)));

export function drawnBoxes(cell: number): readonly Box[] {
  return BLOCKS[cell].model ? boxesOfModel(cell) : roughBoxes(cell);
}

/** What can be opened lets a body through wherever it does so open or shut. */
export function passagesOf(cell: number): number {
  if (!BLOCKS[cell].isSolid) return passagesThrough([]);
  const toggled = withProperty(cell, 'open', !propertyOf(cell, 'open'));
  return passagesThrough(collisionOf(cell)) | (toggled === cell ? 0 : passagesThrough(collisionOf(toggled)));
}

/** The colour and area of each face that does not look down. */
function listFaces(cell: number): (readonly [color: number, area: number])[] {
  if (!BLOCKS[cell].model)
    return FACE_NAMES.map((_, face) => [faceColor(cell, face), Number(face !== DOWN)] as const);
  return quadsOf(cell)
    .filter(({ normal }) => nearestFace(normal) !== DOWN)
    .map(({ slot, corners }) => [TILE_COLORS[tileInSlot(cell, slot)], areaOf(corners)] as const);
}

/** The mean of its top and sides, as 0xRRGGBB. */
export function meanColor(cell: number): number {
  const faces = listFaces(cell);
  const total = faces.reduce((sum, face) => sum + face[1], 0) || 1;
  const channel = (shift: number): number =>
    Math.round(faces.reduce((sum, face) => sum + ((face[0] >> shift) & 255) * face[1], 0) / total) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function opacityOf({ form, family, isTranslucent }: Block): number {
  return isTranslucent ? TRANSLUCENT_OPACITY : (OPACITIES[form] ?? OPACITIES[family?.form ?? ''] ?? 1);
}

export function materialOf({ sound = 'stone', family }: Block): Material {
  return family?.kind === 'metal' ? 'other' : (MATERIALS[sound] ?? 'other');
}
