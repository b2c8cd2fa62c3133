import { GRID_SLOTS, gridSlot, MOST_SECTIONS } from '../../voxel/coordinates';
import { DrawLayer } from '../layer';
import type { ColumnMesh, ColumnQuads, MeshStyle } from '../meshing/column-mesher';
import { LINK_COUNT } from '../meshing/links';
import { ANY_MODEL } from '../meshing/models/model-vertex';
import { WORDS_PER_QUAD } from '../meshing/vertex';
import { CHUNK_MATERIAL, WATER_MATERIAL } from '../shaders/blocks';
import { BlendedMesh } from './blended-mesh';
import { SegmentedMesh } from './segmented-mesh';

/** Spare quads in each section, so that a few edits fit before the column has to move to another buffer. */
const SPARE_QUADS = 24;

/** Most of the memory that a row of columns frees as it leaves the view. */
const SPARE_BYTES = 512 * 1024;

/** One quad in this many is looked at, to tell a house from land. */
const SAMPLING_STEP = 23;

const NO_QUADS = new Int32Array(0);

interface MeshPair {
  readonly solid: SegmentedMesh;
  /** With the coloured glass. */
  readonly water: BlendedMesh;
}

/** The simple meshes of 2×2 columns, merged to save draw calls. Each column is one segment. */
export interface Region extends MeshPair {
  /** Used by `ChunkView` while it draws: a bit for each of the four columns that is in view. */
  visible: number;
}

/** What is drawn for one chunk: its own detailed meshes, or a segment of its region, but never both. */
export interface Column extends MeshPair {
  cx: number;
  cz: number;
  /** Null until its first mesh arrives. */
  style: MeshStyle | null;
  /** Whether it is drawn. Until then the horizon stands in for it. */
  isShown: boolean;
  /** The style that a job is making for it. */
  awaited: MeshStyle | null;
  /** Its cells have changed since its simple mesh was begun. */
  stale: boolean;
  /** A stale column is not meshed again before this frame of the streamer, which limits the cost of a distant flood. */
  restsUntil: number;
  /** Counts the meshes that have arrived. */
  installs: number;
  /** A bit for each section with anything in the simple mesh. */
  simpleSections: number;
  /** As its mesh reported. Those below the level `floor` are only capped. */
  buried: number;
  floor: number;
  /** A capped section has changed, so it must be meshed in full. */
  needsCaves: boolean;
  readonly links: Uint16Array;
  region: Region;
}

export function segmentInRegion(cx: number, cz: number): number {
  return (cx & 1) | ((cz & 1) << 1);
}

/** A bit for each section of a column that is only capped, if its mesh has this floor. */
export function cappedSections({ buried }: Column, floor: number): number {
  return buried & ((1 << floor) - 1);
}

/** Holds the meshes of the columns in view. A new mesh replaces the old in one step, so none flickers. */
export class ChunkMeshes {
  readonly solidLayer = new DrawLayer('chunks', CHUNK_MATERIAL, SPARE_BYTES);
  readonly waterLayer = new DrawLayer('water', WATER_MATERIAL);
  readonly columns: Column[] = [];
  /** Counts every section that has been meshed whole. */
  sectionsMeshed = 0;
  /** Counts the bytes that new and patched meshes have given hosts to upload. */
  bytesInstalled = 0;
  /** Changes whenever the answers of `shownAt` may have. */
  coverVersion = 0;
  /** Whoever changes a column's `links` must raise this. */
  linkVersion = 0;
  private readonly cover = { cx: 0, cz: 0, reachSquared: 0 };
  private readonly grid = new Array<Column | null>(GRID_SLOTS).fill(null);
  /** By `cz & 31`: a bit for each `cx & 31` that is shown. */
  private readonly shownRows = new Int32Array(32);
  private readonly freeColumns: Column[] = [];
  /** A region is made once for its grid slot, and serves whichever chunks come to it. */
  private readonly regionPool = new Array<Region | null>(GRID_SLOTS).fill(null);

  columnAt(cx: number, cz: number): Column | null {
    const column = this.grid[((cz & 31) << 5) | (cx & 31)];
    return column !== null && column.cx === cx && column.cz === cz ? column : null;
  }

  /** Sets the circle of columns that are drawn as blocks. It takes whole regions, and no column past `radius` + ½. */
  setCover(cx: number, cz: number, radius: number): void {
    Object.assign(this.cover, { cx, cz, reachSquared: Math.floor((2 * (radius - 0.21)) ** 2) });
    for (let i = 0; i < this.columns.length; i++) this.updateShown(this.columns[i]);
  }

  /** Whether a column is in that circle. */
  covers(cx: number, cz: number): boolean {
    const { cover } = this;
    // In half columns, to the middle of its region.
    const dx = 2 * ((cx & ~1) - cover.cx) + 1;
    const dz = 2 * ((cz & ~1) - cover.cz) + 1;
    return dx * dx + dz * dz <= cover.reachSquared;
  }

  /** The column, if it is drawn as blocks. The horizon draws all the others. */
  shownAt(cx: number, cz: number): Column | null {
    const column = this.grid[((cz & 31) << 5) | (cx & 31)];
    return column !== null && column.isShown && column.cx === cx && column.cz === cz ? column : null;
  }

  /** A bit for each of a few columns that is drawn as blocks, eastwards from one. Ask `mayCover` first. */
  shownInRow(cx: number, cz: number, count: number): number {
    const row = this.shownRows[cz & 31];
    return ((row >>> (cx & 31)) | (row << (-cx & 31))) & ((1 << count) - 1);
  }

