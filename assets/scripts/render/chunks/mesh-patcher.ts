import { BLOCK_OF } from '../../registry/blocks/block-table';
import { IS_OPAQUE, terminalsOf } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { CellSet } from '../../voxel/cell-set';
import type { Chunk } from '../../voxel/chunk';
import type { ChunkGrid } from '../../voxel/chunk-grid';
import { SECTION_CELLS } from '../../voxel/coordinates';
import type { LightListener, LightProgress } from '../../voxel/light/light-engine';
import type { World } from '../../voxel/world';
import type { CellChange } from '../../voxel/world-change';
import { isBuried } from '../meshing/buried';
import { ColumnMesher } from '../meshing/column-mesher';
import { linkEverything } from '../meshing/links';
import { cappedSections, type ChunkMeshes, type Column } from './chunk-meshes';
import { MeshInvalidator } from './mesh-invalidator';
import { type SectionCells, SectionSets } from './section-sets';

/** More edits than this in one frame are a bulk edit, which is not drawn until its light is ready. */
const MOST_INSTANT_EDITS = 32;
/**
 * The sections of switched blocks, such as lamps, that are patched in the same frame. The rest follow as time allows.
 */
const MOST_INSTANT_SWITCHED = 8;

/** The most frames that a change of light waits for other light to settle, before it is drawn anyway. */
const LONGEST_LIGHT_WAIT = 5;
/** The same for a bulk edit. The long wait means that each of its sections is patched only once. */
const LONGEST_BULK_WAIT = 90;

/**
 * Keeps meshes up to date as blocks and light change. A changed cell invalidates the quads of the 27 cells around it.
 * In a detailed column just those quads are replaced, in place, and for a few edits in the same frame. Where only light
 * has changed, the quads stay and their light is rewritten. A simple column is only marked stale, for the streamer to
 * mesh again.
 */
export class MeshPatcher implements LightListener {
  /** Changed cells, before their neighbours are added: this frame's edits, and the changes that can wait. */
  private readonly edited = new SectionSets();
  private readonly waiting = new SectionSets();
  /** Opaque cubes that have changed only their state, as a lamp does. They do not affect the quads of other cells. */
  private readonly switched = new SectionSets();
  /** Cells whose quads are out of date: those to patch in this frame, and those to patch as time allows. */
  private readonly urgent = new SectionSets();
  private readonly backlog = new SectionSets();
  /** Edited sections whose links (see links.ts) may let too much be drawn until they are worked out again. */
  private readonly unlinked = new SectionSets();
  private readonly invalidator: MeshInvalidator;
  private readonly mesher = new ColumnMesher();
  private readonly area: Chunk[] = [];
  /** The columns patched in this frame. A host uploads each once. */
  private readonly patched: Column[] = [];
  private edits = 0;
  private newBlocks = 0;
  private inBulkEdit = false;
  private boxesSeen = 0;

  /** `lit` is the chunks that may have meshes. */
  constructor(
    world: World,
    private readonly meshes: ChunkMeshes,
    private readonly lit: ChunkGrid = world,
  ) {
    this.invalidator = new MeshInvalidator(lit, meshes);
    world.listen((change) => {
      const { chunk } = change;
      if (lit.chunkAt(chunk.cx, chunk.cz) === null) return;
      if (change.kind === 'cell') this.cellChanged(change);
      else this.sectionChanged(chunk, change.level, change.cells);
    });
  }

  /** Sections with work waiting. */
  get pending(): number {
    const changed = this.edited.list.length + this.switched.list.length + this.waiting.list.length;
    return changed + this.backlog.list.length + this.unlinked.list.length;
  }

  /** Whether `patchNext` has anything to do. */
  get hasWorkDue(): boolean {
    return this.backlog.list.length > 0 || this.findDue() >= 0;
  }

