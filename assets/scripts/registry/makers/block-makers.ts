/** Makers for the common kinds of block. In each, `name` is both the block's name and its tile's. */

import type { TileName } from '../../baked/tiles';
import type { BlockDefinition } from '../definitions/block-definition';
import type { BlockSound, Yield } from '../definitions/common';
import { AXIS } from '../definitions/properties';
import { family } from './families/family';
import { DOOR_HALVES, yieldsOnce } from './families/hinged-forms';
import { SLAB, STAIRS } from './families/solid-forms';

/** Spread it into a block that yields the same in every state. */
export function gives(...yields: Yield[]): Pick<BlockDefinition, 'yields'> {
  return { yields: () => yields };
}

/** `hardness` is the seconds that it takes to break by hand. */
export function cube(
  name: TileName,
  en: string,
  zh: string,
  hardness: number,
  sound?: BlockSound,
): BlockDefinition {
  return { name, label: { en, zh }, tiles: { side: name }, hardness, sound };
}

/** A plain cube of one colour, which an imported model may be built of. */
export function material(...row: Parameters<typeof cube>): BlockDefinition {
  return { ...cube(...row), standsForColor: true };
}

/** A cube that lies along the axis on which it is placed, with `top` at both ends. */
export function log(name: TileName, top: TileName, en: string, zh: string): BlockDefinition {
  return { ...cube(name, en, zh, 1.6, 'wood'), tiles: { side: name, top }, states: [AXIS] };
}

/** Two crossed quads that stand on soil, and can be walked through. */
export function plant(name: TileName, en: string, zh: string): BlockDefinition {
  return {
    ...cube(name, en, zh, 0.05, 'leaves'),
    icon: name,
    form: 'plant',
    group: 'plants',
    shape: () => [[3, 0, 3, 13, 12, 13]],
    passable: true,
    support: 'soil',
  };
}

/** Makes a block into the two halves of a door. */
export function door(base: BlockDefinition): BlockDefinition {
  return { ...base, ...DOOR_HALVES, ...yieldsOnce(base.name) };
}

/** A slab and stairs with all the other fields of a cube. Their names start with `stem`. */
export function steps(stem: string, en: string, zh: string, whole: BlockDefinition): BlockDefinition[] {
  const { blocks } = family({ name: stem, label: { en, zh }, block: whole }, [SLAB, STAIRS]);
  return blocks.slice(1).map((block) => ({ ...whole, standsForColor: false, ...block }));
}
