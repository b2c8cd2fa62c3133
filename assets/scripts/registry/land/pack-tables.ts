/** Turns what packs say of the land into the tables that a new world keeps. */
import { describeState } from '../blocks/block-states';
import { BLOCKS } from '../blocks/block-table';
import { turnCell } from '../blocks/orientation';
import { errorIn, inPack } from '../checks/pack-errors';
import type { LandFeature, PackLand, StructureDefinition } from '../definitions/pack-land';
import type { PackPlaces } from '../definitions/pack-places';
import { findItem, stackLimit } from '../items';
import {
  findExcess,
  LAND_VERSION,
  type LandTables,
  leastSpacing,
  MOST_PALETTE_ENTRIES,
  type OreTable,
  type PlantTable,
  type StructureTable,
  volumeOf,
} from './land-tables';
import { findPlaceFault } from './places/place-faults';
import { type Defines, PlaceTableWriter } from './places/place-table-writer';
import { standardOutline } from './places/standard-outline';
import { sketchIndex, SymmetricSketch } from './symmetric-sketch';

type NamedPack = PackLand & PackPlaces & { readonly name: string };
type Offer<Table> = LandFeature & { readonly table: Table };

const ANY_HEIGHT = [0, 255] as const;

/** The land of some packs, whose blocks must be registered already. Throws, naming the pack, if any of it is wrong. */
export class PackTables {
  private readonly ores: Offer<OreTable>[] = [];
  private readonly plants: Offer<PlantTable>[] = [];
  private readonly structures: Offer<StructureTable>[] = [];
  private places: PlaceTableWriter | undefined;

  constructor(packs: readonly NamedPack[], defines: Defines) {
    for (const pack of packs) {
      if (pack.pieces ?? pack.places ?? pack.loot) inPack(pack, () => this.addPlaces(pack, defines));
      if (!pack.ores && !pack.plants && !pack.structures) continue;
      inPack(pack, () => this.add(pack, defines));
    }
  }

  /** Undefined if the packs add nothing to such a world. */
  forPreset(preset: string): LandTables | undefined {
    const tables = this.select(({ presets }) => (presets ? presets.includes(preset) : preset !== 'flat'));
    if (this.places && preset === 'wilds')
      return { ...tables, version: LAND_VERSION, places: this.places.tables };
    return tables.ores.length + tables.plants.length + tables.structures.length > 0 ? tables : undefined;
  }

  private select(isWanted: (feature: LandFeature) => boolean): LandTables {
    const pick = <Table>(offers: Offer<Table>[]): Table[] =>
      offers.filter(isWanted).map(({ table }) => table);
    const { ores, plants, structures } = this;
    return { version: 1, ores: pick(ores), plants: pick(plants), structures: pick(structures) };
  }

  private addPlaces(pack: NamedPack, defines: Defines): void {
    this.places ??= new PlaceTableWriter(defines);
    this.places.add(pack);
    const { tables } = this.places;
    const fault =
      findPlaceFault(tables, standardOutline()) ??
      findExcess({ ...this.select(() => false), places: tables });
    if (fault) throw new Error(`${fault}.`);
  }

  private add(pack: NamedPack, defines: Defines): void {
    const check = (
      owner: string,
      field: string,
      names: readonly string[],
      what: 'block' | 'item' = 'block',
    ): void => {
      const missing = names.find((name) => !defines(name, what));
      if (missing !== undefined)
        throw new Error(`The ${owner} has a bad "${field}". No pack defines the ${what} "${missing}".`);
    };
    for (const ore of pack.ores ?? []) {
      const { block, perChunk, heights, size = 6, replaces = ['stone'], presets } = ore;
      check(`ore "${block}"`, 'block', [block]);
      check(`ore "${block}"`, 'replaces', replaces);
      this.ores.push({ presets, table: { block, perChunk, heights, size, replaces } });
    }
    for (const plant of pack.plants ?? []) {
      const { block, perChunk, on = ['grass'], heights = ANY_HEIGHT, presets } = plant;
      const { clump = 1, tall = [1, 1], place = 'surface' } = plant;
      check(`plant "${block}"`, 'block', [block]);
      check(`plant "${block}"`, 'on', on);
      this.plants.push({ presets, table: { block, perChunk, on, heights, clump, tall, place } });
    }
    for (const structure of pack.structures ?? []) {
      const owner = `structure "${structure.name}"`;
      if (this.structures.some(({ table }) => table.name === structure.name))
        throw new Error(`The ${owner} is defined twice.`);
      const table = drawStructure(structure);
      check(
        owner,
        'draw',
        table.palette.map(({ name }) => name),
      );
      check(owner, 'on', table.on ?? []);
      for (const { loot } of table.chests)
        check(
          owner,
          'chests',
          loot.map(([item]) => item),
          'item',
        );
      this.structures.push({ presets: structure.presets, table });
    }
    const excess = findExcess(this.select(() => true));
    if (excess) throw new Error(`${excess}.`);
  }
}

function drawStructure(structure: StructureDefinition): StructureTable {
  const { name, size, spacing, on = null, heights = ANY_HEIGHT, slope = 3, sink = 1 } = structure;
  const inStructureField = (field: string, run: () => void): void => {
    try {
      run();
    } catch (error) {
      throw errorIn(`The structure "${name}" has a bad "${field}".`, error);
    }
  };
  const cells: number[] = [];
  const entries = new Uint8Array(volumeOf(structure));
  const write = (index: number, cell: number): void => {
    entries[index] = cells.indexOf(cell) + 1 || cells.push(cell);
    if (cells.length > MOST_PALETTE_ENTRIES)
      throw new Error(`It may use at most ${MOST_PALETTE_ENTRIES} kinds and states of block.`);
  };
  inStructureField('spacing', () => {
    const least = leastSpacing(structure);
    if (spacing < least) throw new Error(`It must be at least ${least}, for a structure of this size.`);
  });
  inStructureField('draw', () => structure.draw(new SymmetricSketch(size, write)));
  inStructureField('chests', () => {
    for (const { at, loot } of structure.chests ?? []) {
      const slots = BLOCKS[cells[entries[sketchIndex(size, ...at)] - 1] ?? 0].slots ?? 0;
      if (slots < Math.max(1, loot.length))
        throw new Error(
          `The block at [${at.join(', ')}] has ${slots} slots, for ${loot.length} kinds of loot.`,
        );
      for (const [item, count = 1] of loot) {
        const id = findItem(item);
        if (id !== undefined && count > stackLimit(id))
          throw new Error(`A slot cannot hold ${count} of "${item}".`);
      }
    }
  });
  const chests = (structure.chests ?? []).map(({ at, loot }) => ({
    at,
    loot: loot.map(([item, count = 1, chance = 1]) => [item, count, chance] as const),
  }));
  const palette = cells.map(paletteEntry);
  return { name, size, spacing, on, heights, slope, sink, chests, palette, runs: runsOf(entries) };
}

function runsOf(entries: Uint8Array): number[] {
  const runs: number[] = [];
  for (let start = 0, end = 1; start < entries.length; start = end++) {
    while (entries[end] === entries[start]) end++;
    runs.push(end - start, entries[start]);
  }
  return runs;
}

function paletteEntry(cell: number): StructureTable['palette'][number] {
  const turned = turnCell(cell, 1) === cell ? [cell] : [0, 1, 2, 3].map((turns) => turnCell(cell, turns));
  return { name: BLOCKS[cell].name, states: turned.map(describeState) };
}
