/** Where towers of rock stand: sandstone pillars, karst hills, red buttes, sea stacks and arches. */
import { cos, sin } from '../../../../../scripts/core/exact-math';
import { type Area, areaAround, overlaps, widen } from '../../../../../scripts/worldgen/area';
import type { Shaft } from '../../../../../scripts/worldgen/far-land';
import { hash, type Seed } from '../../../../../scripts/worldgen/seed';
import { SEA_LEVEL } from '../../../../../scripts/worldgen/v1/relief';
import { REGION_SIDE } from './drainage';
import { GridCache } from '../grid-cache';
import type { CragStyle, Landform, Range } from './landforms';
import { toPlan } from './plan-space';
import type { Relief } from './relief';
import { HEIGHT_UNIT, type Sample } from './sample';

/** At most one crag stands in each square plot of this side. */
export const PLOT = 40;
/** Blocks from the corner of a plot to the middle of its crag, at most. */
const FURTHEST_IN_PLOT = 24;
/** No crag reaches further from its middle. */
const CRAG_REACH = 32;
/** Blocks by which the grain may widen a shaft. */
const FLUTE_DEPTH = 3;
const HIGHEST_TOP = 200;

/** A tunnel through a crag, or a hollow under one side of it. */
export interface Opening {
  /** A point on its middle line, and the direction across it in 256ths. */
  readonly x: number;
  readonly z: number;
  readonly acrossX: number;
  readonly acrossZ: number;
  readonly halfWidth: number;
  /** The y of the air at its highest. */
  readonly top: number;
}

/** A few shafts of different heights that overlap, so that the tops of the lower ones are its ledges. */
export interface Crag {
  readonly x: number;
  readonly z: number;
  /** It lies within this many blocks of its middle. */
  readonly reach: number;
  /** The y of the ground under its middle. */
  readonly foot: number;
  readonly landform: Landform;
  /** The land at its middle. */
  readonly sample: Sample;
  readonly shafts: readonly Shaft[];
  readonly opening: Opening | null;
}

/** The `nth` of a crag's random numbers, within a range. */
function pick(salt: number, nth: number, [least, most]: Range): number {
  return least + ((most - least) * (hash(salt, nth, 0) & 1023)) / 1023;
}

/** A crag's middle is a point of the lattice, so that one sample tells all that is needed of the land. */
function middleOf(plot: number, bits: number): number {
  return plot * PLOT + (bits & 3) * 8;
}

/** The first plot along an axis whose crag may have its middle at or past a place. */
function firstPlotFrom(along: number): number {
  return Math.floor((along - FURTHEST_IN_PLOT + PLOT - 1) / PLOT);
}

export class Crags {
  private readonly plots = new GridCache(5, (i, j) => this.makeCrag(i, j));
  private readonly point = { x: 0.5, z: 0.5 };
  private readonly salt: number;

  constructor(
    seed: Seed,
    private readonly relief: Relief,
  ) {
    this.salt = seed.salt('crags');
  }

  /** Adds those that may reach into a cell of the lattice to a list. */
  collect(cellX: number, cellZ: number, found: Crag[]): void {
    const x = cellX * 8 + 4;
    const z = cellZ * 8 + 4;
    const most = CRAG_REACH + 4;
    for (let j = firstPlotFrom(z - most); j * PLOT <= z + most; j++) {
      for (let i = firstPlotFrom(x - most); i * PLOT <= x + most; i++) {
        // Its place costs far less to find than whether it is there.
        const salt = hash(this.salt, i, j);
        const gap = Math.max(Math.abs(x - middleOf(i, salt)), Math.abs(z - middleOf(j, salt >> 2)));
        const crag = gap <= most ? this.plots.get(i, j) : null;
        if (crag !== null && gap <= crag.reach + 4) found.push(crag);
      }
    }
  }

  /** Those of a range of plots, which includes its ends. */
  inPlots(firstI: number, firstJ: number, lastI: number, lastJ: number): Crag[] {
    const found: Crag[] = [];
    for (let j = firstJ; j <= lastJ; j++) {
      for (let i = firstI; i <= lastI; i++) {
        const crag = this.plots.get(i, j);
        if (crag !== null) found.push(crag);
      }
    }
    return found;
  }

  /** Those that may reach into an area. */
  reaching(area: Area): Crag[] {
    const { west, north, east, south } = widen(area, CRAG_REACH);
    const crags = this.inPlots(
      firstPlotFrom(west),
      firstPlotFrom(north),
      Math.floor(east / PLOT),
      Math.floor(south / PLOT),
    );
    return crags.filter(({ x, z, reach }) => overlaps(area, areaAround(x, z, reach)));
  }

