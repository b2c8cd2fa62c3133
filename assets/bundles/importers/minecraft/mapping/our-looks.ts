/** Our blocks in the terms in which Minecraft's are known. All that the mapping reads of their looks is here. */
import { DOWN, FACE_NAMES } from '../../../../scripts/core/faces';
import { propertyOf, withProperty } from '../../../../scripts/registry/blocks/block-states';
import { type Block, BLOCKS } from '../../../../scripts/registry/blocks/block-table';
import { faceColor, shapeOf } from '../../../../scripts/registry/blocks/block-traits';
import type { Box } from '../../../../scripts/registry/definitions/common';
import { passagesThrough } from '../data/shapes';
import type { Material } from '../data/table-types';

/** The share of a face that its tile covers, by form. */
const OPACITIES: Readonly<Record<string, number | undefined>> = { glass: 0.35, leaves: 0.7, plant: 0.3 };

/** By sound. */
const MATERIALS: Readonly<Record<string, Material | undefined>> = {
  stone: 'stone',
  metal: 'stone',
  wood: 'wood',
  soil: 'soil',
  sand: 'soil',
  leaves: 'soft',
};

export function drawnBoxes(cell: number): readonly Box[] {
  const { form } = BLOCKS[cell];
  return form === 'none' || form === 'fluid' ? [] : shapeOf(cell);
}

/** What can be opened lets a body through wherever it does so open or shut. */
export function passagesOf(cell: number): number {
  if (!BLOCKS[cell].isSolid) return passagesThrough([]);
  const toggled = withProperty(cell, 'open', !propertyOf(cell, 'open'));
  return passagesThrough(shapeOf(cell)) | passagesThrough(shapeOf(toggled));
}

/** The mean of its top and sides, as 0xRRGGBB. */
export function meanColor(cell: number): number {
  const colors = FACE_NAMES.map((_, face) => faceColor(cell, face)).filter((_, face) => face !== DOWN);
  const channel = (shift: number): number =>
    Math.round(colors.reduce((sum, color) => sum + ((color >> shift) & 255), 0) / colors.length) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function opacityOf({ form }: Block): number {
  return OPACITIES[form] ?? 1;
}

export function materialOf({ sound = 'stone' }: Block): Material {
  return MATERIALS[sound] ?? 'other';
}
