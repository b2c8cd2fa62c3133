import { POWER, type ServerMessageOf } from '../wire/server-messages';
import type { PartStatus } from '../../../scripts/protocol/views';
import { IS_OPAQUE, terminalsOf } from '../../../scripts/registry/blocks/block-traits';
import type { Column } from '../../../scripts/sim/edits/edit';
import type { ChunkParts, PartStore } from '../../../scripts/sim/circuits/graph/part-store';
import { cellIndex, chunkKey, type Place } from '../../../scripts/voxel/coordinates';
import type { World } from '../../../scripts/voxel/world';
import type { WorldChange } from '../../../scripts/voxel/world-change';

/** Shows the power of circuits as the room sends it. The client keeps each part, for drawing, but runs none. */
export class PowerReplica {
  /** By `chunkKey`, then by `cellIndex`: the bits of `POWER`, where any is set. */
  private readonly power = new Map<number, Map<number, number>>();
  /** The chunks whose glow must be written again, and those round which wire may have changed its shape. */
  private readonly unlit = new Map<number, Column>();
  private readonly reshaped = new Map<number, Column>();

  constructor(
    private readonly world: World,
    private readonly board: PartStore,
  ) {}

  receive({ cx, cz, parts }: ServerMessageOf<'power'>): void {
    const cells = this.power.get(chunkKey(cx, cz)) ?? new Map<number, number>();
    for (let i = 0; i + 1 < parts.length; i += 2) {
      if (parts[i + 1] === 0) cells.delete(parts[i]);
      else cells.set(parts[i], parts[i + 1]);
    }
    this.power.set(chunkKey(cx, cz), cells);
    this.unlit.set(chunkKey(cx, cz), { cx, cz });
  }

  /** For a chunk that the room sends afresh, or no longer sends. */
  forget(cx: number, cz: number): void {
    if (this.power.delete(chunkKey(cx, cz))) this.unlit.set(chunkKey(cx, cz), { cx, cz });
  }

  chunkChanged({ cx, cz }: Column): void {
    if (this.board.byChunk.size > 0) this.reshaped.set(chunkKey(cx, cz), { cx, cz });
  }

  worldChanged(change: WorldChange): void {
    const isSwitch =
      change.kind === 'cell' &&
      terminalsOf(change.cell) === terminalsOf(change.previous) &&
      IS_OPAQUE[change.cell] === IS_OPAQUE[change.previous];
    if (!isSwitch) this.chunkChanged(change.chunk);
  }

  statusAt({ x, y, z }: Place): PartStatus {
    const bits = this.bitsAt(x, y, z);
    if (!this.board.isRunning(x >> 4, z >> 4)) return 'asleep';
    return bits & POWER.paused ? 'paused' : bits & POWER.live ? 'live' : 'dead';
  }

  isLive(x: number, y: number, z: number): boolean {
    return (this.bitsAt(x, y, z) & POWER.live) !== 0;
  }

  /** Call once a frame. */
  update(): void {
    if (this.reshaped.size + this.unlit.size === 0) return;
    this.reshaped.forEach((column, key) => {
      this.unlit.set(key, column);
      for (let i = 0; i < 9; i++) {
        const parts = this.partsIn(column.cx + (i % 3) - 1, column.cz + Math.floor(i / 3) - 1);
        if (parts) parts.version++;
      }
    });
    this.unlit.forEach(({ cx, cz }, key) => this.writeGlow(this.partsIn(cx, cz), this.power.get(key)));
    this.reshaped.clear();
    this.unlit.clear();
    // These wait for a tracer that never runs here.
    this.board.groups.forEach((group) => (group.adjusted.length = 0));
  }

  private bitsAt(x: number, y: number, z: number): number {
    return this.power.get(chunkKey(x >> 4, z >> 4))?.get(cellIndex(x, y, z)) ?? 0;
  }

  private partsIn(cx: number, cz: number): ChunkParts | undefined {
    const chunk = this.world.chunkAt(cx, cz);
    return chunk ? this.board.byChunk.get(chunk) : undefined;
  }

  private writeGlow(parts: ChunkParts | undefined, power: ReadonlyMap<number, number> | undefined): void {
    const { glow } = this.board;
    parts?.cells.forEach(({ slot }, index) => {
      const bits = power?.get(index) ?? 0;
      if (slot === 0) return;
      glow[slot] = bits & POWER.glow ? 255 : 0;
      glow[slot + 1] = bits & POWER.secondGlow ? 255 : 0;
    });
    if (parts) this.board.glowVersion++;
  }
}
