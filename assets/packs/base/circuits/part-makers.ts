/** Makers for the common families of circuit parts. */

import {
  type BlockAccess,
  type BlockDefinition,
  cube,
  type PartDefinition,
  type PartRule,
  type PlayerAccess,
  type Terminals,
  type TileName,
} from '../../../scripts/registry/pack-api';
import { PART_GUIDE } from './guide';

export const SOURCE: Terminals = { sides: 'out', above: 'out', below: 'out' };

export function part(
  name: string,
  tile: TileName,
  en: string,
  zh: string,
  circuit: PartDefinition,
): BlockDefinition {
  return {
    ...cube(tile, en, zh, 0.8, 'metal'),
    name,
    group: 'circuits',
    part: { ...circuit, guide: PART_GUIDE[name] },
  };
}

/** A thin part that lies on the ground. */
export function tablet(
  name: string,
  top: TileName,
  en: string,
  zh: string,
  circuit: PartDefinition,
): BlockDefinition {
  return {
    ...part(name, top, en, zh, circuit),
    tiles: { side: 'part_side', top, bottom: 'part_side' },
    icon: top,
    form: 'boxes',
    shape: () => [[0, 0, 0, 16, 2, 16]],
    hardness: 0.3,
    passable: true,
    support: 'floor',
  };
}

/** The rule of a part that is on while any input is. */
export const follow: PartRule = (_, inputs) => (inputs !== 0 ? 1 : 0);

/** For a part with a property `steps`, each of which is a tenth of a second. */
export const TIMED: Pick<PartDefinition, 'setting' | 'dial'> = {
  setting: ({ steps }) => Number(steps),
  dial: {
    property: 'steps',
    describe: (steps) => ({ en: `${Number(steps) / 10} s`, zh: `${Number(steps) / 10} 秒` }),
  },
};

export function turnOnUse(block: BlockAccess, player: PlayerAccess): void {
  player.adjust(block, 'turn');
}

export function dialOnUse(block: BlockAccess, player: PlayerAccess): void {
  player.adjust(block, 'more');
}
