import type { Chunk } from '../../../../scripts/voxel/chunk';
import type { Loot } from '../../../../scripts/worldgen/landscape';
import { Dice } from '../../places/dice';
import type { Places } from '../../places/places';
import { hash, type Seed } from '../../../../scripts/worldgen/seed';
import { GridCache } from '../land/grid-cache';
import type { ChunkSurvey, Terrain } from '../../../../scripts/worldgen/v2/terrain';
import { type Cavern, CavernShaper, planCavern } from './caverns';
import { CaveDresser } from './dressing';
import { drawFormations } from './formations';
import { Hollows } from './hollows';
import { type Junction, Junctions, regionOf } from './junctions';
import { MineBuilder } from './mines/mine-builder';
import { addGalleries } from './mines/mine-plan';
import { Mines } from './mines/mines';
import { Openings } from './openings';
import { scatterOres } from './ores';
import { addDomes, type Dome, planSidePassage, planTunnel } from './passages';

/** Blocks that a tunnel between two junctions may stray to either side. */
const TUNNEL_SWING = 9;
/** Blocks round an opening or a headframe in which no tree should stand. */
const MOUTH_MARGIN = 1;

/** The caves, ores and mines of `wilds`. junctions.ts says how they are laid out. */
export class Underground {
  readonly mines: Mines;
  private readonly salt: number;
  private readonly junctions: Junctions;
  private readonly openings: Openings;
  private readonly shaper: CavernShaper;
  private readonly dresser: CaveDresser;
  private readonly hollows: Hollows;
  /** Trees ask about openings as far as the horizon, so these are kept for more regions than the rest. */
  private readonly waysIn = new GridCache(4, (rx, rz) =>
    this.openings.plan(this.diceFor(0, rx, rz), this.junctions.at(rx, rz)),
  );
  private readonly eastTunnels = new GridCache(2, (rx, rz) => this.planLink(rx, rz, 1, 0));
  private readonly southTunnels = new GridCache(2, (rx, rz) => this.planLink(rx, rz, 0, 1));
  private readonly chambers = new GridCache(2, (rx, rz) => this.planChamber(this.junctions.at(rx, rz)));

  /** No cave opens within any of `places`. */
  constructor(seed: Seed, terrain: Terrain, places: Places) {
    this.salt = seed.salt('underground');
    this.junctions = new Junctions(this.salt, terrain);
    this.openings = new Openings(terrain, places);
    this.mines = new Mines(seed.salt('mines'), terrain, this.junctions, this.openings, places);
    this.shaper = new CavernShaper(seed);
    this.dresser = new CaveDresser(seed);
    this.hollows = new Hollows(terrain);
  }

  /** True wherever a cave or a mine breaks the surface, and for a little way round. */
  isCaveMouth(x: number, z: number): boolean {
    const rx = regionOf(x);
    const rz = regionOf(z);
    const domes = this.waysIn.get(rx, rz);
    for (let i = 0; i < domes.length; i++) {
      if (!domes[i].opens) continue;
      const dx = domes[i].x - x;
      const dz = domes[i].z - z;
      const reach = domes[i].reach + MOUTH_MARGIN;
      if (dx * dx + dz * dz <= reach * reach) return true;
    }
    const area = this.mines.placeIn(rx, rz)?.area;
    if (!area) return false;
    return Math.max(area.west - x, x - area.east, area.north - z, z - area.south) <= MOUTH_MARGIN;
  }

  /** Hollows the caves out of a chunk that has its rock and water, and lays its ores. */
  *carve(cells: Uint8Array, survey: ChunkSurvey): Generator<void, void> {
    const { hollows } = this;
    const rx = regionOf(survey.cx * 16);
    const rz = regionOf(survey.cz * 16);
    hollows.begin(survey);
    addDomes(hollows, this.eastTunnels.get(rx, rz));
    addDomes(hollows, this.eastTunnels.get(rx - 1, rz));
    yield;
    addDomes(hollows, this.southTunnels.get(rx, rz));
    addDomes(hollows, this.southTunnels.get(rx, rz - 1));
    yield;
    addDomes(hollows, this.waysIn.get(rx, rz));
    yield;
    const mine = this.mines.around(survey.cx, survey.cz);
    const { cavern, passage } = this.chambers.get(rx, rz);
    if (mine) addGalleries(hollows, mine);
    else addDomes(hollows, passage);
    const hasCavern = cavern !== null && this.shaper.add(hollows, cells, cavern);
    scatterOres(cells, survey, this.salt);
    if (hollows.isEmpty) return;
    yield;
    hollows.carve(cells);
    yield;
    if (hasCavern) drawFormations(cells, hollows, cavern.formations, cavern.style);
    this.dresser.dress(cells, hollows);
  }

  /** Adds a mine's woodwork to a chunk that is otherwise finished. */
  *build(chunk: Chunk): Generator<void, void> {
    const mine = this.mines.around(chunk.cx, chunk.cz);
    if (mine) yield* new MineBuilder(chunk).build(mine);
  }

  lootIn(cx: number, cz: number): Loot[] {
    return this.mines.lootIn(cx, cz);
  }

  /** `purpose` is any small number, which keeps the plans of one region apart. */
  private diceFor(purpose: number, rx: number, rz: number): Dice {
    return new Dice(hash(this.salt ^ ((purpose + 1) << 20), rx, rz));
  }

  /** The tunnel from a region to the next one east or south, if it has one. */
  private planLink(rx: number, rz: number, east: number, south: number): Dome[] {
    const from = this.junctions.at(rx, rz);
    if (!(east ? from.leadsEast : from.leadsSouth)) return [];
    return planTunnel(
      this.diceFor(1 + east, rx, rz),
      from,
      this.junctions.at(rx + east, rz + south),
      TUNNEL_SWING,
    );
  }

  private planChamber(junction: Junction): { cavern: Cavern | null; passage: Dome[] } {
    const dice = this.diceFor(3, junction.rx, junction.rz);
    if (junction.feature === 'cavern') return { cavern: planCavern(dice, junction), passage: [] };
    // A side passage could cut through a ramp, and leave a drop in it.
    const hasWayIn = this.waysIn.get(junction.rx, junction.rz).length > 0;
    return { cavern: null, passage: hasWayIn ? [] : planSidePassage(dice, junction) };
  }
}
