import type { OnProgress } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import type { FileStore } from '../../../scripts/ports/files';
import type { Platform } from '../../../scripts/ports/platform';
import type { Blueprint } from '../../../scripts/protocol/blueprint';
import type { GameView } from '../../../scripts/protocol/views';
import type { BlueprintDefinition } from '../../../scripts/registry/definitions/pack';
import { sketchBlueprint } from './sketch';
import { BlueprintLibrary, makeCard } from './blueprint-library';
import { buildFaultOf } from '../../../scripts/storage/exchange/build-faults';
import { fault, faultOf } from '../../../scripts/storage/faults';
import type { BlueprintEntry, CatalogEntry } from '../../../scripts/ui/screens/sharing-context';

/** The ids of the player's own blueprints have no dot, so these cannot clash with them. */
const starterId = (id: string): string => `starter.${id}`;

/** In survival mode, a pack may keep a blueprint from a player until they have earned it. */
export function isLocked({ mode, player }: GameView, { lockedBy }: CatalogEntry): boolean {
  return mode === 'survival' && lockedBy !== undefined && player.memory.recall(lockedBy) === undefined;
}

/** The player's blueprints, newest first, and then the starters. */
export class BlueprintCatalog {
  private own: readonly BlueprintEntry[] = [];
  private readonly starters: CatalogEntry[] = [];
  private readonly library: BlueprintLibrary;

  constructor(
    private readonly platform: Platform,
    private readonly definitions: readonly BlueprintDefinition[],
    files: FileStore,
  ) {
    this.library = new BlueprintLibrary(files);
  }

  get list(): readonly CatalogEntry[] {
    return this.own.concat(this.starters);
  }

  find(id: string): CatalogEntry | null {
    return this.list.find((entry) => entry.id === id) ?? null;
  }

  *refresh(): Work<void> {
    for (const starter of this.definitions.slice(this.starters.length)) {
      const card = yield* makeCard(sketchBlueprint(starter), '', 0);
      const { id, label, lockedBy } = starter;
      this.starters.push({ id: starterId(id), card, problem: null, label, lockedBy });
    }
    this.own = yield* this.library.list();
  }

  *load(id: string, onProgress: OnProgress): Work<Blueprint> {
    const starter = this.definitions.find((each) => starterId(each.id) === id);
    try {
      return starter ? sketchBlueprint(starter) : yield* this.library.load(id, onProgress);
    } catch (error) {
      // A message about a damaged file would puzzle a player who opened no file.
      throw buildFaultOf(error) ? fault(faultOf(error) === 'newer' ? 'newer' : 'damaged') : error;
    }
  }

  /** Null if it has been deleted, or is of a pack that this game lacks. */
  *loadIfThere(id: string, onProgress: OnProgress): Work<Blueprint | null> {
    const isStarter = this.definitions.some((each) => starterId(each.id) === id);
    try {
      return isStarter || (yield* this.library.has(id)) ? yield* this.load(id, onProgress) : null;
    } catch (error) {
      if (faultOf(error) !== 'deleted') throw error;
      return null;
    }
  }

  /** If `name` is empty, it is named "`stem` 1", or with the next number that is free. */
  *add(blueprint: Blueprint, name: string, stem: string, onProgress: OnProgress): Work<CatalogEntry> {
    if (name === '') this.own = yield* this.library.list();
    const taken = this.own.map(({ card }) => card?.name);
    for (let count = 1; name === ''; count++)
      if (!taken.includes(`${stem} ${count}`)) name = `${stem} ${count}`;
    const entry = yield* this.library.save(blueprint, name, this.platform.date(), onProgress);
    this.own = [entry].concat(this.own);
    return entry;
  }

  *rename(id: string, name: string): Work<void> {
    yield* this.library.rename(id, name);
    yield* this.refresh();
  }

  *remove(id: string): Work<void> {
    yield* this.library.remove(id);
    this.own = this.own.filter((entry) => entry.id !== id);
  }
}
