import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { faceTile, IS_OPAQUE } from '../../assets/scripts/registry/blocks/block-traits';
import { rebuild } from '../support/quads';
import { forBox, STEPS } from '../support/worlds';

const CUBES = ['cube', 'leaves', 'glass', 'fluid'];

export const add = (a, b) => a.map((part, axis) => part + b[axis]);

/** Every visible cube face of chunk (0, 0), found one at a time. */
export function bruteForceFaces(world) {
  const faces = [];
  const opaque = (cell) => IS_OPAQUE[world.getBlock(...cell)];
  forBox([0, 0, 0], [15, world.height - 1, 15], (...cell) => {
    const block = world.getBlock(...cell);
    if (!CUBES.includes(BLOCKS[block].form)) return;
    STEPS.forEach((step, face) => {
      const front = add(cell, step);
      if (opaque(front) || BLOCKS[world.getBlock(...front)].form === BLOCKS[block].form) return;
      const [s, t] = [0, 1, 2].filter((axis) => step[axis] === 0);
      const corners = [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ].map(([highS, highT]) => {
        const along = (axis, high) => [0, 1, 2].map((each) => (each === axis ? high * 2 - 1 : 0));
        const sides = [add(front, along(s, highS)), add(front, along(t, highT))];
        const diagonal = add(sides[0], along(t, highT));
        const pinched = sides.every(opaque);
        const lights = [front, ...sides, ...(pinched ? [] : [diagonal])].map((each) =>
          world.getLight(...each),
        );
        const brightest = (shift) => Math.max(0, ...lights.map((light) => ((light >> shift) & 15) - 2));
        const offset = step.map(
          (part, axis) => 16 * (axis === s ? highS : axis === t ? highT : Math.max(0, part)),
        );
        const openness = pinched ? 0 : 3 - [...sides, diagonal].filter(opaque).length;
        return `${offset}/${openness}/${brightest(4)}/${brightest(0)}`;
      });
      const isWater = BLOCKS[block].form === 'fluid';
      // On leaves, the same bit lets the wind move them.
      const lowered = isWater
        ? BLOCKS[world.getBlock(...add(cell, [0, 1, 0]))].form !== 'fluid'
        : BLOCKS[block].form === 'leaves';
      faces.push(
        [cell, face, faceTile(world.getCell(...cell), face), isWater, lowered, corners.sort().join(' ')].join(
          ' ',
        ),
      );
    });
  });
  return faces.sort();
}

/** The same, as the detailed mesher makes them. */
export function meshedFaces(world) {
  const { solid, water } = rebuild(world, 0, 0, 'detailed');
  const describe =
    (isWater) =>
    ({ cell, face, tile, corners }) => {
      const described = corners.map(
        ({ offset, openness, sky, lamp }) => `${offset}/${openness}/${sky}/${lamp}`,
      );
      return [cell, face, tile, isWater, corners[0].lowered, described.sort().join(' ')].join(' ');
    };
  const cubes = solid.filter(({ cell }) => CUBES.includes(BLOCKS[world.getBlock(...cell)].form));
  return [...cubes.map(describe(false)), ...water.map(describe(true))].sort();
}
