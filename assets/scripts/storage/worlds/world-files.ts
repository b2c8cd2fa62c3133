/**
 * One world's files. A head lists regions, and a region lists the changed chunks of a 16×16 square. No
 * file is ever rewritten: a save adds new ones under its own number, and counts once its head is whole.
 * Each record also keeps the version before, to fall back on. docs/formats.md has the details.
 */
import * as v from 'valibot';
import { encodeJson } from '../../core/bytes/json-bytes';
import { integerIn, integersIn } from '../../core/schemas';
import { call, type Work } from '../../core/work';
import type { FileStore, StoredFile } from '../../ports/files';
import { fault, isDamage } from '../faults';
import { listNames, MARKER_BYTES, readRequired } from '../folders';
import { MemoryStore } from '../memory-store';
import { seal, unseal, verify, versionOf } from '../record';
import { readStoredJson } from '../stored-json';
import type { ChunkSource, ListedChunk } from './chunk-source';
import { parseWorldState, type WorldState } from './world-state';

/** A place, the save that last wrote it, the save before that or 0, and for a chunk its landmarks. */
type Entry = [x: number, z: number, current: number, previous: number, ...landmarks: number[]];

/** Entries by `x,z`. */
type Table = Map<string, Entry>;

export interface SealedChunk {
  readonly record: Uint8Array;
  /** Whole numbers that say what it shows from afar. They are kept in its region's list. */
  readonly landmarks: readonly number[];
}

export interface ChunkToSave {
  readonly cx: number;
  readonly cz: number;
  /** `isHurried` leaves it uncompressed, until it is next saved. */
  seal(isHurried?: boolean): Work<SealedChunk>;
}

/** Something that was found damaged: the last save, or the land around a block. */
export type Loss =
  | { readonly kind: 'lastSave' }
  | { readonly kind: 'older' | 'reset'; readonly x: number; readonly z: number };

/**
 * Starts the name of a marker file that exists while a world's first save is being written. If the game is killed then,
 * the marker shows that the folder is unfinished and not damaged.
 */
export const UNFINISHED = 'unfinished_';

const SAVE_NUMBER = integerIn(0, Number.MAX_SAFE_INTEGER);
const TABLE_SCHEMA = v.array(
  v.pipe(
    integersIn(-1e5, Number.MAX_SAFE_INTEGER),
    v.minLength(4),
    v.transform((numbers) => numbers as Entry),
  ),
);
const HEAD_SCHEMA = v.object({ previous: SAVE_NUMBER, regions: TABLE_SCHEMA, state: v.unknown() });

const keyOf = (x: number, z: number): string => `${x},${z}`;
const toTable = (entries: readonly Entry[]): Table =>
  new Map(entries.map((entry) => [keyOf(entry[0], entry[1]), entry]));

export class WorldFiles implements ChunkSource {
  /** Hears of damage as it is met. */
  onLoss: (loss: Loss) => void = () => undefined;
  /** Whether a save has counted since the world was opened. */
  hasSaved = false;
  private regions: Table = new Map();
  private readonly chunkTables = new Map<string, Table>();
  /** The numbers of the save in force, the one before it, and the highest in use. */
  private current = 0;
  private previous = 0;
  private highest = 0;
  /**
   * The files of saves that were abandoned for a newer one. They may be the newest whole state, so they are removed
   * only once another save counts.
   */
  private readonly leftovers: string[] = [];

  constructor(
    private readonly store: FileStore,
    readonly folder: string,
  ) {}

  /** Reads the newest head that is good. With `thorough`, all that its save wrote must be good too. */
  *open(thorough: boolean): Work<WorldState> {
    const saves = (yield* listNames(this.store, `${this.folder}/heads`))
      .map(Number)
      .filter((save) => v.is(SAVE_NUMBER, save))
      .sort((a, b) => b - a);
    this.highest = saves[0] ?? 0;
    for (const save of saves) {
      try {
        const record = yield* this.read(`heads/${save}`);
        const head = readStoredJson(yield* unseal('head', record), HEAD_SCHEMA);
        const state = parseWorldState(head.state, versionOf(record));
        this.regions = toTable(head.regions);
        this.chunkTables.clear();
        if (thorough) yield* this.verifySave(save, saves[saves.length - 1] === save);
        this.current = save;
        this.previous = head.previous;
        if (save !== this.highest) this.onLoss({ kind: 'lastSave' });
        return state;
      } catch (error) {
        if (!isDamage(error)) throw error;
      }
    }
    throw fault('damaged');
  }

