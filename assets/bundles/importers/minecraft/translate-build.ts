/**
 * Turns a build in Minecraft's blocks into a blueprint, and reports what changed.
 *
 * A file of our own also carries its exact blueprint. Another tool may have edited the blocks and kept that, so each
 * cell and chest of it is used only where it would be written as the file has it.
 */
import {
  inSlices,
  type OnProgress,
  progressStage,
  SLICE_CELLS,
  UNWATCHED,
} from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import type { DraftBlueprint } from '../../../scripts/protocol/blueprint';
import { BLOCKS } from '../../../scripts/registry/blocks/block-table';
import { AIR } from '../../../scripts/registry/blocks/standard-blocks';
import { decodeBlueprint } from '../../../scripts/storage/blueprints/blueprint-codec';
import { endOfRun } from '../../../scripts/storage/blueprints/cell-counts';
import { buildFaultOf } from '../../../scripts/storage/exchange/build-faults';
import { type ImportedBuild, LEFT_OUT, type Likeness } from '../../../scripts/storage/exchange/imported';
import { fillContents, gatherPottedPlants, reportLostData } from './block-contents';
import { ChangeReport } from './change-report';
import { prepareCandidates } from './mapping/candidates';
import { isWrittenAs } from './mapping/minecraft-states';
import { isWired, translate, type Translation } from './mapping/translation';
import type { MinecraftBuild } from './minecraft-build';
import { turnCabinets } from './turn-cabinets';

/** Uses the build up: its cells become the blueprint's. `entities` are counted by name, and all left out. */
export function* translateBuild(
  build: MinecraftBuild,
  entities: ReadonlyMap<string, number>,
  onProgress: OnProgress,
): Work<ImportedBuild> {
  const { format, width, height, depth, palette, cells } = build;
  const translations: Translation[] = [];
  const hasCircuits = isWired(palette);
  yield* prepareCandidates();
  yield* inSlices(palette.length, 1, progressStage(onProgress, 0, 0.2), (place) => {
    translations.push(translate(palette[place], hasCircuits));
  });
  const own = yield* readOwnBlueprint(build);
  const report = new ChangeReport();
  yield* reportLostData(build, translations, report);
  yield* gatherPottedPlants(build);

  const filler = new CellFiller(build, translations, own?.cells ?? null);
  yield* inSlices(cells.length, SLICE_CELLS / 2, progressStage(onProgress, 0.2, 0.98), (start, end) =>
    filler.fill(start, end),
  );
  const unturned = translations.filter(({ lacksFacing }) => lacksFacing).map(({ cell }) => cell);
  yield* turnCabinets(build, unturned, own?.cells ?? null);
  const likeness = yield* reportBlocks(build, translations, filler, report);
  const blueprint: DraftBlueprint = {
    width,
    height,
    depth,
    cells,
    contents: new Map(),
    memories: new Map(),
    texts: new Map(),
  };
  own?.memories.forEach(
    (memory, index) => cells[index] === own.cells[index] && blueprint.memories.set(index, memory),
  );
  yield* fillContents(build, blueprint, own, report);
  entities.forEach((count, name) => report.add('detail', name, count, LEFT_OUT));
  return { blueprint, format, blocks: filler.blocks, standIns: report.list(), likeness };
}

function* readOwnBlueprint({ ownBytes, width, height, depth }: MinecraftBuild): Work<DraftBlueprint | null> {
  try {
    const own = ownBytes && (yield* decodeBlueprint(ownBytes));
    return own?.width === width && own.height === height && own.depth === depth ? own : null;
  } catch (error) {
    // One from a newer version still opens, by Minecraft's names.
    if (buildFaultOf(error)) return null;
    throw error;
  }
}

/** Replaces each place in the palette with our cell. */
class CellFiller {
  /** The cells that are not air, and those of them that came from our own blueprint. */
  blocks = 0;
  exact = 0;
  /** By place in the palette, the cells that took its translation. */
  readonly counts: Uint32Array;
  /** By our cell times 65,536 plus a place in the palette: whether the one is written as the other. */
  private readonly agreements = new Map<number, boolean>();

  constructor(
    private readonly build: MinecraftBuild,
    private readonly translations: readonly Translation[],
    private readonly ownCells: Uint16Array | null,
  ) {
    this.counts = new Uint32Array(translations.length);
  }

  /** Works on runs of like cells, since looking one up costs far more than comparing it. */
  fill(start: number, end: number): void {
    const { ownCells } = this;
    const { cells } = this.build;
    while (start < end) {
      const place = cells[start];
      const runEnd = endOfRun(cells, start, end);
      for (let next; start < runEnd; start = next) {
        next = ownCells ? endOfRun(ownCells, start, runEnd) : runEnd;
        const isExact = ownCells !== null && this.agrees(ownCells[start], place);
        const cell = isExact ? ownCells[start] : this.translations[place].cell;
        if (cell !== place) cells.fill(cell, start, next);
        if (cell !== AIR) this.blocks += next - start;
        if (!isExact) this.counts[place] += next - start;
        else if (cell !== AIR) this.exact += next - start;
      }
    }
  }

  private agrees(cell: number, place: number): boolean {
    const key = cell * 0x10000 + place;
    const { palette, ownNames } = this.build;
    const agrees =
      this.agreements.get(key) ?? isWrittenAs(cell, palette[place], ownNames.get(BLOCKS[cell].name));
    this.agreements.set(key, agrees);
    return agrees;
  }
}

function* reportBlocks(
  { palette }: MinecraftBuild,
  translations: readonly Translation[],
  { counts, exact }: CellFiller,
  report: ChangeReport,
): Work<Likeness> {
  const likeness = { blocks: exact, form: exact, color: exact, both: exact };
  yield* inSlices(palette.length, 64, UNWATCHED, (start, end) => {
    for (let place = start; place < end; place++) {
      const { cell, isAir, isStandIn, lost, keepsForm, keepsColor } = translations[place];
      const count = counts[place];
      if (isAir || count === 0) continue;
      if (isStandIn || lost.length > 0)
        report.add('block', palette[place].name, count, BLOCKS[cell].name, lost);
      likeness.blocks += count;
      if (keepsForm) likeness.form += count;
      if (keepsColor) likeness.color += count;
      if (keepsForm && keepsColor) likeness.both += count;
    }
  });
  return likeness;
}
