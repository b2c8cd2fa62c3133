import { propertyOf, withProperty } from '../../registry/blocks/block-states';
import { BLOCKS, tabulate } from '../../registry/blocks/block-table';
import { isPartDoor } from '../../registry/blocks/part-traits';
import type { PartAccess } from '../../registry/definitions/access';
import type { PartDefinition } from '../../registry/definitions/part-definition';
import { changeState } from '../blocks/support';
import { squeezeOutOf } from '../players/avatar';
import type { CircuitContext } from './circuit-context';
import { UPPER_HALF } from './graph/links';
import type { Part } from './graph/part';
import type { Pistons } from './pistons';

/** By cell: whether a change in the part's memory does something to the world. */
export const HAS_EFFECT = tabulate(
  ({ part }) => part && (part.shows ?? part.piston ?? part.onSignal) !== undefined,
);

/** Turns the memory of parts into light, movement and sound. */
export class Machines {
  constructor(
    private readonly context: CircuitContext,
    private readonly pistons: Pistons,
  ) {}

  /** `isNew` if its memory has just changed. True if that may have changed a block. */
  work(part: Part, isNew: boolean): boolean {
    const { x, y, z, block, memory } = part;
    if (part.isGone) return false;
    const definition = BLOCKS[block].part as PartDefinition;
    const { shows } = definition;
    // A piston is queued even if it need not move, since it may have stopped blocking another.
    if (definition.piston) this.pistons.add(part);
    const hasChanged =
      shows !== undefined && (isPartDoor(block) ? this.workDoor(part, shows) : this.show(part, shows));
    if (!definition.onSignal) return hasChanged;
    const { world, access, guard } = this.context;
    const before = world.getCell(x, y, z);
    guard.hook(BLOCKS[block].name, 'part.onSignal', () =>
      definition.onSignal?.(access.blockAt(x, y, z) as PartAccess, memory, isNew),
    );
    return hasChanged || world.getCell(x, y, z) !== before;
  }

  private show({ x, y, z, memory }: Part, property: string): boolean {
    const { world } = this.context;
    const cell = world.getCell(x, y, z);
    const wanted = withProperty(cell, property, (memory & 1) !== 0);
    if (wanted === cell) return false;
    world.origin.cause = 'signal';
    world.setCell(x, y, z, wanted);
    world.origin.cause = 'machine';
    return true;
  }

  /** Both halves go by the memory of the lower. */
  private workDoor(part: Part, property: string): boolean {
    const { world, players, events } = this.context;
    const { x, y, z, block, memory, terminals } = part;
    const isOpen = (level: number): boolean => propertyOf(world.getCell(x, level, z), property) === true;
    const isUpper = (terminals & UPPER_HALF) !== 0;
    const opens = isUpper ? world.getBlock(x, y - 1, z) === block && isOpen(y - 1) : (memory & 1) !== 0;
    if (opens === isOpen(y)) return false;
    changeState(world, part, { [property]: opens });
    squeezeOutOf(players, part);
    events.playSoundAt('door', x, y, z);
    return true;
  }
}
