/** The parts that enemies' models share. */

import type { Box, ModelPart, TileName } from '../../../scripts/registry/pack-api';

/** Eight directions, in order round a circle. */
// prettier-ignore
export const COMPASS: readonly (readonly [x: number, z: number])[] = [
  [1, 0], [0.71, 0.71], [0, 1], [-0.71, 0.71], [-1, 0], [-0.71, -0.71], [0, -1], [0.71, -0.71],
];

/** Two crossed pictures that flicker, standing on a point. */
export function crossed(skin: TileName, width: number, height: number, x = 0, y = 0, z = 0): ModelPart[] {
  const half = width / 2;
  return [
    { box: [x - half, y, z, x + half, y + height, z], skin, sway: 6 },
    { box: [x, y, z - half, x, y + height, z + half], skin, sway: 6 },
  ];
}

/** What `draw` gives for each `step`th direction of the compass. */
export function around(
  radius: number,
  step: number,
  draw: (x: number, z: number) => ModelPart[],
): ModelPart[] {
  return COMPASS.reduce<ModelPart[]>(
    (parts, [x, z], i) => (i % step === 0 ? parts.concat(draw(x * radius, z * radius)) : parts),
    [],
  );
}

export function moved(parts: readonly ModelPart[], x: number, y: number, z: number): ModelPart[] {
  const move = ([x0, y0, z0, x1, y1, z1]: Box): Box => [x0 + x, y0 + y, z0 + z, x1 + x, y1 + y, z1 + z];
  return parts.map((part) => ({ ...part, box: move(part.box) }));
}

/** A ring of stars, over the head of one that is dazed. */
export function stars(y: number, z: number): ModelPart[] {
  return around(7, 2, (east, south) => crossed('daze_star', 6, 6, east, y, z + south));
}
