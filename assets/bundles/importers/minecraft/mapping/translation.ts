/** What becomes of one entry of a palette, and what is lost on the way. */
import { propertyOf } from '../../../../scripts/registry/blocks/block-states';
import { BLOCKS } from '../../../../scripts/registry/blocks/block-table';
import type { NamedState } from '../../../../scripts/storage/blueprints/cell-names';
import { findJavaState, guessJavaState, type JavaState } from '../data/java-blocks';
import { keepsColor, keepsForm } from './likeness-measure';
import { plantInPot } from './minecraft-items';
import { ourName } from './minecraft-names';
import { toJavaState } from './minecraft-states';
import { chooseCell } from './stand-ins';

export interface Translation {
  readonly cell: number;
  /** Whether it was air in the file. */
  readonly isAir: boolean;
  /** Our cell is not its counterpart, or would be written back as another block. */
  readonly isStandIn: boolean;
  /** Ours is a cabinet with a front, and theirs did not say which way that looks. */
  readonly lacksFacing: boolean;
  /** The properties that would not come back, such as `waterlogged=true`. */
  readonly lost: readonly string[];
  /** Both are false for a mod's block, of which neither is known. */
  readonly keepsForm: boolean;
  readonly keepsColor: boolean;
}

/** Properties that Minecraft sets by itself as it runs, and that no builder chose. */
const RUNNING_STATE =
  'age distance enabled in_wall instrument occupied persistent power powered short snowy stage triggered'.split(
    ' ',
  );

/** Of a stand-in, only these are worth a line of their own. The rest went with the block. */
const ALWAYS_REPORTED = ['waterlogged', 'hinge', 'shape', 'rotation'];

/** A wall's arms rise by themselves under another block. */
const settled = (value: string): string => (value === 'tall' ? 'low' : value);

function listLost(theirs: JavaState, cell: number, back: JavaState, isStandIn: boolean): string[] {
  const defaults = (findJavaState({ name: theirs.name, state: {} }) as JavaState).state;
  const { form } = BLOCKS[cell];
  // Our wire and fluids find their own ways.
  if (form === 'wire' || form === 'fluid' || form === 'none') return [];
  return Object.keys(theirs.state)
    .filter((key) => (isStandIn ? ALWAYS_REPORTED.includes(key) : !RUNNING_STATE.includes(key)))
    .filter((key) => settled(theirs.state[key]) !== settled(back.state[key] ?? defaults[key]))
    .sort()
    .map((key) => `${key}=${theirs.state[key]}`);
}

/** Whether a build has circuits. In one that has none, a redstone torch is only a light. */
export function isWired(palette: readonly NamedState[]): boolean {
  return palette.some(({ name }) => /(redstone_wire|repeater|comparator|piston)$/.test(name));
}

export function translate(named: NamedState, hasCircuits = true): Translation {
  const known = findJavaState(named);
  const theirs = known ?? guessJavaState(named);
  const isLight = !hasCircuits && /^redstone_(wall_)?torch$/.test(theirs.name);
  const cell = chooseCell(isLight ? { ...theirs, name: 'torch' } : theirs);
  const back = toJavaState(cell);
  const plant = plantInPot(theirs.name);
  const isSame = plant ? ourName(plant) !== undefined : back.name === theirs.name;
  const isStandIn = !known || !isSame || ourName(back.name) !== BLOCKS[cell].name;
  return {
    cell,
    isAir: ourName(theirs.name) === 'air',
    isStandIn,
    lacksFacing:
      BLOCKS[cell].slots !== undefined &&
      propertyOf(cell, 'facing') !== undefined &&
      !('facing' in theirs.state),
    lost: listLost(theirs, cell, back, isStandIn),
    keepsForm: known !== null && keepsForm(known, cell),
    keepsColor: known !== null && keepsColor(known, cell),
  };
}
