import { hypot } from '../../core/exact-math';
import { BLOCKS } from '../../registry/blocks/block-table';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { BlockAccess } from '../../registry/definitions/access';
import type { Chunk } from '../../voxel/chunk';
import { distanceBetween, type Place } from '../../voxel/coordinates';
import { yieldsOf } from '../blocks/block-breaker';
import type { CircuitContext } from './circuit-context';
import type { Part } from './graph/part';

/** In blocks: how far a blast breaks things, and how far it hurts. */
const BLAST_RADIUS = 3;
const HARM_RADIUS = 6;
/** The points of harm and the speed of the shove at the centre of a blast. Both fall to nothing at `HARM_RADIUS`. */
const HARM = 16;
const SHOVE = 12;
/** The share of plain blocks that leave a drop. */
const DROP_CHANCE = 0.3;

/** The blocks that are broken in one step of the game, and the cost of each in gates evaluated. */
const STEP_BLOCKS = 12;
const BLOCK_COST = 200;

/** Blocks of this hardness or more withstand a blast. */
const BLASTPROOF = 10;

/** Offsets from a keg, nearest first. */
const BLAST_OFFSETS = ((): number[][] => {
  const side = 2 * BLAST_RADIUS + 1;
  const square = (offset: number[]): number => offset.reduce((sum, each) => sum + each * each, 0);
  return Array.from({ length: side * side * side }, (_, i) =>
    [i, i / side, i / side / side].map((digits) => (Math.floor(digits) % side) - BLAST_RADIUS),
  )
    .filter((offset) => square(offset) > 0 && square(offset) <= BLAST_RADIUS * BLAST_RADIUS + 1)
    .sort((a, b) => square(a) - square(b));
})();

/**
 * Blows up kegs one at a time, a few blocks in each step. The keg itself is removed last, so a blast that was under way
 * at a save starts again when the world is reopened.
 */
export class Blasts {
  private readonly waiting = new Set<Part>();
  private keg: Part | null = null;
  private next = 0;

  constructor(private readonly context: CircuitContext) {}

  add(keg: Part): void {
    if (keg !== this.keg) this.waiting.add(keg);
  }

  /** For a chunk that is being unloaded. A keg that reaches into it is added again when it comes back. */
  forget({ cx, cz }: Chunk): void {
    const isNear = ({ x, z }: Part): boolean =>
      Math.max(Math.abs(x - cx * 16 - 7.5), Math.abs(z - cz * 16 - 7.5)) < 9 + BLAST_RADIUS;
    this.waiting.forEach((keg) => isNear(keg) && this.waiting.delete(keg));
    if (this.keg && isNear(this.keg)) this.keg = null;
  }

  /** Returns the work that it took. */
  step(): number {
    if (this.keg === null && this.waiting.size > 0) this.begin(this.waiting.values().next().value as Part);
    const { keg } = this;
    if (keg === null) return 0;
    // Lighting a keg changes its block, so whoever lit it was the last to touch it.
    this.context.world.origin.set(keg.touchedBy || keg.group.actor, 'machine');
    let broken = 0;
    while (broken < STEP_BLOCKS && this.next < BLAST_OFFSETS.length) {
      // `next` moves on first, so that a cell which throws is not tried again.
      const [dx, dy, dz] = BLAST_OFFSETS[this.next++];
      if (this.blastCell(keg.x + dx, keg.y + dy, keg.z + dz, broken === 0)) broken++;
    }
    if (this.next === BLAST_OFFSETS.length) {
      this.keg = null;
      if (!keg.isGone) this.context.breaker.breakBlock(keg.x, keg.y, keg.z, []);
    }
    return broken * BLOCK_COST;
  }

  private begin(keg: Part): void {
    this.waiting.delete(keg);
    if (keg.isGone) return;
    this.keg = keg;
    this.next = 0;
    const { players, creatures, events } = this.context;
    const middle = { x: keg.x + 0.5, y: keg.y, z: keg.z + 0.5 };
    const forceOn = (body: Place): number => 1 - distanceBetween(body, middle) / HARM_RADIUS;
    for (const { movement, vitals } of players) {
      const force = forceOn(movement.body);
      const [dx, dz] = [movement.body.x - middle.x, movement.body.z - middle.z];
      const shove = (force * SHOVE) / (hypot(dx, dz) || 1);
      if (force > 0 && vitals.hurt(Math.ceil(force * HARM), 'blast')) movement.shove(dx * shove, dz * shove);
    }
    for (const creature of creatures.near(middle.x, middle.z, HARM_RADIUS))
      if (forceOn(creature.body) > 0) creatures.blast(creature, Math.ceil(forceOn(creature.body) * HARM));
    events.emit({ type: 'exploded', at: { x: keg.x, y: keg.y, z: keg.z } });
  }

  /** True if it changed the cell. */
  private blastCell(x: number, y: number, z: number, isSeen: boolean): boolean {
    const { world, breaker, access, environment, events, guard } = this.context;
    const cell = world.getCell(x, y, z);
    const block = BLOCKS[cell];
    if (block.onBlast) {
      guard.hook(block.name, 'onBlast', () => block.onBlast?.(access.blockAt(x, y, z) as BlockAccess));
      return world.getCell(x, y, z) !== cell;
    }
    if (block.hardness >= BLASTPROOF) return false;
    if (block.isPart || environment.random() < DROP_CHANCE)
      breaker.scatter(x + 0.5, y + 0.4, z + 0.5, yieldsOf(cell));
    world.setCell(x, y, z, AIR);
    if (isSeen) events.broke(x, y, z, block.id);
    breaker.dislodgeAround(x, y, z);
    return true;
  }
}