  /** Whether a simple column has turned stale since this last said so. */
  takeStaleNews(): boolean {
    // Waiting changes may be about to invalidate more of the same column, so it is not reported yet.
    if (!this.invalidator.foundStale || this.findDue() >= 0) return false;
    this.invalidator.foundStale = false;
    return true;
  }

  cellRelit(chunk: Chunk, index: number): void {
    this.waiting.addCell(chunk.cx, chunk.cz, index);
  }

  cellsRelit(chunk: Chunk, level: number, cells: CellSet): void {
    this.waiting.of(chunk.cx, chunk.cz, level).addAll(cells);
  }

  /** Call once a frame. Patches this frame's edits, however long that takes. */
  showEdits(): void {
    const { edited, switched, waiting, urgent, invalidator } = this;
    const isBulk = this.edits > MOST_INSTANT_EDITS;
    // Only new blocks make a bulk edit. Many changes of state are a machine at work, whose light may never settle.
    if (this.newBlocks > MOST_INSTANT_EDITS) this.inBulkEdit = true;
    this.edits = this.newBlocks = this.patched.length = 0;
    for (let i = waiting.list.length - 1; i >= 0; i--) waiting.list[i].waited++;
    for (let i = edited.list.length - 1; i >= 0; i--) {
      if (isBulk) waiting.merge(edited.list[i]);
      else invalidator.invalidateAround(edited.list[i], urgent);
      edited.removeAt(i);
    }
    for (let i = switched.list.length - 1; i >= 0; i--) {
      invalidator.invalidateOnly(switched.list[i], i < MOST_INSTANT_SWITCHED ? urgent : this.backlog);
      switched.removeAt(i);
    }
    for (let i = urgent.list.length - 1; i >= 0; i--) {
      if (!this.patch(urgent.list[i])) this.backlog.merge(urgent.list[i]);
      urgent.removeAt(i);
    }
  }

  /**
   * Marks the waiting sections that are now due. Waiting for light to settle saves patching a section again and again.
   */
  queueRelitCells(light: LightProgress): void {
    const { list } = this.waiting;
    const isSettled = light.pending === 0;
    const patience = isSettled || light.boxesLit !== this.boxesSeen ? 0 : LONGEST_LIGHT_WAIT;
    this.boxesSeen = light.boxesLit;
    if (isSettled) this.inBulkEdit = false;
    for (let i = 0; i < list.length; i++) {
      const cells = list[i];
      if (cells.isDue || cells.waited < patience) continue;
      cells.isDue =
        cells.waited >= LONGEST_BULK_WAIT ||
        !(this.inBulkEdit || light.awaitsLargeChange(cells.cx, cells.cz));
    }
  }

  /** Adds the neighbours of one due section's cells to what must be patched. False if none is due. */
  invalidateNext(): boolean {
    const due = this.findDue();
    if (due < 0) return false;
    this.invalidator.invalidateAround(this.waiting.list[due], this.backlog);
    this.waiting.removeAt(due);
    return true;
  }

  /** Does a slice of work: `invalidateNext`, or else patches one section. False if there is none. */
  patchNext(): boolean {
    if (this.invalidateNext()) return true;
    const { list } = this.backlog;
    for (let i = 0; i < list.length; i++) {
      if (!this.patch(list[i])) continue;
      this.backlog.removeAt(i);
      return true;
    }
    return false;
  }

  /** Works out the links of one edited section again. False if none needs it. */
  relinkNext(): boolean {
    const { list } = this.unlinked;
    for (let i = 0; i < list.length; i++) {
      const { cx, cz, level } = list[i];
      const column = this.meshes.columnAt(cx, cz);
      if (column?.awaited) continue;
      if (column && this.lit.gatherArea(cx, cz, this.area))
        this.mesher.relink(this.area, level, column.links);
      this.meshes.linkVersion++;
      this.unlinked.removeAt(i);
      return true;
    }
    return false;
  }

  private findDue(): number {
    const { list } = this.waiting;
    for (let i = 0; i < list.length; i++) if (list[i].isDue) return i;
    return -1;
  }

