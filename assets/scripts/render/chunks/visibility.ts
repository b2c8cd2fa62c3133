/**
 * Finds the sections that the camera may see, by frustum and occlusion culling. A line of sight only ever moves away
 * from the camera on each axis, and it can cross a section only between two faces that open cells join (see links.ts).
 * One sweep outwards over the columns is therefore enough. It handles all the sections of a column at once, as the bits
 * of a number.
 */
import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/faces';
import { SEA_LEVEL } from '../../worldgen/v1/relief';
import type { Camera } from '../camera';
import { LINK_COUNT } from '../meshing/links';
import type { ChunkMeshes, Column } from './chunk-meshes';

const ALL_LINKED = new Uint16Array(LINK_COUNT).fill(0xffff);

const SEA_SECTION = SEA_LEVEL >> 4;

/** Columns on each side of the camera that the tables have room for. */
const REACH = 15;
const SIDE = 2 * REACH + 1;

export class Visibility {
  /** The first `count` are this frame's columns, near rows first, and their visible sections. */
  readonly columns: Column[] = [];
  readonly sections = new Uint16Array(SIDE * SIDE);
  count = 0;
  /** Whether any line of sight leaves the blocks at a height where the horizon could be seen. */
  seesHorizon = false;
  /** By `place * 6 + face`: the sections from which sight leaves a column by that face. */
  private readonly exits = new Uint16Array(SIDE * SIDE * 6);

  /** What the last sweep depended on. While none of it changes, its result holds. */
  private readonly seen = {
    homeX: 0,
    homeZ: 0,
    homeY: 0,
    radius: -1,
    useFrustum: false,
    useLinks: false,
    version: 0,
    sight: 0,
    worldHeight: 0,
  };

  constructor(private readonly meshes: ChunkMeshes) {}

  update(camera: Camera, radius: number, useFrustum: boolean, useLinks: boolean): void {
    const { seen } = this;
    const homeX = Math.floor(camera.worldX) >> 4;
    const homeY = Math.floor(camera.y) >> 4;
    const homeZ = Math.floor(camera.worldZ) >> 4;
    const version = this.meshes.coverVersion + this.meshes.linkVersion + camera.frustum.version;
    const isSameHome = seen.homeX === homeX && seen.homeY === homeY && seen.homeZ === homeZ;
    const isSameMethod =
      seen.radius === radius && seen.useFrustum === useFrustum && seen.useLinks === useLinks;
    const isSameReach = seen.sight === camera.sight && seen.worldHeight === camera.worldHeight;
    if (isSameReach && isSameHome && isSameMethod && seen.version === version) return;
    seen.homeX = homeX;
    seen.homeY = homeY;
    seen.homeZ = homeZ;
    seen.radius = radius;
    seen.useFrustum = useFrustum;
    seen.useLinks = useLinks;
    seen.version = version;
    seen.sight = camera.sight;
    seen.worldHeight = camera.worldHeight;
    this.sweep(camera);
  }

  private sweep(camera: Camera): void {
    const { exits } = this;
    const { homeX, homeY, homeZ, radius, useFrustum, useLinks } = this.seen;
    const levels = camera.worldHeight >> 4;
    const all = (1 << levels) - 1;
    const homeLevel = Math.max(0, Math.min(levels, homeY));
    const mayRise = (all << homeLevel) & all;
    const mayFall = (2 << homeLevel) - 1;
    const fromSky = homeLevel === levels ? 1 << (levels - 1) : 0;
    const last = 2 * Math.min(radius, REACH);
    this.count = 0;
    this.seesHorizon = !useLinks || fromSky !== 0;
    exits.fill(0);

    // Offsets come in the order 0, −1, 1, −2, 2…, so a column follows the two that lead to it.
    for (let row = 0; row <= last; row++) {
      const dz = row & 1 ? -((row + 1) >> 1) : row >> 1;
      const outZ = dz < 0 ? NORTH : SOUTH;
      for (let step = 0; step <= last; step++) {
        const dx = step & 1 ? -((step + 1) >> 1) : step >> 1;
        if (dx * dx + dz * dz > radius * radius + radius) continue;
        const outX = dx < 0 ? WEST : EAST;
        const place = ((dz + REACH) * SIDE + dx + REACH) * 6;
        let byX = dx === 0 ? 0 : exits[(dx < 0 ? place + 6 : place - 6) + outX];
        let byZ = dz === 0 ? 0 : exits[(dz < 0 ? place + SIDE * 6 : place - SIDE * 6) + outZ];
        const home = dx === 0 && dz === 0 ? (1 << homeLevel) & all : 0;
        if (useLinks && (byX | byZ | home | fromSky) === 0) continue;
        const inView = useFrustum ? camera.frustum.sectionsInView(homeX + dx, homeZ + dz) | home : all;
        if (inView === 0) continue;
        const column = this.meshes.shownAt(homeX + dx, homeZ + dz);
        if (!useLinks) {
          if (column !== null) this.add(column, inView);
          continue;
        }

        const links = column === null ? ALL_LINKED : column.links;
        const fromX = (outX ^ 1) * 6;
        const fromZ = (outZ ^ 1) * 6;
        byX &= inView;
        byZ &= inView;
        let byFloor = 0;
        let rising = (home | (byX & links[fromX + UP]) | (byZ & links[fromZ + UP])) & mayRise;
        while ((rising = (rising << 1) & inView & ~byFloor) !== 0) {
          byFloor |= rising;
          rising &= links[DOWN * 6 + UP];
        }
        let byRoof = 0;
        let falling = (home | (byX & links[fromX + DOWN]) | (byZ & links[fromZ + DOWN])) & mayFall;
        falling |= fromSky << 1;
        while ((falling = (falling >> 1) & inView & ~byRoof) !== 0) {
          byRoof |= falling;
          falling &= links[UP * 6 + DOWN];
        }

        for (let face = 0; face < 6; face += face === WEST ? 3 : 1) {
          if (face < 2 ? dx !== 0 && face !== outX : dz !== 0 && face !== outZ) continue;
          exits[place + face] =
            home |
            (byX & links[fromX + face]) |
            (byZ & links[fromZ + face]) |
            (byFloor & links[DOWN * 6 + face]) |
            (byRoof & links[UP * 6 + face]);
        }
        const reached = home | byX | byZ | byFloor | byRoof;
        if (column !== null) this.add(column, reached);
        else if (reached >> SEA_SECTION !== 0) this.seesHorizon = true;
      }
    }
  }

  private add(column: Column, sections: number): void {
    this.columns[this.count] = column;
    this.sections[this.count++] = sections;
  }
}
