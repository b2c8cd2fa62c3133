/** The layers of rock that cliffs show. They are level, so a block follows from the kind of rock and its y alone. */
import { type StandardBlock, standardBlock } from '../../registry/blocks/standard-blocks';
import { WILDS_HEIGHT } from './terrain';

export const ROCKS = { limestone: 0, granite: 1, quartzite: 2, red: 3 };

/** By place in `ROCKS`: about the steepness at which moss gives way to bare rock, as the squared rise over two blocks. */
export const MOSSY_SLOPES = [64, 11, 48, 12];

/** By place in `ROCKS`: blocks and their thicknesses from the bottom up, which repeat. */
// prettier-ignore
const LAYERS: readonly (readonly (readonly [StandardBlock, number])[])[] = [
  [['limestone', 11], ['pale_granite', 2], ['limestone', 7], ['pale_granite', 1]],
  [['pale_granite', 1]],
  [['quartzite', 11], ['ochre_rock', 2], ['quartzite', 6], ['ochre_rock', 1], ['quartzite', 13], ['ochre_rock', 4]],
  [
    ['red_rock', 5], ['rose_rock', 1], ['red_sandstone', 3], ['ochre_rock', 2], ['red_rock', 4], ['red_sandstone', 2],
    ['rose_rock', 3], ['red_rock', 2], ['ochre_rock', 1],
  ],
];

const strata: (Uint8Array | undefined)[] = [];

/** The block at each y, for a place in `ROCKS`. */
export function strataOf(rock: number): Uint8Array {
  return (strata[rock] ??= stack(LAYERS[rock]));
}

function stack(layers: (typeof LAYERS)[number]): Uint8Array {
  const blocks = new Uint8Array(WILDS_HEIGHT);
  for (let y = 0, i = 0; y < WILDS_HEIGHT; i++) {
    const [name, thickness] = layers[i % layers.length];
    blocks.fill(standardBlock(name), y, (y += thickness));
  }
  return blocks;
}
