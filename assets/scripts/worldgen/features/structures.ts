import { IS_OPAQUE } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import { STRUCTURE_APRON, type StructureTable, volumeOf } from '../../registry/land/land-tables';
import { sketchIndex } from '../../registry/land/symmetric-sketch';
import type { Chunk } from '../../voxel/chunk';
import { columnTop } from '../../voxel/column-top';
import { cellIndex } from '../../voxel/coordinates';
import { type LandCells, landCell } from './land-cells';
import { type Site, turn } from './site-plan';

/** A structure, ready to be copied. */
interface Model {
  /** By `sketchIndex`: the entry of the palette, from 1, or 0 where nothing was drawn. */
  readonly entries: Uint8Array;
  /** By quarter turns, then by entry. */
  readonly cells: readonly (readonly number[])[];
}

/** Builds the part of each structure that lies in a chunk. A column needs nothing but its own ground. */
export class StructureBuilder {
  private readonly models = new Map<StructureTable, Model>();

  constructor(private readonly landCells: LandCells) {}

  /** It pauses after each row. The caller builds the octree afterwards. */
  *build(chunk: Chunk, site: Site): Generator<void, void> {
    const { west, north, east, south } = site.footprint;
    const apron = site.isBuried ? 0 : STRUCTURE_APRON;
    const [firstX, firstZ] = [chunk.cx * 16, chunk.cz * 16];
    for (let z = Math.max(firstZ, north - apron); z <= Math.min(firstZ + 15, south + apron); z++) {
      for (let x = Math.max(firstX, west - apron); x <= Math.min(firstX + 15, east + apron); x++) {
        const distance = Math.max(0, west - x, x - east, north - z, z - south);
        // The ground is level under the walls and for one step outside, and then may rise or fall by one at each step.
        const leeway = Math.max(0, distance - 1);
        if (!site.isBuried) grade(chunk, x, z, site.ground - leeway, site.ground + leeway);
        if (distance === 0) this.buildColumn(chunk, site, x, z);
      }
      yield;
    }
  }

  private buildColumn(chunk: Chunk, site: Site, x: number, z: number): void {
    const { size } = site.table;
    const model = this.modelOf(site.table);
    const cells = model.cells[site.turns];
    const [across, along] = turn(x - site.x, z - site.z, -site.turns);
    const layer = (2 * size[0] + 1) * (2 * size[2] + 1);
    let from = sketchIndex(size, across, 0, along);
    for (let y = site.bottom; y < site.bottom + size[1]; y++, from += layer)
      if (model.entries[from] !== 0) writeCell(chunk, cellIndex(x, y, z), cells[model.entries[from]]);
  }

  private modelOf(table: StructureTable): Model {
    const known = this.models.get(table);
    if (known) return known;
    const { runs, palette } = table;
    const entries = new Uint8Array(volumeOf(table));
    for (let i = 0, start = 0; i < runs.length; start += runs[i], i += 2)
      entries.fill(runs[i + 1], start, start + runs[i]);
    const cells = [0, 1, 2, 3].map((turns) =>
      [AIR].concat(
        palette.map(({ name, states }) => landCell(this.landCells, name, states[turns % states.length])),
      ),
    );
    this.models.set(table, { entries, cells });
    return { entries, cells };
  }
}

/** Like `Chunk.setCell`, but leaves the octree to be built once at the end. */
export function writeCell(chunk: Chunk, index: number, cell: number): void {
  chunk.low.set(index, cell & 255);
  chunk.high.set(index, cell >> 8);
  if (cell !== AIR && index >> 8 >= chunk.height) chunk.height = (index >> 8) + 1;
}

/** Cuts a column's ground down, or banks it up, until its top is within a range. It keeps its top block. */
function grade(chunk: Chunk, x: number, z: number, lowest: number, highest: number): void {
  const top = columnTop(chunk, x, z, IS_OPAQUE);
  if (top < 1 || (top >= lowest && top <= highest)) return;
  const target = top < lowest ? lowest : highest;
  const surface = chunk.getCell(cellIndex(x, top, z));
  const subsoil = chunk.getCell(cellIndex(x, top - 1, z));
  for (let y = target + 1; y <= top; y++) writeCell(chunk, cellIndex(x, y, z), AIR);
  for (let y = Math.min(top, target - 1); y < target; y++)
    writeCell(chunk, cellIndex(x, y, z), IS_OPAQUE[subsoil] && top > 1 ? subsoil : surface);
  writeCell(chunk, cellIndex(x, target, z), surface);
}
