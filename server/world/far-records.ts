import { TaskQueue } from '../../assets/scripts/core/task-queue';
import { promiseOf, type Work } from '../../assets/scripts/core/work';
import type { Content } from '../../assets/scripts/registry/content';
import type { Column } from '../../assets/scripts/sim/edits/edit';
import { sealModels } from '../../assets/scripts/storage/far/far-codec';
import { isDamage } from '../../assets/scripts/storage/faults';
import { unseal } from '../../assets/scripts/storage/record';
import { ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import { chunkKey } from '../../assets/scripts/voxel/coordinates';
import { Surveyor } from '../../assets/scripts/worldgen/far/surveyor';
import { findLandCells } from '../../assets/scripts/worldgen/features/land-cells';
import { createGenerator } from '../../assets/scripts/worldgen/generator';
import type { WorldSpec } from '../../assets/scripts/worldgen/world-spec';
import type { WorldStore } from './world-store';

/**
 * The records of the far models of a room's stored chunks. Saving a chunk drops its record, and a new one is made when
 * a client first needs it. So uploaded, restored and older worlds need nothing done to them.
 */
export class FarRecords {
  /** By `chunkKey`: those that are being made, so that the clients of a room share the work. */
  private readonly making = new Map<number, Promise<Uint8Array | null>>();
  private readonly surveys = new TaskQueue();
  private tools: { readonly surveyor: Surveyor; readonly codec: ChunkCodec } | null = null;

  constructor(
    private readonly store: WorldStore,
    private readonly spec: WorldSpec,
    private readonly content: Content,
  ) {}

  /** Null for a chunk that is not stored, or is damaged. */
  async read(chunks: readonly Column[]): Promise<(Uint8Array | null)[]> {
    const records = await this.store.readFarRecords(chunks);
    return Promise.all(records.map(async (record, i) => record ?? this.make(chunks[i])));
  }

  /** Call once these chunks have been saved, so that nobody is given a record that was begun before. */
  outdate(chunks: readonly Column[]): void {
    for (const { cx, cz } of chunks) this.making.delete(chunkKey(cx, cz));
  }

  /** Does a slice of surveying. False if there is none to do. */
  step(): boolean {
    return this.surveys.step();
  }

  private make({ cx, cz }: Column): Promise<Uint8Array | null> {
    const key = chunkKey(cx, cz);
    const known = this.making.get(key);
    if (known) return known;
    const made = this.makeAndStore(cx, cz).finally(
      () => this.making.get(key) === made && this.making.delete(key),
    );
    this.making.set(key, made);
    return made;
  }

  private async makeAndStore(cx: number, cz: number): Promise<Uint8Array | null> {
    const chunk = await this.store.readChunk(cx, cz);
    if (!chunk) return null;
    const record = await promiseOf(this.survey(cx, cz, chunk), (work, ended) =>
      this.surveys.add({ begin: () => work, ended }),
    ).catch((error: unknown) => {
      // A damaged chunk is left out, or each try would fail again and hold up all the builds beyond it.
      if (isDamage(error)) return null;
      throw error;
    });
    if (record) await this.store.writeFarRecord({ cx, cz }, chunk, record);
    return record;
  }

  private *survey(cx: number, cz: number, record: Uint8Array): Work<Uint8Array> {
    const { spec, content } = this;
    if (!this.tools) {
      const cells = findLandCells(spec.land, content);
      const surveyor = new Surveyor(createGenerator(spec, cells), cells, spec.height);
      this.tools = { surveyor, codec: new ChunkCodec(spec.height) };
    }
    const { surveyor, codec } = this.tools;
    codec.decode(yield* unseal('chunk', record), Object.assign(surveyor.changed, { cx, cz }), content);
    const model = yield* surveyor.surveyChanged(cx, cz);
    return yield* sealModels([{ cx, cz, save: 0, model }]);
  }
}
