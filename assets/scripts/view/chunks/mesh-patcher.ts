import { IS_OPAQUE } from '../../world/blocks';
import type { Chunk } from '../../world/chunk';
import { SECTION_CELLS, SECTION_COUNT } from '../../world/coordinates';
import type { World } from '../../world/world';
import { ColumnMesher } from '../meshing/column-mesher';
import { linkEverything } from '../meshing/links';
import type { ChunkMeshes } from './chunk-meshes';
import { SectionSets, type SectionCells } from './section-sets';

/** More edits than this in one frame are a bulk edit, which waits for its light and then shows. */
const MOST_INSTANT_EDITS = 32;

/** Frames that changed light may wait for the rest to settle before it is shown anyway. */
const LONGEST_LIGHT_WAIT = 5;

/**
 * Keeps meshes true to the world. A changed cell spoils the quads of the 27 cells around it. In a
 * detailed column just those are replaced, in place; a simple column is marked stale for the streamer.
 */
export class MeshPatcher {
  /** Set when a simple column turns stale; the streamer clears it. */
  foundStale = false;
  /** Changed cells, not yet widened to those they spoil. */
  private readonly edited = new SectionSets();
  private readonly relit = new SectionSets();
  /** Spoilt cells: those to patch in this frame, and those that wait for time. */
  private readonly urgent = new SectionSets();
  private readonly backlog = new SectionSets();
  /** Sections whose links are a safe guess. */
  private readonly unlinked = new SectionSets();
  private readonly mesher = new ColumnMesher();
  private readonly area: Chunk[] = [];
  private edits = 0;
  private lightWait = 0;
  private inBulkEdit = false;

  constructor(
    private readonly world: World,
    private readonly meshes: ChunkMeshes,
  ) {
    world.observe((chunk, index, previous) => this.blockChanged(chunk, index, previous));
  }

  /** Sections with work waiting. */
  get pending(): number {
    return (
      this.edited.list.length + this.relit.list.length + this.backlog.list.length + this.unlinked.list.length
    );
  }

  lightChanged(chunk: Chunk, index: number): void {
    this.relit.addCell(chunk.cx, chunk.cz, index);
  }

  /** Patches this frame's edits, however long that takes. */
  showEdits(): void {
    if (this.edits > MOST_INSTANT_EDITS) {
      this.inBulkEdit = true;
      this.moveAll(this.edited, this.relit);
    } else {
      this.widenAll(this.edited, this.urgent);
    }
    this.edits = 0;
    const { list } = this.urgent;
    for (let i = list.length - 1; i >= 0; i--) {
      if (!this.patch(list[i])) copyCells(list[i], this.backlog);
      this.urgent.removeAt(i);
    }
  }

  /** Call once a frame. Waiting for light to settle spares each section all patches but the last. */
  queueRelitCells(lightIsSettled: boolean): void {
    if (!lightIsSettled && (this.inBulkEdit || ++this.lightWait < LONGEST_LIGHT_WAIT)) return;
    this.lightWait = 0;
    this.inBulkEdit = false;
    this.widenAll(this.relit, this.backlog);
  }

  /** Patches one waiting section. False if none can be. */
  patchNext(): boolean {
    const { list } = this.backlog;
    for (let i = 0; i < list.length; i++) {
      if (!this.patch(list[i])) continue;
      this.backlog.removeAt(i);
      return true;
    }
    return false;
  }

  /** Tightens the links of one edited section. False if none needs it. */
  relinkNext(): boolean {
    const { list } = this.unlinked;
    for (let i = 0; i < list.length; i++) {
      const { cx, cz, level } = list[i];
      const column = this.meshes.columnAt(cx, cz);
      if (column?.awaited) continue;
      if (column && this.world.gatherArea(cx, cz, this.area))
        this.mesher.relink(this.area, level, column.links);
      this.unlinked.removeAt(i);
      return true;
    }
    return false;
  }

