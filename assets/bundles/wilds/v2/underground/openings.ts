/** The ways in from the surface: ramps, ravines and skylights. Each is left out where the land does not suit it. */
import { cos, hypot, sin } from '../../../../scripts/core/exact-math';
import { areaAround } from '../../../../scripts/worldgen/area';
import type { PlaceFinder } from '../../../../scripts/worldgen/place';
import type { Dice } from '../../places/dice';
import type { Terrain } from '../../../../scripts/worldgen/v2/terrain';
import { DAYLIT, GROTTO } from './cave-styles';
import { ROOF } from './hollows';
import type { Junction } from './junctions';
import { type Dome, dome, DOME_SPACING, planTunnel, wavering } from './passages';

/** Higher ground is too far above the caves. */
const HIGHEST_OPENING = 100;
/** Blocks between an opening and any water or place. */
const MARGIN = 3;
/** The height of a dome that goes all the way up. */
const TO_THE_SKY = 500;

const RAMP_TRIES = 6;
const RAVINE_TRIES = 3;
/** A ramp winds round its junction at this radius, and drops by this much for each block along. */
const RAMP_RADIUS = 26;
const RAMP_SLOPE = 0.55;
/** A ramp must be under a whole roof within this many blocks of its mouth. */
const LONGEST_MOUTH = 36;
const RAVINE_REACH = 27;

export class Openings {
  constructor(
    private readonly terrain: Terrain,
    private readonly places: PlaceFinder,
  ) {}

  plan(dice: Dice, junction: Junction): Dome[] {
    const { feature, cavernStyle } = junction;
    let domes: Dome[] | null = null;
    for (let tries = 0; feature === 'ravine' && tries < RAVINE_TRIES && !domes; tries++)
      domes = this.planRavine(dice, junction);
    if (feature === 'cavern' && cavernStyle === GROTTO) domes = this.planSkylight(junction);
    // Ravines need much dry ground, so a ramp takes the place of one that finds none.
    const wantsRamp = feature === 'ramp' || feature === 'ravine';
    for (let tries = 0; wantsRamp && tries < RAMP_TRIES && !domes; tries++)
      domes = this.planRamp(dice, junction);
    return domes ?? [];
  }

  /** The ground at a place where a cave may open, or else −1. */
  openGroundAt(x: number, z: number): number {
    const { terrain } = this;
    const ground = terrain.groundAt(x, z);
    const suits =
      ground <= HIGHEST_OPENING &&
      terrain.waterAt(x, z, ground) <= ground &&
      !terrain.isUndercut(x, z, ground);
    return suits ? ground : -1;
  }

  isClearOfPlaces(x: number, z: number, reach: number): boolean {
    return this.places.placesIn(areaAround(x, z, reach + MARGIN)).length === 0;
  }

  /** Whether the ground is dry and low on four sides of each of some domes that opens. */
  private suits(domes: readonly Dome[]): boolean {
    // They overlap, so every fourth is enough.
    return domes
      .filter(({ opens }) => opens)
      .every(({ x, z, reach }, i, all) => {
        if (i % 4 !== 0 && i !== all.length - 1) return true;
        const out = reach + MARGIN;
        const isDry = [-out, out].every(
          (by) => this.openGroundAt(x + by, z) >= 0 && this.openGroundAt(x, z + by) >= 0,
        );
        return isDry && this.isClearOfPlaces(x, z, reach + MARGIN);
      });
  }

  /** A mouth, and a passage that winds down from it at a slope that can be walked. */
  private planRamp(dice: Dice, junction: Junction): Dome[] | null {
    const start = (dice.between(0, 15) * Math.PI) / 8;
    const turn = dice.oneOf([-1, 1]) / RAMP_RADIUS;
    const xAt = (along: number): number => Math.round(junction.x + cos(start + turn * along) * RAMP_RADIUS);
    const zAt = (along: number): number => Math.round(junction.z + sin(start + turn * along) * RAMP_RADIUS);
    const top = this.openGroundAt(xAt(0), zAt(0)) + 1;
    // The last stretch runs in to the junction, and drops a little more.
    const length = (top - junction.floor - 6) / RAMP_SLOPE;
    if (length < LONGEST_MOUTH / 2) return null;

    const radiusAt = wavering(dice, length, 2.6, 4);
    const domes: Dome[] = [];
    let opens = true;
    for (let along = 0; along < length; along += DOME_SPACING) {
      const floor = top - along * RAMP_SLOPE;
      const radius = radiusAt(along);
      const height = radius * 1.5 + 1.5;
      const x = xAt(along);
      const z = zAt(along);
      if (opens || domes.length % 3 === 0) {
        const cover = this.terrain.groundAt(x, z) - floor - height;
        if (opens ? along > LONGEST_MOUTH || cover < -height - 2 : cover < ROOF - 1) return null;
        if (cover > ROOF) opens = false;
      }
      domes.push(dome(x, z, floor, radius, height, opens ? DAYLIT : junction.tunnelStyle, opens));
    }
    const end = { ...domes[domes.length - 1], radius: 3, tunnelStyle: junction.tunnelStyle };
    return this.suits(domes) ? domes.concat(planTunnel(dice, end, junction, 3)) : null;
  }

  /** A cleft that is wide at its foot, narrow above that, and steps back in ledges to the surface. */
  private planRavine(dice: Dice, { x, z, floor }: Junction): Dome[] | null {
    const east = dice.between(-8, 8) + 0.5;
    const south = dice.between(0, 8);
    const scale = 1 / hypot(east, south);
    const asideAt = wavering(dice, 2 * RAVINE_REACH, -4, 4);
    const ledgeAt = wavering(dice, 2 * RAVINE_REACH, 0.3, 0.7);
    const domes: Dome[] = [];
    for (let along = -RAVINE_REACH; along <= RAVINE_REACH; along += 3) {
      const aside = asideAt(along + RAVINE_REACH);
      const atX = Math.round(x + (east * along - south * aside) * scale);
      const atZ = Math.round(z + (south * along + east * aside) * scale);
      const ground = this.openGroundAt(atX, atZ);
      if (ground < floor + 16) return null;
      const width = 1 - (along * along) / (RAVINE_REACH * RAVINE_REACH);
      const bed = floor + Math.max(0, Math.abs(along) - 12) / 3;
      const ledge = bed + (ground - bed) * ledgeAt(along + RAVINE_REACH);
      domes.push(
        dome(atX, atZ, bed, 2.5 + width * 3.5, 6 + width * 5, DAYLIT),
        dome(atX, atZ, bed, 1.8 + width * 1.4, TO_THE_SKY, DAYLIT, true),
        dome(atX, atZ, ledge, 1.8 + width * 2.7, TO_THE_SKY, DAYLIT, true),
        dome(atX, atZ, ground - 5, 2 + width * 3.7, TO_THE_SKY, DAYLIT, true),
      );
    }
    return this.suits(domes) ? domes : null;
  }

  /** A sinkhole over the middle of a grotto. */
  private planSkylight({ x, z, floor }: Junction): Dome[] | null {
    const ground = this.openGroundAt(x, z);
    if (ground < 0) return null;
    const domes = [
      dome(x, z, ground - 4, 10, TO_THE_SKY, DAYLIT, true),
      dome(x + 1, z - 1, ground - 10, 8, TO_THE_SKY, DAYLIT, true),
      dome(x, z, floor + 6, 6.5, TO_THE_SKY, DAYLIT, true),
    ];
    return this.suits(domes) ? domes : null;
  }
}