  /** False if the chunk is surely not stored. */
  mayHold(cx: number, cz: number): boolean {
    const region = keyOf(cx >> 4, cz >> 4);
    return this.regions.has(region) && (this.chunkTables.get(region)?.has(keyOf(cx, cz)) ?? true);
  }

  /** `parse` throws on a damaged record. Null if the chunk is not stored, or no version of it is good. */
  *readChunk<T>(cx: number, cz: number, parse: (record: Uint8Array) => Work<T>): Work<T | null> {
    return yield* this.readNewest(yield* this.chunkTable(cx >> 4, cz >> 4), 'chunks', cx, cz, parse);
  }

  /** The number of the save that last wrote a chunk, or 0. Its region must have been listed or saved. */
  saveOf(cx: number, cz: number): number {
    return this.chunkTables.get(keyOf(cx >> 4, cz >> 4))?.get(keyOf(cx, cz))?.[2] ?? 0;
  }

  /** A cache is a file in the world's folder that can be made again from its saves. Null if there is none. */
  readCache(name: string): Work<Uint8Array | null> {
    return call<Uint8Array | null>((reply) => this.store.read(this.pathOf(name), reply));
  }

  /** It is written in place, and a failure is no error. */
  writeCache(name: string, bytes: Uint8Array): void {
    this.store.write([{ path: this.pathOf(name), bytes }], () => undefined);
  }

  holdsRegion(rx: number, rz: number): boolean {
    return this.regions.has(keyOf(rx, rz));
  }

  *listRegion(rx: number, rz: number): Work<ListedChunk[]> {
    const entries = Array.from((yield* this.chunkTable(rx, rz)).values());
    return entries.map((entry) => ({ cx: entry[0], cz: entry[1], landmarks: entry.slice(4) }));
  }

  *listChunks(): Work<ListedChunk[]> {
    let chunks: ListedChunk[] = [];
    for (const [rx, rz] of Array.from(this.regions.values()))
      chunks = chunks.concat(yield* this.listRegion(rx, rz));
    return chunks;
  }

  /** With `atOnce`, every file is handed to the store in one call, before any waiting. */
  *save(state: WorldState, chunks: readonly ChunkToSave[], atOnce: boolean): Work<void> {
    const save = ++this.highest;
    const written: string[] = [];
    const batch: StoredFile[] = [];
    const outdated = this.previous > 0 ? [this.pathOf(`heads/${this.previous}`)] : [];
    const regions = new Map(this.regions);
    const tables = new Map<string, Table>();
    const { store } = this;
    const put = function* (path: string, bytes: Uint8Array, flush: boolean): Work<void> {
      written.unshift(path);
      batch.push({ path, bytes });
      if (flush) yield* call<void>((reply) => store.write(batch.splice(0), reply));
      yield;
    };
    const renew = (
      table: Table,
      folder: string,
      x: number,
      z: number,
      landmarks: readonly number[] = [],
    ): string => {
      const old = table.get(keyOf(x, z));
      if (old?.[3]) outdated.push(this.pathOf(`${folder}/${x}_${z}_${old[3]}`));
      table.set(keyOf(x, z), [x, z, save, old?.[2] ?? 0, ...landmarks]);
      return this.pathOf(`${folder}/${x}_${z}_${save}`);
    };

    try {
      if (this.current === 0 && chunks.length > 0) {
        const marker = this.pathOf(UNFINISHED + save);
        outdated.push(marker);
        yield* put(marker, MARKER_BYTES, false);
      }
      for (const chunk of chunks) {
        const region = keyOf(chunk.cx >> 4, chunk.cz >> 4);
        const table = tables.get(region) ?? new Map(yield* this.chunkTable(chunk.cx >> 4, chunk.cz >> 4));
        tables.set(region, table);
        const { record, landmarks } = yield* chunk.seal();
        yield* put(renew(table, 'chunks', chunk.cx, chunk.cz, landmarks), record, !atOnce);
      }
      for (const [region, table] of Array.from(tables)) {
        const [rx, rz] = region.split(',').map(Number);
        const record = yield* seal('region', encodeJson(Array.from(table.values())));
        yield* put(renew(regions, 'regions', rx, rz), record, !atOnce);
      }
      const head = { previous: this.current, regions: Array.from(regions.values()), state };
      yield* put(this.pathOf(`heads/${save}`), yield* seal('head', encodeJson(head)), true);

      this.regions = regions;
      tables.forEach((table, region) => this.chunkTables.set(region, table));
      this.previous = this.current;
      this.current = save;
      this.hasSaved = true;
      written.length = 0;
      this.discard(this.leftovers.splice(0).concat(outdated));
    } catch (error) {
      this.discard(written.splice(0));
      throw error;
    } finally {
      for (const path of written) this.leftovers.push(path);
    }
  }

