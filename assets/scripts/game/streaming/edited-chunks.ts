import { FULL_SKY, type Chunk } from '../../world/chunk';
import { ChunkPacker } from '../jobs/messages';

/** Chunks that the player changed and then left behind. All others are simply generated again. */
export class EditedChunks {
  private readonly packed = new Map<string, Uint8Array>();
  private readonly packer = new ChunkPacker();

  /** Spoils the chunk's light, which is worked out afresh when it comes back. */
  keep(chunk: Chunk): void {
    chunk.light.fill(FULL_SKY);
    this.packed.set(`${chunk.cx},${chunk.cz}`, this.packer.pack([chunk]).slice());
  }

  find(cx: number, cz: number): Uint8Array | null {
    return this.packed.get(`${cx},${cz}`) ?? null;
  }

  forget(cx: number, cz: number): void {
    this.packed.delete(`${cx},${cz}`);
  }
}
