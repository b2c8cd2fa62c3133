/**
 * The player's blueprints, kept apart from every world. Each has a build, which is written once, and a card
 * with its name and picture. A card is written last and never overwritten, so no torn write loses anything.
 */
import * as v from 'valibot';
import { encodeJson } from '../../../scripts/core/bytes/json-bytes';
import { integerIn, numberIn } from '../../../scripts/core/schemas';
import { progressStage, UNWATCHED } from '../../../scripts/core/slices';
import { call, type Work } from '../../../scripts/core/work';
import type { FileStore } from '../../../scripts/ports/files';
import { type Blueprint, LARGEST_SIDE } from '../../../scripts/protocol/blueprint';
import { fault, faultOf, isDamage } from '../../../scripts/storage/faults';
import { listNames, newId, readRequired } from '../../../scripts/storage/folders';
import { tidyName } from '../../../scripts/storage/names';
import { concatBytes, seal, unseal } from '../../../scripts/storage/record';
import { readStoredJson } from '../../../scripts/storage/stored-json';
import { decodeBlueprint, encodeBlueprint } from '../../../scripts/storage/blueprints/blueprint-codec';
import type { BlueprintCard, BlueprintEntry } from '../../../scripts/ui/screens/sharing-context';
import { drawBlueprint, PICTURE_SIDE } from './blueprint-picture';
import { countCells } from '../../../scripts/storage/blueprints/cell-counts';

const SIDE = integerIn(1, LARGEST_SIDE);
const FIELDS_SCHEMA = v.object({
  name: v.string(),
  savedAt: numberIn(0, Infinity),
  width: SIDE,
  height: SIDE,
  depth: SIDE,
  blocks: integerIn(0, LARGEST_SIDE ** 3),
});
const THUMBNAIL_BYTES = PICTURE_SIDE * PICTURE_SIDE * 4;

const folderOf = (id: string): string => `blueprints/${id}`;
const cardsOf = (id: string): string => `${folderOf(id)}/cards`;

export function* makeCard(blueprint: Blueprint, name: string, savedAt: number): Work<BlueprintCard> {
  const { width, height, depth } = blueprint;
  const { blocks } = yield* countCells(blueprint);
  return { name, savedAt, width, height, depth, blocks, thumbnail: yield* drawBlueprint(blueprint) };
}

export class BlueprintLibrary {
  constructor(private readonly store: FileStore) {}

  /** The last saved first. */
  *list(): Work<BlueprintEntry[]> {
    const entries: BlueprintEntry[] = [];
    for (const id of yield* listNames(this.store, 'blueprints')) {
      try {
        const numbers = yield* this.listCards(id);
        // A folder without a card was never finished, or has been deleted.
        if (numbers.length > 0) entries.push({ id, card: yield* this.readCard(id, numbers), problem: null });
      } catch (error) {
        entries.push({ id, card: null, problem: faultOf(error) });
      }
    }
    return entries.sort((a, b) => (b.card?.savedAt ?? 0) - (a.card?.savedAt ?? 0));
  }

  *has(id: string): Work<boolean> {
    return (yield* listNames(this.store, 'blueprints')).includes(id);
  }

  *load(id: string, onProgress = UNWATCHED): Work<Blueprint> {
    if ((yield* this.listCards(id)).length === 0) throw fault('deleted');
    return yield* decodeBlueprint(yield* readRequired(this.store, `${folderOf(id)}/build`), onProgress);
  }

  /** Adds a blueprint under a new id, with a picture of it, or adds nothing. */
  *save(blueprint: Blueprint, name: string, savedAt: number, onProgress = UNWATCHED): Work<BlueprintEntry> {
    const id = newId(savedAt);
    const build = yield* encodeBlueprint(blueprint, progressStage(onProgress, 0, 0.7));
    const card = yield* makeCard(blueprint, tidyName(name), savedAt);
    const files = [
      { path: `${folderOf(id)}/build`, bytes: build },
      { path: `${cardsOf(id)}/1`, bytes: yield* sealCard(card) },
    ];
    try {
      yield* call<void>((reply) => this.store.write(files, reply));
    } catch (error) {
      yield* this.removeQuietly([cardsOf(id), folderOf(id)]);
      throw error;
    }
    onProgress(1);
    return { id, card, problem: null };
  }

  *rename(id: string, name: string): Work<void> {
    const numbers = yield* this.listCards(id);
    if (numbers.length === 0) throw fault('deleted');
    const bytes = yield* sealCard({ ...(yield* this.readCard(id, numbers)), name: tidyName(name) });
    yield* call<void>((reply) =>
      this.store.write([{ path: `${cardsOf(id)}/${numbers[0] + 1}`, bytes }], reply),
    );
    yield* this.removeQuietly(numbers.map((number) => `${cardsOf(id)}/${number}`));
  }

  *remove(id: string): Work<void> {
    yield* call<void>((reply) => this.store.remove([cardsOf(id), folderOf(id)], reply));
  }

  /** The newest first. */
  private *listCards(id: string): Work<number[]> {
    return (yield* listNames(this.store, cardsOf(id)))
      .filter((name) => /^\d+$/.test(name))
      .map(Number)
      .sort((a, b) => b - a);
  }

  private *readCard(id: string, numbers: readonly number[]): Work<BlueprintCard> {
    for (const number of numbers) {
      try {
        const content = yield* unseal(
          'blueprintCard',
          yield* readRequired(this.store, `${cardsOf(id)}/${number}`),
        );
        const fields = readStoredJson(content.subarray(0, -THUMBNAIL_BYTES), FIELDS_SCHEMA);
        return { ...fields, thumbnail: content.subarray(-THUMBNAIL_BYTES) };
      } catch (error) {
        if (!isDamage(error)) throw error;
      }
    }
    return yield* makeCard(yield* this.load(id), '', 0);
  }

  /** Ignores any failure, since a file that stays only wastes space. */
  private *removeQuietly(paths: readonly string[]): Work<void> {
    yield* call<void>((reply) => this.store.remove(paths, () => reply(null)));
  }
}

function sealCard({ thumbnail, ...fields }: BlueprintCard): Work<Uint8Array> {
  return seal('blueprintCard', concatBytes([encodeJson(fields), thumbnail]));
}
