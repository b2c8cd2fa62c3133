/** Makers for the common families of blocks. In each, `name` is both the block's name and its tile's. */

import type { TileName } from '../../baked/tiles';
import type { BlockDefinition } from '../definitions/block-definition';
import type { BlockSound, Box, Yield } from '../definitions/common';
import { AXIS, FACING, flag, HALF, turned } from '../definitions/properties';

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
  return {
    ...base,
    form: 'boxes',
    states: [FACING, HALF, flag('open')],
    shape: (state) => [turned(state.open ? [0, 0, 0, 2, 16, 16] : [0, 0, 14, 16, 16, 16], state)],
    yields: ({ half }) => (half === 'lower' ? [[base.name]] : []),
    support: 'half',
  };
}

/** A slab and stairs of a cube's material. Their names start with `stem`. */
export function steps(stem: string, en: string, zh: string, whole: BlockDefinition): BlockDefinition[] {
  const half = (isUpper: boolean, depth: number): Box => [0, isUpper ? 8 : 0, 0, 16, isUpper ? 16 : 8, depth];
  const common = { ...whole, form: 'boxes', standsForColor: false } as const;
  return [
    {
      ...common,
      name: `${stem}_slab`,
      label: { en: `${en} slab`, zh: `${zh}半砖` },
      states: [HALF],
      doubled: whole.name,
      shape: (state) => [half(state.half === 'upper', 16)],
    },
    {
      ...common,
      name: `${stem}_stairs`,
      label: { en: `${en} stairs`, zh: `${zh}楼梯` },
      states: [FACING, HALF],
      shape: (state) => [half(state.half === 'upper', 16), turned(half(state.half !== 'upper', 8), state)],
    },
  ];
}
