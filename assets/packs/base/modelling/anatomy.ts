/** The parts that animals' models share. */

import type { Box, ModelPart, TileName } from '../../../scripts/registry/pack-api';

/** A part on the right, and its twin on the left. */
export function pair(part: ModelPart): ModelPart[] {
  const [x0, y0, z0, x1, y1, z1] = part.box;
  return [part, { ...part, box: [-x1, y0, z0, -x0, y1, z1], swing: -(part.swing ?? 0) }];
}

/** Four legs of one `width`, in the corners under a body. Diagonal ones step together. */
export function legsUnder(
  [, y, front, right, , back]: Box,
  width: number,
  skin: TileName,
  swing = 1,
): ModelPart[] {
  const x = right - width - 0.5;
  return pair({ box: [x, 0, front + 0.5, x + width, y, front + 0.5 + width], skin, swing }).concat(
    pair({ box: [x, 0, back - 0.5 - width, x + width, y, back - 0.5], skin, swing: -swing }),
  );
}

export function scaled(parts: readonly ModelPart[], scale: number): ModelPart[] {
  const times = ([x0, y0, z0, x1, y1, z1]: Box): Box => [
    x0 * scale,
    y0 * scale,
    z0 * scale,
    x1 * scale,
    y1 * scale,
    z1 * scale,
  ];
  return parts.map((part) => ({ ...part, box: times(part.box) }));
}

/** Folds its legs away, and lowers the rest onto the ground. */
export function lyingDown(parts: readonly ModelPart[]): ModelPart[] {
  const isLeg = ({ box }: ModelPart): boolean => box[1] === 0;
  const drop = Math.max(...parts.filter(isLeg).map(({ box }) => box[4])) - 1;
  return parts.map((part) => {
    const [x0, y0, z0, x1, y1, z1] = part.box;
    const box: Box = isLeg(part) ? [x0, 0, z0 - 2, x1, 1.5, z1] : [x0, y0 - drop, z0, x1, y1 - drop, z1];
    return { ...part, box };
  });
}

/** It floats over the highest of some parts, and can be seen from every side. */
export function heartOver(parts: readonly ModelPart[]): ModelPart[] {
  const y = Math.max(...parts.map(({ box }) => box[4])) + 2;
  return [
    { box: [-3, y, -2, 3, y + 6, -2], skin: 'fond_heart', sway: 2 },
    { box: [0, y, -5, 0, y + 6, 1], skin: 'fond_heart', sway: 2 },
  ];
}

/** A saddle and its blanket, on the back of a body. */
export function saddleAt([left, , , right, top]: Box): ModelPart[] {
  return [
    { box: [left - 0.5, top - 6, -3, right + 0.5, top + 0.5, 6], skin: 'saddle_cloth' },
    { box: [-3, top + 0.5, -2, 3, top + 1.5, 5], skin: 'bay_fur' },
    { box: [-3, top + 1.5, -3, 3, top + 3, -2], skin: 'bay_fur' },
  ];
}
