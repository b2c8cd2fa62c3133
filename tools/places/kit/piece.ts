import type { PieceDefinition } from '../../../assets/scripts/registry/definitions/pack-places';
import { Plan, type Point } from './plan';

export interface PieceOptions extends Pick<PieceDefinition, 'weight' | 'sink' | 'footing' | 'swaps'> {
  /** Paves the way from the entrance to the first floor that is drawn behind it. */
  readonly path?: string;
}

function extent(plan: Plan, axis: number): [least: number, most: number] {
  const values = [...plan.blocks.values()].map(({ at }) => at[axis]);
  return [Math.min(...values), Math.max(...values)];
}

function pavePath(plan: Plan, [x, y, front]: Point, back: number, paving: string): void {
  for (let z = front; z > back && plan.isEmpty([x, y - 1, z]); z--) plan.put([x, y - 1, z], paving);
}

/**
 * Makes a piece whose box just fits what is drawn. The entrance is in the front row, in line with an `entrance` marker
 * if there is one, and otherwise with x = 0.
 */
export function piece(
  name: string,
  pools: readonly string[],
  { path, ...options }: PieceOptions,
  draw: (plan: Plan) => void,
): PieceDefinition {
  const plan = new Plan();
  draw(plan);
  const [[west, east], [, top], [back, front]] = [0, 1, 2].map((axis) => extent(plan, axis));
  const entranceX = plan.markers.find(({ kind }) => kind === 'entrance')?.at[0] ?? 0;
  const entrance: Point = [entranceX, options.sink ?? 1, front];
  if (path) pavePath(plan, entrance, back, path);

  const reachX = Math.ceil((east - west) / 2);
  const reachZ = Math.ceil((front - back) / 2);
  const centred = ([x, y, z]: Point): Point => [x - east + reachX, y, z - front + reachZ];
  // A swap may only name blocks that the piece has, and a style gives the same swaps to all of its pieces.
  const used = new Set([...plan.blocks.values()].map((block) => block.name));
  const swaps = (options.swaps ?? [])
    .map((swap) => Object.entries(swap).filter(([from]) => used.has(from)))
    .filter((pairs) => pairs.length > 0)
    .map((pairs) => Object.fromEntries(pairs));
  return {
    ...options,
    name,
    pools,
    swaps,
    size: [reachX, Math.max(top, entrance[1]) + 1, reachZ],
    draw(sketch) {
      for (const block of plan.blocks.values()) sketch.put(centred(block.at), block.name, block.state);
      sketch.mark(centred(entrance), 'entrance');
      for (const { at, kind, value } of plan.markers)
        if (kind !== 'entrance') sketch.mark(centred(at), kind, value);
    },
  };
}

/** A swap of every form of one glazed roof for another colour. */
export function reglaze(from: string, to: string): Record<string, string> {
  const forms = ['eave', 'roof', 'low_roof', 'ridge', 'coping', 'tiles'];
  return Object.fromEntries(forms.map((form) => [`${from}_glazed_${form}`, `${to}_glazed_${form}`]));
}
