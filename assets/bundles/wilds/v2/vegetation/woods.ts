/** Where trees stand, and of what kind. */
import { AIR, standardBlock } from '../../../../scripts/registry/blocks/standard-blocks';
import type { Biome } from '../../../../scripts/registry/land/biomes';
import { hash, type Seed } from '../../../../scripts/worldgen/seed';
import type { Tree } from '../../../../scripts/worldgen/trees';
import { GRASS } from '../../../../scripts/worldgen/v1/ground';
import { biomeOf, CLOSED_WOODS, type Column } from '../land/column';
import { GridCache } from '../land/grid-cache';
import { surfaceOf } from '../land/surface';
import type { WildsTerrain } from '../land/wilds-terrain';
import * as kinds from './species';

/** At most one tree grows in each cell of the lattice, which is this wide. */
const PLOT = 8;
/** The 256ths of plots that have a tree: in the open, in thick woods, on a crag, and on a river's bank. */
const OPEN_SHARE = 9;
const WOODS_SHARE = 215;
const CRAG_SHARE = 235;
const BANK_SHARE = 80;
/** Blocks from the water within which a tree is a bank's. */
const BANK_REACH = 5;
/** Above about this y only conifers grow. */
const CONIFER_LINE = 104;
const BAMBOO_CROWN = standardBlock('bamboo_crown');

export interface WildTree extends Tree {
  readonly species: kinds.WildSpecies;
  readonly variant: number;
}

export class Woods {
  private readonly plots = new GridCache(4, (i, j) => this.plant(i, j));
  private readonly salt: number;

  constructor(
    seed: Seed,
    private readonly terrain: WildsTerrain,
    private readonly isCaveMouth: (x: number, z: number) => boolean,
  ) {
    this.salt = seed.salt('trees');
  }

  /** The trees whose trunks stand in a square, whether or not a place has cleared them. */
  treesIn(west: number, north: number, side: number): WildTree[] {
    return this.plannedIn(west, north, side).filter(({ x, z }) => !this.isCaveMouth(x, z));
  }

  /** The same as if there were no caves, which spares planning them. */
  plannedIn(west: number, north: number, side: number): WildTree[] {
    const trees: WildTree[] = [];
    for (let j = north >> 3; j * PLOT < north + side; j++) {
      for (let i = west >> 3; i * PLOT < west + side; i++) {
        const tree = this.plots.get(i, j);
        if (
          tree !== null &&
          tree.x >= west &&
          tree.x < west + side &&
          tree.z >= north &&
          tree.z < north + side
        )
          trees.push(tree);
      }
    }
    return trees;
  }

  private plant(i: number, j: number): WildTree | null {
    const salt = hash(this.salt, i, j);
    const x = i * PLOT + (salt % 6);
    const z = j * PLOT + ((salt >> 4) % 6);
    const column = this.terrain.columnAt(x, z);
    const biome = biomeOf(column);
    if (
      ((salt >> 8) & 255) >= treeShare(column, biome) ||
      !isFertile(column, biome, surfaceOf(column, biome))
    )
      return null;
    const species = speciesOf(column, biome, ((salt >> 16) & 63) - 32);
    const variant = (salt >> 22) % kinds.VARIANTS;
    const { ground } = column;
    return { species, x, z, ground, trunk: kinds.trunkOf(species, variant), salt, variant };
  }
}

/** The leaves that close over a column, or `AIR` in the open. */
export function canopyOf(
  column: Column,
  biome = biomeOf(column),
  surface = surfaceOf(column, biome),
): number {
  if ((column.crag === null && column.sample.woods < CLOSED_WOODS) || !isFertile(column, biome, surface))
    return AIR;
  return biome === 'bamboo' ? BAMBOO_CROWN : speciesOf(column, biome, column.grain >> 2).leaves;
}

function isFertile(column: Column, biome: Biome, surface: number): boolean {
  return biome !== 'paddies' && column.ground >= column.water && surface === GRASS;
}

function treeShare({ crag, sample, waterGap }: Column, biome: Biome): number {
  if (crag !== null) return CRAG_SHARE;
  if (biome === 'bamboo') return OPEN_SHARE;
  const share = Math.min(WOODS_SHARE, Math.max(OPEN_SHARE, 2 * (sample.woods - 72)));
  return waterGap < BANK_REACH ? BANK_SHARE : biome === 'mountains' ? (share * 3) >> 2 : share;
}

/** `jitter` runs from −32 to 32, and mixes the species where their patches meet. */
function speciesOf(
  { crag, sample, ground, waterGap }: Column,
  biome: Biome,
  jitter: number,
): kinds.WildSpecies {
  const patch = sample.patch + jitter;
  if (crag !== null)
    return biome === 'forest' && patch < 0 ? kinds.CAMPHOR : jitter > 12 ? kinds.PINE : kinds.DWARF_PINE;
  if (ground + (jitter >> 1) > CONIFER_LINE) {
    if (patch > 84 && ground < CONIFER_LINE + 40) return kinds.MAPLE;
    return patch < -30 ? kinds.FIR : sample.roughness > 220 ? kinds.DWARF_PINE : kinds.PINE;
  }
  if (waterGap < BANK_REACH) return patch > 30 ? kinds.PEACH : kinds.WILLOW;
  const isLowland = sample.roughness === 0 && biome !== 'pillars';
  if (sample.woods < 90)
    return jitter > 8 ? kinds.PEACH : jitter < -20 ? kinds.GINKGO : jitter < -8 ? kinds.PINE : kinds.CAMPHOR;
  if (patch > 70) return isLowland ? kinds.PEACH : kinds.MAPLE;
  if (patch < -78) return jitter > 0 ? kinds.MAPLE : kinds.GINKGO;
  if (patch < -40) return isLowland ? kinds.BIRCH : kinds.FIR;
  return isLowland || patch > 10 ? kinds.CAMPHOR : kinds.PINE;
}