  private blockChanged(chunk: Chunk, index: number, previous: number): void {
    this.edits++;
    this.edited.addCell(chunk.cx, chunk.cz, index);
    const column = this.meshes.columnAt(chunk.cx, chunk.cz);
    const opaque = IS_OPAQUE[chunk.blocks.get(index)];
    if (column === null || opaque === IS_OPAQUE[previous]) return;
    if (!opaque) linkEverything(column.links, index >> 12);
    this.unlinked.of(chunk.cx, chunk.cz, index >> 12);
  }

  /** False if the column's detailed mesh is still being made, from cells that may predate the change. */
  private patch(cells: SectionCells): boolean {
    const { mesher, area } = this;
    const column = this.meshes.columnAt(cells.cx, cells.cz);
    if (column?.awaited === 'detailed') return false;
    if (column?.style !== 'detailed' || !this.world.gatherArea(cells.cx, cells.cz, area)) return true;
    mesher.meshCells(area, cells.level, cells);
    column.solid.patch(cells.level, cells, mesher.solid.words, mesher.solid.quadCount);
    column.water.patch(cells.level, cells, mesher.water.words, mesher.water.quadCount);
    this.meshes.bytesInstalled += column.solid.bytes;
    const isLarge = cells.lastY - cells.firstY >= 8 && cells.lastZ - cells.firstZ >= 8;
    if (isLarge && cells.count() > SECTION_CELLS / 2) this.meshes.sectionsMeshed++;
    return true;
  }

  private moveAll(from: SectionSets, to: SectionSets): void {
    for (let i = from.list.length - 1; i >= 0; i--) {
      copyCells(from.list[i], to);
      from.removeAt(i);
    }
  }

  private widenAll(changed: SectionSets, spoilt: SectionSets): void {
    for (let i = changed.list.length - 1; i >= 0; i--) {
      const cells = changed.list[i];
      for (let dz = cells.firstZ === 0 ? -1 : 0; dz <= (cells.lastZ === 15 ? 1 : 0); dz++) {
        for (let dx = -1; dx <= 1; dx++) this.widenInto(cells, dx, dz, spoilt);
      }
      changed.removeAt(i);
    }
  }

  /** Spoils the cells of one nearby column that touch any of `cells`. */
  private widenInto(cells: SectionCells, dx: number, dz: number, spoilt: SectionSets): void {
    const column = this.meshes.columnAt(cells.cx + dx, cells.cz + dz);
    if (column === null) return;
    const isDetailed = column.style === 'detailed' || column.awaited === 'detailed';
    const firstZ = dz > 0 ? 15 : cells.firstZ;
    const lastZ = dz < 0 ? 0 : cells.lastZ;
    for (let y = cells.firstY; y <= cells.lastY; y++) {
      for (let z = firstZ; z <= lastZ; z++) {
        const row = cells.rows[(y << 4) | z];
        if (row === 0) continue;
        const mask =
          dx === 0 ? (row | (row << 1) | (row >> 1)) & 65535 : dx < 0 ? (row & 1) << 15 : row >> 15;
        if (mask === 0) continue;
        column.stale = true;
        if (column.style !== 'detailed' || column.awaited !== null) this.foundStale = true;
        if (!isDetailed) return;
        const worldY = (cells.level << 4) | y;
        for (let nearY = worldY - 1; nearY <= worldY + 1; nearY++) {
          if (nearY < 0 || nearY >> 4 >= SECTION_COUNT) continue;
          const target = spoilt.of(column.cx, column.cz, nearY >> 4);
          for (let nearZ = z - 1; nearZ <= z + 1; nearZ++) {
            if (nearZ >> 4 === dz) target.addRow(nearY & 15, nearZ & 15, mask);
          }
        }
      }
    }
  }
}

function copyCells(cells: SectionCells, to: SectionSets): void {
  const target = to.of(cells.cx, cells.cz, cells.level);
  for (let y = cells.firstY; y <= cells.lastY; y++) {
    for (let z = cells.firstZ; z <= cells.lastZ; z++) {
      if (cells.rows[(y << 4) | z] !== 0) target.addRow(y, z, cells.rows[(y << 4) | z]);
    }
  }
}
