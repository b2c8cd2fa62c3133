import { propertyOf, withProperty } from '../../registry/blocks/block-states';
import { BLOCKS } from '../../registry/blocks/block-table';
import { canTurn, dialOf } from '../../registry/blocks/part-traits';
import type { BlockAccess } from '../../registry/definitions/access';
import type { Place } from '../../voxel/coordinates';
import type { Events } from '../events';
import type { WorldSystems } from '../world-systems';

/** The order of facings: clockwise from above, then up and down for the parts that allow those. */
const TURNS = ['+z', '-x', '-z', '+x', '+y', '-y'];

/** Turns a part of a circuit, or moves its dial by one, wrapping at the ends. It does nothing to other blocks. */
export function adjustPart(
  { world, access, guard }: WorldSystems,
  events: Events,
  at: Place,
  change: 'turn' | 'more' | 'less',
): void {
  const { x, y, z } = at;
  const cell = world.getCell(x, y, z);
  const { name: owner, states, part } = BLOCKS[cell];
  const property =
    change !== 'turn'
      ? dialOf(cell)
      : canTurn(cell)
        ? states.find(({ name }) => name === 'facing')
        : undefined;
  if (!property) return;

  const values =
    change === 'turn'
      ? TURNS.filter((way) => property.values.includes(way))
      : property.values.slice().sort((a, b) => (a < b ? -1 : 1));
  const next =
    values.findIndex((value) => value === propertyOf(cell, property.name)) + (change === 'less' ? -1 : 1);
  world.setCell(x, y, z, withProperty(cell, property.name, values[(next + values.length) % values.length]));
  if (change !== 'turn' && part?.dial?.onChange)
    guard.hook(owner, 'part.dial.onChange', () =>
      part.dial?.onChange?.(access.blockAt(x, y, z) as BlockAccess),
    );
  else events.playSound('latch');
  events.partHandled(at);
}
