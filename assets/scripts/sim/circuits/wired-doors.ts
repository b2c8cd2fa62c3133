/** The rule `wiredDoors`. Ordinary doors are no parts, so that a town of them costs circuits nothing. */
import { FACE_X, FACE_Y, FACE_Z } from '../../core/faces';
import { propertyOf } from '../../registry/blocks/block-states';
import { isPaired, partnerFace } from '../../registry/blocks/pairs';
import { CONDUCTOR, CROSSING, OUTPUT, terminalOn } from '../../registry/blocks/terminals';
import type { Place } from '../../voxel/coordinates';
import { findOtherLeaf, isOpenable, swingOrChange } from '../blocks/doors';
import { placeBeyond } from '../blocks/support';
import type { CircuitContext } from './circuit-context';
import { worksDoors } from './graph/contacts';
import { operatorOf, type Part, type PartGroup, POWER_AS_SAVED } from './graph/part';
import type { PartStore } from './graph/part-store';

/** The steps from a part to what it may open: the six faces, and then the four corners that a lever reaches. */
const REACH_X = FACE_X.concat(1, 1, -1, -1);
const REACH_Y = FACE_Y.concat(0, 0, 0, 0);
const REACH_Z = FACE_Z.concat(1, -1, 1, -1);

/** A bit for each channel of a part that is live. */
function powerOf({ isGone, rule, memory, nets }: Part): number {
  if (isGone) return 0;
  return rule ? memory & 1 : Number(nets[0]?.drivers > 0) | (Number(nets[1]?.drivers > 0) << 1);
}

/** Opens and shuts the doors that one group's parts touch. It acts only as power changes, so a hand still works them. */
export class WiredDoors {
  constructor(
    private readonly context: CircuitContext,
    private readonly board: PartStore,
    private readonly group: PartGroup,
  ) {}

  /** Call once in each step of circuits. Returns how many parts it found switched. */
  step(): number {
    const { doorOpeners } = this.group;
    const isOn = this.context.environment.rules.wiredDoors;
    let switched = 0;
    doorOpeners.forEach((before, part) => {
      // What drives a paused circuit may be in the chunk that is missing.
      const power = !isOn ? 0 : !part.isGone && part.circuit?.isPaused ? before : powerOf(part);
      if (part.isGone || part.group !== this.group) doorOpeners.delete(part);
      if (!part.isGone) part.group.doorOpeners.set(part, power);
      if (power === before || before === POWER_AS_SAVED) return;
      if (!isOn || !this.board.isRunning(part.x >> 4, part.z >> 4)) return;
      switched++;
      this.context.world.origin.actor = operatorOf(part);
      for (let way = 0; way < (worksDoors(part.block) ? REACH_X.length : 6); way++) {
        const gives = way >= 6 || this.channelTowards(part, way) !== 0;
        if (gives)
          this.work({ x: part.x + REACH_X[way], y: part.y + REACH_Y[way], z: part.z + REACH_Z[way] });
      }
    });
    return switched;
  }

  /** The bit of `powerOf` that a part gives out through a face, or 0. */
  private channelTowards({ terminals }: Part, face: number): number {
    const terminal = terminalOn(terminals, face);
    return terminal === CROSSING ? 2 : terminal === CONDUCTOR || terminal === OUTPUT ? 1 : 0;
  }

  private work(door: Place): void {
    const { world, events } = this.context;
    const cell = world.getCell(door.x, door.y, door.z);
    if (!isOpenable(cell)) return;
    const leaf = findOtherLeaf(world, door);
    const isLive = (at: Place): boolean =>
      this.isPowered(at) || (isPaired(cell) && this.isPowered(placeBeyond(at, partnerFace(cell))));
    const open = isLive(door) || (leaf !== null && isLive(leaf));
    if (open === propertyOf(cell, 'open')) return;
    swingOrChange(this.context, door, { open });
    events.playSoundAt('door', door.x, door.y, door.z);
  }

  private isPowered({ x, y, z }: Place): boolean {
    return REACH_X.some((dx, way) => {
      const part = this.board.partAt(x - dx, y - REACH_Y[way], z - REACH_Z[way]);
      if (!part) return false;
      return (
        (powerOf(part) & (way < 6 ? this.channelTowards(part, way) : Number(worksDoors(part.block)))) !== 0
      );
    });
  }
}
