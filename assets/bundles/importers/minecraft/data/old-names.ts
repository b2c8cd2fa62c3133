/**
 * Reads the names of Java Edition before 1.13, such as `planks[variant=birch]`. The data packages give each name's
 * number and that number's modern states, but not which of them has which old properties. So the state is taken
 * that agrees best.
 */
import type { NamedState } from '../../../../scripts/storage/blueprints/cell-names';
import { findJavaState, fromOldId, oldBlockId } from './java-blocks';

/** The first data version with modern names. */
export const FIRST_MODERN_VERSION = 1451;

const DATA_VALUES = Array.from({ length: 16 }, (_, data) => data);

/** The old words that the modern name does not have. An empty one means the block's first kind. */
const MODERN_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^silver$/, 'light_gray'],
  [/^smooth_(?=granite|diorite|andesite)/, 'polished_'],
  [/^smooth_/, 'cut_'],
  [/stonebrick/, 'stone_brick'],
  [/^stone$/, ''],
  [/^wood_old$/, 'petrified'],
  [/^lines_.$/, 'pillar'],
  [/^tall_grass$/, 'short_grass'],
  [/^double_grass$/, 'tall_grass'],
  [/^double_/, ''],
  [/^houstonia$/, 'azure_bluet'],
  [/^syringa$/, 'lilac'],
  [/^paeonia$/, 'peony'],
];

function agreement(old: NamedState['state'], { name, state }: NamedState): number {
  const oldWord = old.variant ?? old.color ?? old.type ?? old.contents ?? '';
  const rule = MODERN_WORDS.find(([pattern]) => pattern.test(oldWord));
  const word = rule ? oldWord.replace(rule[0], rule[1]) : oldWord;
  const byName = word === '' ? 0 : Number(name.includes(word)) + Number(name.includes(`:${word}`));
  const conflicts = Object.keys(state).filter((key) => key in old && old[key] !== state[key]);
  return 100 * byName - conflicts.length;
}

/** A name that old Java lacks, such as a mod's, is given back as it is. */
export function fromOldName(old: NamedState): NamedState {
  const id = oldBlockId(old.name);
  if (id === undefined) return old;
  const choices = DATA_VALUES.map((data) => fromOldId(id, data));
  const scores = choices.map((choice) => agreement(old.state, choice));
  const { name, state } = choices[scores.indexOf(Math.max(...scores))];
  const { half, facing = '', variant = '' } = old.state;
  const renamed = {
    type: half ?? old.state.type ?? state.type,
    face: facing.startsWith('up') ? 'floor' : facing.startsWith('down') ? 'ceiling' : 'wall',
    axis: variant.startsWith('lines_') ? variant.slice(-1) : old.state.axis,
  };
  return {
    name,
    state: findJavaState({ name, state: { ...state, ...old.state, ...renamed } })?.state ?? state,
  };
}
