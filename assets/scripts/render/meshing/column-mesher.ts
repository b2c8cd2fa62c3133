import { IS_OPAQUE } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { CellSet } from '../../voxel/cell-set';
import type { Chunk } from '../../voxel/chunk';
import { MOST_SECTIONS } from '../../voxel/coordinates';
import { addCaps, isBuried, isSolidRock } from './buried';
import { CELL_MESHES, type CellMeshes } from './models/cell-mesh';
import { DetailMesher } from './detail-mesher';
import { LINK_COUNT, linkEverything, LinkFinder, linkNothing } from './links';
import { ModelMesher } from './models/model-mesher';
import { Neighbourhood } from './neighbourhood';
import { Relighter } from './relighter';
import { RowMasks } from './row-masks';
import { SimpleMesher } from './simple-mesher';
import { QuadList, REGION_SHIFT } from './vertex';

/** About a third of a millisecond without JIT. */
const MODELS_A_SLICE = 48;

export type MeshStyle = 'detailed' | 'simple';

/** A column's quads, section after section. */
export interface ColumnQuads {
  readonly words: Int32Array;
  readonly counts: Int32Array;
}

export interface ColumnMesh {
  readonly solid: ColumnQuads;
  readonly water: ColumnQuads;
  readonly links: Uint16Array;
  /** A bit for each section that no sky light reaches, and that is not plain rock. */
  readonly buried: number;
}

/** The meshers and their scratch memory. What it makes is good until its next use. */
export class ColumnMesher {
  readonly solid = new QuadList();
  readonly water = new QuadList();
  private readonly solidCounts = new Int32Array(MOST_SECTIONS);
  private readonly waterCounts = new Int32Array(MOST_SECTIONS);
  private readonly links = new Uint16Array(LINK_COUNT);
  private readonly neighbours = new Neighbourhood();
  private readonly masks = new RowMasks();
  private readonly models: ModelMesher;
  private readonly detailed: DetailMesher;
  private simpleMesher: SimpleMesher | null = null;
  private readonly relighter = new Relighter(this.neighbours);
  private readonly linkFinder = new LinkFinder();

  constructor(cellMeshes: CellMeshes = CELL_MESHES) {
    const { neighbours, masks, solid, water } = this;
    this.models = new ModelMesher(neighbours, cellMeshes, solid, water);
    this.detailed = new DetailMesher(neighbours, masks, solid, water, this.models);
  }

  /** Its tables are large, and a mesher that only patches never needs them. */
  private get simple(): SimpleMesher {
    return (this.simpleMesher ??= new SimpleMesher(
      this.neighbours,
      this.masks,
      this.solid,
      this.water,
      this.models,
    ));
  }

  /**
   * Meshes and links the middle one of 3×3 chunks, pausing after each section and among its models. Buried sections
   * below the level `floor` are only capped.
   */
  *meshColumn(area: readonly Chunk[], style: MeshStyle, floor = 0): Generator<void, ColumnMesh> {
    const { solid, water, links } = this;
    this.reset();
    this.solidCounts.fill(0);
    this.waterCounts.fill(0);
    links.fill(0);
    let buried = 0;
    for (let level = 0; level < area[4].low.count; level++) {
      const solidBefore = solid.quadCount;
      const waterBefore = water.quadCount;
      if (area[4].low.isUniform(level, AIR)) {
        linkEverything(links, level);
        continue;
      }
      if (isSolidRock(area, level)) continue;
      if (isBuried(area, level)) buried |= 1 << level;
      const isCapped = level < floor && buried >> level !== 0;
      if (isCapped) addCaps(area, level, style === 'simple' ? regionBitsOf(area[4]) : 0, solid);
      else yield* this.meshAndLink(area, level, style);
      this.solidCounts[level] = solid.quadCount - solidBefore;
      this.waterCounts[level] = water.quadCount - waterBefore;
      yield;
    }
    return {
      solid: { words: solid.words, counts: this.solidCounts },
      water: { words: water.words, counts: this.waterCounts },
      links,
      buried,
    };
  }

  /** Empties `solid` and `water`. */
  reset(): void {
    this.solid.end = this.water.end = 0;
  }

  /** Appends a section to `solid` and `water`. False if it is all air. */
  meshSection(area: readonly Chunk[], level: number, style: MeshStyle): boolean {
    if (!this.beginSection(area, level, style)) return false;
    this.models.mesh(Infinity);
    if (style === 'simple') this.simple.finish(regionBitsOf(area[4]));
    return true;
  }

  /** Replaces `solid` and `water` with the detailed quads of some cells. */
  meshCells(area: readonly Chunk[], level: number, cells: CellSet): void {
    this.reset();
    this.neighbours.bind(area, level);
    this.masks.build(this.neighbours, cells.firstY, cells.lastY, cells.firstZ, cells.lastZ);
    this.detailed.mesh(cells);
    this.models.mesh(Infinity);
  }

  /** For the quads of one section, where only light has changed. */
  relighterFor(area: readonly Chunk[], level: number): Relighter {
    this.neighbours.bind(area, level);
    return this.relighter;
  }

  /** Works out one section's bits of `links` again. */
  relink(area: readonly Chunk[], level: number, links: Uint16Array): void {
    const { low } = area[4];
    const first = low.bytes[level][0];
    if (IS_OPAQUE[first] && low.isUniform(level, first)) linkNothing(links, level);
    else if (this.bindWhole(area, level))
      this.linkFinder.find(this.masks.opaque, this.neighbours.lastY, links, level);
    else linkEverything(links, level);
  }

  private *meshAndLink(area: readonly Chunk[], level: number, style: MeshStyle): Generator<void, void> {
    if (!this.beginSection(area, level, style)) return linkEverything(this.links, level);
    while (this.models.hasWork) {
      yield;
      // An edit during the pause may have moved a section to other memory.
      this.neighbours.borrow(area, level);
      this.models.mesh(MODELS_A_SLICE);
    }
    if (style === 'simple') this.simple.finish(regionBitsOf(area[4]));
    this.linkFinder.find(this.masks.opaque, this.neighbours.lastY, this.links, level);
  }

  private beginSection(area: readonly Chunk[], level: number, style: MeshStyle): boolean {
    if (!this.bindWhole(area, level)) return false;
    if (style === 'detailed') this.detailed.mesh(null);
    else this.simple.begin(regionBitsOf(area[4]));
    return true;
  }

  private bindWhole(area: readonly Chunk[], level: number): boolean {
    if (area[4].low.isUniform(level, AIR)) return false;
    this.neighbours.bind(area, level);
    this.masks.build(this.neighbours, 0, this.neighbours.lastY, 0, 15);
    return true;
  }
}

function regionBitsOf({ cx, cz }: Chunk): number {
  return ((cx & 1) | ((cz & 1) << 1)) << REGION_SHIFT;
}