  /** Removes files and ignores any failure, since a file that stays only wastes space. */
  private discard(paths: readonly string[]): void {
    if (paths.length > 0) this.store.remove(paths, () => undefined);
  }

  private pathOf(name: string): string {
    return `${this.folder}/${name}`;
  }

  private read(name: string): Work<Uint8Array> {
    return readRequired(this.store, this.pathOf(name));
  }

  /** Checks every file that a save wrote. After a power cut its head may be whole while the others are not. */
  private *verifySave(save: number, isOldest: boolean): Work<void> {
    // There is no older save to fall back on, so this one is used even if parts of it are damaged.
    if (isOldest) return;
    for (const [rx, rz, written] of Array.from(this.regions.values())) {
      if (written !== save) continue;
      const entries = yield* parseRegion(yield* this.read(`regions/${rx}_${rz}_${save}`));
      for (const [cx, cz, current] of entries) {
        if (current === save) verify('chunk', yield* this.read(`chunks/${cx}_${cz}_${save}`));
      }
      this.chunkTables.set(keyOf(rx, rz), toTable(entries));
    }
  }

  private *chunkTable(rx: number, rz: number): Work<Table> {
    const key = keyOf(rx, rz);
    const entries = this.chunkTables.has(key)
      ? null
      : yield* this.readNewest(this.regions, 'regions', rx, rz, parseRegion);
    // Another task may have read or saved it in the meantime.
    const table = this.chunkTables.get(key) ?? toTable(entries ?? []);
    this.chunkTables.set(key, table);
    return table;
  }

  /**
   * Reads the newest good version of a chunk or a region. A damaged version is dropped from the table, so no later save
   * removes its file.
   */
  private *readNewest<T>(
    table: Table,
    folder: string,
    x: number,
    z: number,
    parse: (record: Uint8Array) => Work<T>,
  ): Work<T | null> {
    const key = keyOf(x, z);
    for (let entry = table.get(key); entry; entry = table.get(key)) {
      try {
        return yield* parse(yield* this.read(`${folder}/${x}_${z}_${entry[2]}`));
      } catch (error) {
        if (!isDamage(error)) throw error;
        if (table.get(key) !== entry) continue;
        if (entry[3] > 0) table.set(key, [x, z, entry[3], 0]);
        else table.delete(key);
        const side = folder === 'regions' ? 256 : 16;
        this.onLoss({ kind: entry[3] > 0 ? 'older' : 'reset', x: (x + 0.5) * side, z: (z + 0.5) * side });
      }
    }
    return null;
  }
}

function* parseRegion(record: Uint8Array): Work<Entry[]> {
  return readStoredJson(yield* unseal('region', record), TABLE_SCHEMA);
}

/** For a world in which no chunk has ever been saved. */
export const NO_STORED_CHUNKS: ChunkSource = new WorldFiles(new MemoryStore(), 'none');
