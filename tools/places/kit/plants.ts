/** Trees and beds of plants. Each stands on the origin, and none overwrites a building. */
import { chanceAt, pickAt } from './chance';
import { forBox, forDisc, FRONT, PLACED, type Plan, type Point } from './plan';

export const FLOWERS = ['peony', 'marigold', 'bellflower', 'fern'];

/** A cushion of leaves that is flat below and domed above. */
export function addFoliage(plan: Plan, [x, y, z]: Point, radius: number, leaves: string): void {
  forDisc(radius, (dx, dz, distance) => {
    const at: Point = [x + dx, y, z + dz];
    if (distance > radius * 0.85 && chanceAt(at, 1) < 0.3) return;
    plan.fillGaps(at, [x + dx, distance < radius * 0.65 ? y + 1 : y, z + dz], leaves, PLACED);
  });
}

/** A slim tree that fits a courtyard. */
export function addSmallTree(plan: Plan, leaves: string, height = 3): void {
  plan.put([0, 0, 0], 'grass');
  plan.fill([0, 1, 0], [0, height, 0], 'sandalwood_beam');
  addFoliage(plan, [0, height + 1, 0], 2.1, leaves);
}

export function addBamboo(plan: Plan, height: number): void {
  plan.put([0, 0, 0], 'grass');
  plan.fill([0, 1, 0], [0, height - 1, 0], 'bamboo', FRONT);
  plan.put([0, height, 0], 'bamboo_top', FRONT);
}

/** Plants the free cells of a rectangle on the floor. */
export function addBed(plan: Plan, from: Point, to: Point, plants: readonly string[] = FLOWERS): void {
  forBox(from, to, ([x, y, z]) => {
    if (!plan.isEmpty([x, y, z])) return;
    plan.put([x, y - 1, z], 'grass');
    plan.put([x, y, z], pickAt([x, y, z], 2, plants));
  });
}