  /** False if no column in or beside a square of them can be drawn as blocks. */
  mayCover(cx: number, cz: number, side: number): boolean {
    const { cover } = this;
    const dx = 2 * Math.max(0, cx - 2 - cover.cx, cover.cx - cx - side - 1);
    const dz = 2 * Math.max(0, cz - 2 - cover.cz, cover.cz - cz - side - 1);
    return dx * dx + dz * dz <= cover.reachSquared;
  }

  /** Starts a column with no mesh. Its grid slot must be free. */
  open(cx: number, cz: number): Column {
    const slot = gridSlot(cx, cz);
    const region = (this.regionPool[gridSlot(cx & ~1, cz & ~1)] ??= this.createRegion());
    const column = this.freeColumns.pop() ?? this.createColumn(region);
    column.region = region;
    column.cx = cx;
    column.cz = cz;
    column.awaited = null;
    column.stale = column.needsCaves = false;
    column.restsUntil = 0;
    column.links.fill(0xffff);
    this.grid[slot] = column;
    this.columns.push(column);
    return column;
  }

  install(column: Column, style: MeshStyle, mesh: ColumnMesh, floor = 0): void {
    if (style !== column.style) this.release(column);
    column.style = style;
    column.buried = mesh.buried;
    column.floor = floor;
    column.installs++;
    for (let i = 0; i < 4; i++) {
      const each = this.columnAt(column.cx ^ (i & 1), column.cz ^ (i >> 1));
      if (each !== null) this.updateShown(each);
    }
    column.links.set(mesh.links);
    if (column.isShown) this.linkVersion++;
    let sections = 0;
    for (let level = 0; level < MOST_SECTIONS; level++) {
      if (mesh.solid.counts[level] + mesh.water.counts[level] === 0) continue;
      sections |= 1 << level;
      this.sectionsMeshed++;
    }
    if (style === 'detailed') {
      column.solid.assign(mesh.solid.words, mesh.solid.counts);
      column.water.assign(mesh.water.words, mesh.water.counts);
      this.bytesInstalled += column.solid.bytes + column.water.bytes;
    } else {
      const segment = segmentInRegion(column.cx, column.cz);
      column.simpleSections = sections;
      column.region.solid.replace(segment, mesh.solid.words, totalQuads(mesh.solid));
      column.region.water.replace(segment, mesh.water.words, totalQuads(mesh.water));
      this.bytesInstalled += column.region.solid.bytes + column.region.water.bytes;
    }
  }

  /** The last of `columns` moves into the gap, so a loop that closes columns must walk that list backwards. */
  close(column: Column): void {
    this.release(column);
    this.updateShown(column);
    this.grid[gridSlot(column.cx, column.cz)] = null;
    this.columns[this.columns.indexOf(column)] = this.columns[this.columns.length - 1];
    this.columns.pop();
    this.freeColumns.push(column);
  }

  /** A simple column waits for the rest of its region, since each change of the cover has the horizon copied again. */
  private updateShown(column: Column): void {
    const { cx, cz, style } = column;
    const isShown =
      style !== null &&
      this.covers(cx, cz) &&
      (column.isShown || style === 'detailed' || this.isRegionMeshed(cx, cz));
    if (isShown === column.isShown) return;
    column.isShown = isShown;
    this.shownRows[cz & 31] ^= 1 << (cx & 31);
    this.coverVersion++;
  }

  private isRegionMeshed(cx: number, cz: number): boolean {
    for (let i = 0; i < 4; i++) if (!this.columnAt(cx ^ (i & 1), cz ^ (i >> 1))?.style) return false;
    return true;
  }

  private release(column: Column): void {
    if (column.style === 'simple') {
      const segment = segmentInRegion(column.cx, column.cz);
      column.region.solid.replace(segment, NO_QUADS, 0);
      column.region.water.replace(segment, NO_QUADS, 0);
    }
    column.solid.clear();
    column.water.clear();
    column.style = null;
  }

  private createRegion(): Region {
    return {
      solid: new SegmentedMesh(this.solidLayer, 4, 0),
      water: new BlendedMesh(this.waterLayer, 4, 0, 32),
      visible: 0,
    };
  }

  private createColumn(region: Region): Column {
    return {
      cx: 0,
      cz: 0,
      style: null,
      isShown: false,
      awaited: null,
      stale: false,
      restsUntil: 0,
      installs: 0,
      simpleSections: 0,
      buried: 0,
      floor: 0,
      needsCaves: false,
      links: new Uint16Array(LINK_COUNT),
      solid: new SegmentedMesh(this.solidLayer, MOST_SECTIONS, SPARE_QUADS),
      water: new BlendedMesh(this.waterLayer, MOST_SECTIONS, SPARE_QUADS, 16),
      region,
    };
  }
}

export function totalQuads({ counts }: ColumnQuads): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** A column's quads if an eighth or more of them are those of models, as in a house, and otherwise 0. */
export function builtQuads({ solid, water }: ColumnMesh): number {
  const quads = totalQuads(solid);
  let models = 0;
  for (let quad = 0; quad < quads; quad += SAMPLING_STEP)
    if ((solid.words[quad * WORDS_PER_QUAD] & ANY_MODEL) !== 0) models += SAMPLING_STEP;
  return models * 8 >= quads && models > SAMPLING_STEP ? quads + totalQuads(water) : 0;
}