  private sectionChanged({ cx, cz }: Chunk, level: number, changed: CellSet): void {
    const count = changed.count();
    const isInstant = this.edits + count <= MOST_INSTANT_EDITS;
    const cells = (isInstant ? this.edited : this.waiting).of(cx, cz, level);
    cells.addAll(changed);
    cells.hasEdits = true;
    // Its wait counts as over, so that a brush shows as it moves. A large change is still held by `queueRelitCells`.
    cells.waited = Math.max(cells.waited, LONGEST_LIGHT_WAIT);
    if (isInstant) this.edits += count;
    const column = this.meshes.columnAt(cx, cz);
    if (column === null) return;
    this.openLinks(column, level);
    this.unlinked.of(cx, cz, level);
  }

  private cellChanged({ chunk, index, cell, previous }: CellChange): void {
    const isSameBlock = BLOCK_OF[cell] === BLOCK_OF[previous];
    // Wire bends towards the terminals beside it, so a part that turns does affect its neighbours' quads.
    const isSwitched = isSameBlock && IS_OPAQUE[cell] !== 0 && terminalsOf(previous) === terminalsOf(cell);
    (isSwitched ? this.switched : this.edited).addCell(chunk.cx, chunk.cz, index).hasEdits = true;
    if (isSwitched) return;
    this.edits++;
    if (!isSameBlock) this.newBlocks++;
    const column = this.meshes.columnAt(chunk.cx, chunk.cz);
    const opaque = IS_OPAQUE[cell];
    if (column === null || opaque === IS_OPAQUE[previous]) return;
    if (!opaque) this.openLinks(column, index >> 12);
    this.unlinked.of(chunk.cx, chunk.cz, index >> 12);
  }

  /** Lets sight cross a section every way, until its links are worked out again. */
  private openLinks(column: Column, level: number): void {
    linkEverything(column.links, level);
    this.meshes.linkVersion++;
  }

  /** False if the column's detailed mesh is still being made, from cells that may predate the change. */
  private patch(cells: SectionCells): boolean {
    const column = this.meshes.columnAt(cells.cx, cells.cz);
    if (column?.awaited === 'detailed') return false;
    if (column?.style !== 'detailed' || !this.lit.gatherArea(cells.cx, cells.cz, this.area)) return true;
    if ((cappedSections(column, column.floor) >> cells.level) & 1) {
      // Lava's light may cross a border before or after the mesh is made, and changes nothing in a cap.
      if (cells.hasEdits || !isBuried(this.area, cells.level))
        column.needsCaves = this.invalidator.foundStale = true;
      return true;
    }
    if (cells.hasEdits) this.remesh(column, cells);
    else if (column.solid.hasQuads(cells.level) || column.water.hasQuads(cells.level))
      this.relight(column, cells);
    else return true;
    if (this.patched.indexOf(column) < 0) {
      this.patched.push(column);
      this.meshes.bytesInstalled += column.solid.bytes;
    }
    return true;
  }

  private remesh({ solid, water }: Column, cells: SectionCells): void {
    const { mesher, area } = this;
    if (area[4].low.isUniform(cells.level, AIR)) mesher.reset();
    else mesher.meshCells(area, cells.level, cells);
    solid.patch(cells.level, cells, mesher.solid.words, mesher.solid.quadCount);
    water.patch(cells.level, cells, mesher.water.words, mesher.water.quadCount);
    const isLarge = cells.lastY - cells.firstY >= 8 && cells.lastZ - cells.firstZ >= 8;
    if (isLarge && cells.count() > SECTION_CELLS / 2) this.meshes.sectionsMeshed++;
  }

  private relight({ solid, water }: Column, cells: SectionCells): void {
    const relighter = this.mesher.relighterFor(this.area, cells.level);
    solid.relight(cells.level, cells, relighter);
    water.relight(cells.level, cells, relighter);
  }
}
