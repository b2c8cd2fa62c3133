/** What every room of a tomb has. A room is 13 blocks a side, and its other doorways are cut when it is joined to others. */
import type { PieceDefinition } from '../../../assets/scripts/registry/pack-api';
import type { VERSES } from '../../../assets/packs/base/tombs/relics';
import { piece } from '../kit/piece';
import { FRONT, type Plan, type Point } from '../kit/plan';

export interface RoomOptions {
  /** Layers under the floor. */
  readonly depth?: number;
  /** The sides on which it may lead on. A room with none is a dead end. */
  readonly exits?: 'back' | 'any';
  readonly weight?: number;
}

/** `draw` is given an empty room whose floor is at y = 0. Its air reaches 5 to each side and up to y = 5. */
export function room(
  name: string,
  role: string,
  { depth = 0, exits, weight }: RoomOptions,
  draw: (plan: Plan) => void,
): PieceDefinition {
  return piece(name, [`tomb_${role}`], { footing: 'buried', sink: depth + 1, weight }, (whole) => {
    const plan = whole.above(depth);
    plan.solid([6, 6], -depth, 6, 'tomb_bricks');
    plan.solid([5, 5], 0, 0, 'tomb_floor');
    plan.solid([5, 5], 1, 4, 'air');
    plan.solid([4, 4], 5, 5, 'air');
    plan.solid([2, 2], 6, 6, 'star_ceiling');
    plan.sides([6, 6], (wall) => {
      wall.fill([-5, 4, 0], [5, 4, 0], 'cloud_frieze');
      wall.both((half) => half.put([4, 2, 0], 'crane_mural'));
    });
    plan.quarters((quarter) => quarter.put([4, 5, 4], 'spirit_lantern', { hanging: true }));
    plan.fill([-1, 1, 6], [1, 3, 6], 'air');
    draw(plan);
    if (exits) plan.mark([0, 1, -6], 'joint');
    if (exits === 'any') plan.both((half) => half.mark([6, 1, 0], 'joint'));
  });
}

export function addStele(plan: Plan, at: Point, verse: keyof typeof VERSES): void {
  plan.put(at, 'stele', { ...FRONT, verse });
}
