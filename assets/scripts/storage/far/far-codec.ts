/** The record that holds far models, on a device, in a server's database and on the wire. See docs/formats.md. */
import * as v from 'valibot';
import { encodeJson } from '../../core/bytes/json-bytes';
import { integersIn } from '../../core/schemas';
import type { Work } from '../../core/work';
import { FAR_TILE_CHUNKS, isSoundModel, NOTHING_BUILT } from '../../worldgen/far/far-model';
import { fault } from '../faults';
import { concatBytes, seal, unseal } from '../record';
import { readStoredJson } from '../stored-json';
import { type CellNames, describePalette, PALETTE_SCHEMA } from '../worlds/chunk-codec';
import type { ChunkModel } from './far-supply';

export interface StoredModel extends ChunkModel {
  /** The number of the save that wrote the chunk which it was made from. A server has no use for it. */
  readonly save: number;
  /** The chunk was stored only for what lives in it. Its cells are the generator's, so it has no model of its own. */
  readonly isAsGenerated?: boolean;
}

/** A chunk's row is its cx, cz and save, the length of its columns, and then its palette as places in the record's. */
const ROW_HEAD = 4;
/** In place of the length. */
const AS_GENERATED = -1;
const HEADER_SCHEMA = v.object({
  palette: PALETTE_SCHEMA,
  chunks: v.pipe(
    v.array(v.pipe(integersIn(-1e5, Number.MAX_SAFE_INTEGER), v.minLength(ROW_HEAD))),
    v.maxLength(FAR_TILE_CHUNKS),
  ),
});

export function sealModels(models: readonly StoredModel[]): Work<Uint8Array> {
  const indexes = new Map<number, number>();
  const indexOf = (cell: number): number => indexes.get(cell) ?? indexes.set(cell, indexes.size).size - 1;
  const chunks = models.map(({ cx, cz, save, model, isAsGenerated }) =>
    [cx, cz, save, isAsGenerated ? AS_GENERATED : model.columns.length].concat(model.palette.map(indexOf)),
  );
  const header = encodeJson({ palette: describePalette(indexes), chunks });
  return seal(
    'farModels',
    concatBytes([header, new Uint8Array(1)].concat(models.map(({ model }) => model.columns))),
  );
}

/** Throws if the record is damaged. */
export function* unsealModels(record: Uint8Array, names: CellNames): Work<StoredModel[]> {
  const content = yield* unseal('farModels', record);
  let at = content.indexOf(0) + 1;
  const { palette, chunks } = readStoredJson(content.subarray(0, Math.max(0, at - 1)), HEADER_SCHEMA);
  yield;
  const cells = palette.map(({ name, state }) => names.storedCell(name, state));
  const models: StoredModel[] = [];
  for (const row of chunks) {
    yield;
    const [cx, cz, save, length] = row;
    if (length === AS_GENERATED) {
      models.push({ cx, cz, save, model: NOTHING_BUILT, isAsGenerated: true });
      continue;
    }
    const indexes = row.slice(ROW_HEAD);
    const model = {
      palette: indexes.map((index) => cells[index]),
      columns: content.slice(at, (at += length)),
    };
    if (length < 0 || indexes.some((index) => index < 0 || index >= cells.length) || !isSoundModel(model))
      throw fault('damaged');
    models.push({ cx, cz, save, model });
  }
  if (at !== content.length) throw fault('damaged');
  return models;
}
