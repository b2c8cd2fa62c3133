import fc from 'fast-check';
import { GAME_PACKS } from '../../../assets/packs/game-packs';
import { FACE_X, FACE_Y, FACE_Z } from '../../../assets/scripts/core/faces';
import { blockId, cellOf } from '../../../assets/scripts/registry/blocks/block-table';
import { Content } from '../../../assets/scripts/registry/content';
import { ShoreFinder } from '../../../assets/scripts/sim/blocks/shore-finder';
import { cellIn, createSectionContent } from '../../../assets/scripts/voxel/chunk';

new Content(GAME_PACKS);
const [AIR, STONE, WATER, LAVA, KELP] = ['air', 'stone', 'water', 'lava', 'kelp'].map(blockId);
const FLOW = cellOf(WATER, 2);
const CELL = fc.constantFrom(AIR, STONE, WATER, LAVA, KELP, FLOW);

/** One cell all through, with runs of others in it. */
const SECTION = fc
  .tuple(CELL, fc.array(fc.tuple(fc.nat(4095), fc.integer({ min: 1, max: 40 }), CELL), { maxLength: 60 }))
  .map(([base, runs]) => {
    const section = createSectionContent();
    for (const [first, length, cell] of [[0, 4096, base], ...runs]) {
      section.low.bytes.fill(cell & 255, first, first + length);
      section.high.bytes.fill(cell >> 8, first, first + length);
    }
    return section;
  });

test('a shore is where a fluid is beside anything but its own sources and walls', () => {
  const finder = new ShoreFinder();
  fc.assert(
    fc.property(SECTION, fc.array(SECTION, { minLength: 6, maxLength: 6 }), (own, around) => {
      finder.begin(own, around);
      const still = own.low.bytes.includes(WATER) || !own.low.bytes.includes(LAVA) ? WATER : LAVA;
      const expected = new Array(256).fill(0);
      for (let at = 0; at < 4096; at++) {
        const cells = around.map((beyond, face) => {
          const [x, y, z] = [
            (at & 15) + FACE_X[face],
            (at >> 8) + FACE_Y[face],
            ((at >> 4) & 15) + FACE_Z[face],
          ];
          return cellIn((x | y | z) & 16 ? beyond : own, ((y & 15) << 8) | ((z & 15) << 4) | (x & 15));
        });
        cells.push(cellIn(own, at));
        const isWet = cells.some((cell) => cell !== AIR && cell !== STONE);
        if (isWet && cells.some((cell) => cell !== still && cell !== STONE))
          expected[at >> 4] |= 1 << (at & 15);
      }
      expect(expected.map((_, row) => finder.inRow(row))).toEqual(expected);
    }),
    { numRuns: 25 },
  );
});