  private makeCrag(i: number, j: number): Crag | null {
    const salt = hash(this.salt, i, j);
    const x = middleOf(i, salt);
    const z = middleOf(j, salt >> 2);
    const inPlan = toPlan(x, z, this.point);
    const { regions } = this.relief.regions;
    const { landform } = regions.get(Math.floor(inPlan.x / REGION_SIDE), Math.floor(inPlan.z / REGION_SIDE));
    const style = landform.crags;
    if (!style || ((salt >> 4) & 255) >= style.share * 256) return null;
    const sample = this.relief.samples.get(x >> 3, z >> 3);
    if (sample.farming > 0 || sample.roughness > 128 !== (landform.isPeak === true)) return null;

    const foot = Math.floor(sample.height / HEIGHT_UNIT);
    const height = Math.min(pick(salt, 1, style.height), HIGHEST_TOP - foot);
    const dryFoot = Math.max(foot, SEA_LEVEL);
    if (height < style.height[0]) return null;
    const angle = pick(salt, 2, [0, 2 * Math.PI]);
    const isArch = pick(salt, 3, [0, 1]) < style.arches;
    const plan = { x, z, foot: dryFoot, height, angle, salt };
    const { shafts, opening } = isArch ? planArch(plan) : planTower(plan, style);
    const reaches = shafts.map(
      (shaft) => Math.max(Math.abs(shaft.x - x), Math.abs(shaft.z - z)) + shaft.radius,
    );
    const reach = Math.min(CRAG_REACH, Math.max(...reaches) + FLUTE_DEPTH);
    return sample.waterGap < reach - 4 ? null : { x, z, reach, foot, landform, sample, shafts, opening };
  }
}

interface Plan {
  readonly x: number;
  readonly z: number;
  readonly foot: number;
  readonly height: number;
  readonly angle: number;
  readonly salt: number;
}

function shaftOf(
  plan: Plan,
  turn: number,
  offset: number,
  radius: number,
  share: number,
  dome: number,
): Shaft {
  return {
    x: plan.x + Math.round(offset * cos(plan.angle + turn)),
    z: plan.z + Math.round(offset * sin(plan.angle + turn)),
    radius: Math.round(Math.min(radius, CRAG_REACH - FLUTE_DEPTH - Math.abs(offset))),
    top: Math.round(plan.foot + plan.height * share),
    dome: Math.round(plan.height * share * dome),
  };
}

function openingOf(plan: Plan, offset: number, halfWidth: number, height: number): Opening {
  const east = cos(plan.angle);
  const south = sin(plan.angle);
  return {
    x: plan.x + Math.round(offset * east),
    z: plan.z + Math.round(offset * south),
    acrossX: Math.round(256 * east),
    acrossZ: Math.round(256 * south),
    halfWidth: Math.round(halfWidth),
    top: Math.round(plan.foot + height),
  };
}

/** A tall shaft, with a shoulder and a low, wooded hump behind it. The bare face in front may overhang. */
function planTower(plan: Plan, style: CragStyle): Pick<Crag, 'shafts' | 'opening'> {
  const { salt } = plan;
  const radius = pick(salt, 4, style.radius);
  const shafts = [
    shaftOf(plan, 0, 0, radius, 1, style.dome),
    shaftOf(plan, 2.3, radius * 0.7, radius * 0.72, pick(salt, 5, [0.5, 0.85]), Math.max(style.dome, 0.26)),
    shaftOf(
      plan,
      3.9,
      radius * 0.7,
      Math.min(radius + 4, 18),
      pick(salt, 6, [0.24, 0.46]),
      Math.max(style.dome, 0.75),
    ),
  ];
  const overhangs = style.dome < 0.5 && pick(salt, 7, [0, 1]) < 0.5;
  const opening = overhangs ? openingOf(plan, radius + 2, radius * 0.4 + 3, plan.height * 0.55) : null;
  return { shafts, opening };
}

/** A stout pier and a slender one, and a thinner wall that slopes between them with a tunnel through it. */
function planArch(plan: Plan): Pick<Crag, 'shafts' | 'opening'> {
  const span = pick(plan.salt, 4, [14, 18]);
  const opening = openingOf(plan, -2, span - 5, plan.height * 0.72 - 4);
  const bottomAt = (along: number): number => Math.round(opening.top + 1 - 8 * Math.abs(along));
  const wall = [-0.5, 0, 0.45].map((along) => ({
    ...shaftOf(plan, 0, along * span, 7, 0.88 + 0.14 * along, 0.1),
    bottom: bottomAt(along),
  }));
  const piers = [shaftOf(plan, 0, span, 11, 1.1, 0.5), shaftOf(plan, 0, -span, 8, 0.72, 0.4)];
  return { shafts: piers.concat(wall), opening };
}
