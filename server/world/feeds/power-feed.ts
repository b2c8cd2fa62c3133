import { POWER } from '../../../assets/bundles/online/wire/server-messages';
import type { Part } from '../../../assets/scripts/sim/circuits/graph/part';
import type { Column } from '../../../assets/scripts/sim/edits/edit';
import type { Simulation } from '../../../assets/scripts/sim/simulation';
import { chunkKey, type Place } from '../../../assets/scripts/voxel/coordinates';
import type { PacketWriter } from './packet-writer';

/** Chunks from the player's within which wire is drawn glowing. */
const SIGHT = 3;
const SIDE = 2 * SIGHT + 1;
/** The parts that are looked at for one client in one turn, and the differences that it is sent. The rest wait. */
const MOST_LOOKS = 4000;
const MOST_DIFFERENCES = 256;

/** Sends one client what has changed in the power of the circuits round it. Power is no block state. */
export class PowerFeed {
  /** By `chunkKey`, then by `cellIndex`: the bits that the client has, where any is set. */
  private readonly known = new Map<number, Map<number, number>>();
  /** Where in the square round the player the next turn begins, so that a busy chunk does not starve the others. */
  private next = 0;

  constructor(private readonly simulation: Simulation) {}

  /** The client starts again from no power whenever it is sent the chunk, and drops it with the chunk. */
  forget(key: number): void {
    this.known.delete(key);
  }

  /** `watched` is the chunks that the client has, by `chunkKey`. */
  write(out: PacketWriter, { x, z }: Place, watched: ReadonlyMap<number, Column>): void {
    const { world, systems } = this.simulation;
    const { byChunk } = systems.circuits.board;
    if (byChunk.size + this.known.size === 0) return;
    let [looks, differences] = [0, 0];
    for (let i = 0; i < SIDE * SIDE && looks < MOST_LOOKS && differences < MOST_DIFFERENCES; i++) {
      this.next = (this.next + 1) % (SIDE * SIDE);
      const cx = (Math.floor(x) >> 4) + (this.next % SIDE) - SIGHT;
      const cz = (Math.floor(z) >> 4) + Math.floor(this.next / SIDE) - SIGHT;
      const chunk = watched.has(chunkKey(cx, cz)) ? world.chunkAt(cx, cz) : null;
      const cells = chunk && byChunk.get(chunk)?.cells;
      if (!chunk || (!cells && !this.known.has(chunkKey(cx, cz)))) continue;
      const parts = this.compare(chunkKey(cx, cz), cells ?? new Map());
      if (parts.length > 0) out.add({ type: 'power', cx, cz, parts });
      looks += cells?.size ?? 0;
      differences += parts.length / 2;
    }
  }

  private compare(key: number, cells: ReadonlyMap<number, Part>): number[] {
    const known = this.known.get(key) ?? new Map<number, number>();
    const changed: number[] = [];
    const note = (index: number, bits: number): void => {
      if (bits === (known.get(index) ?? 0) || changed.length >= 2 * MOST_DIFFERENCES) return;
      changed.push(index, bits);
      if (bits === 0) known.delete(index);
      else known.set(index, bits);
    };
    for (const index of known.keys()) if (!cells.has(index)) note(index, 0);
    for (const [index, part] of cells) note(index, this.bitsOf(part));
    if (known.size > 0) this.known.set(key, known);
    else this.known.delete(key);
    return changed;
  }

  private bitsOf(part: Part): number {
    const { circuits } = this.simulation.systems;
    const { glow } = circuits.board;
    const drawn =
      part.slot === 0 ? 0 : (glow[part.slot] & POWER.glow) | (glow[part.slot + 1] & POWER.secondGlow);
    return drawn | (circuits.isPartLive(part) ? POWER.live : 0) | (part.circuit?.isPaused ? POWER.paused : 0);
  }
}
