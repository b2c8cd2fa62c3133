/** The timbers, ladder and headframe of a mine. They have states, so they go into the chunk and not the scratch column. */
import { SIDE_X } from '../../../../../scripts/core/faces';
import { cellNamed } from '../../../../../scripts/registry/blocks/block-states';
import { AIR } from '../../../../../scripts/registry/blocks/standard-blocks';
import type { Chunk } from '../../../../../scripts/voxel/chunk';
import { cellIndex, type Place } from '../../../../../scripts/voxel/coordinates';
import {
  type Gallery,
  GALLERY_HEIGHT,
  GALLERY_LENGTH,
  LEVEL_SPACING,
  type Mine,
  placeIn,
  reachesChunk,
} from './mine-plan';

/** Blocks from the shaft's middle to the edge of the headframe's deck, and to its eaves. */
export const DECK_REACH = 2;
export const EAVES_REACH = 3;
const POST_HEIGHT = 4;
/** Blocks along a gallery at which it has a set of timbers. */
const TIMBER_SETS = [3, 7];

export function chestOf(gallery: Gallery): Place {
  return { ...placeIn(gallery, GALLERY_LENGTH + 1, 0), y: gallery.floor };
}

export class MineBuilder {
  private readonly post = cellNamed('log');
  private readonly beams = [cellNamed('log', { axis: 'x' }), cellNamed('log', { axis: 'z' })];
  private readonly prop = cellNamed('pine_post');
  private readonly planks = cellNamed('planks');
  private readonly lantern = cellNamed('small_lantern', { hanging: true });
  private readonly ladder = cellNamed('ladder', { facing: '+z' });
  private readonly cobweb = cellNamed('cobweb');
  private readonly footing = cellNamed('cobblestone');
  private readonly thatch = cellNamed('thatch');
  private readonly eaves = cellNamed('thatch_slab');

  constructor(private readonly chunk: Chunk) {}

  *build({ junction, galleries }: Mine): Generator<void, void> {
    const { cx, cz } = this.chunk;
    for (const gallery of galleries) {
      if (!reachesChunk(gallery, cx, cz)) continue;
      this.timber(gallery);
      yield;
    }
    const { x, z, floor, ground } = junction;
    if (Math.abs(cx * 16 + 8 - x) > 8 + EAVES_REACH || Math.abs(cz * 16 + 8 - z) > 8 + EAVES_REACH) return;
    this.raiseHeadframe(x, z, ground);
    yield;
    this.sinkShaft(x, z, floor, ground);
  }

  private timber(gallery: Gallery): void {
    const { floor, side, bits } = gallery;
    const top = floor + GALLERY_HEIGHT - 1;
    const put = (along: number, aside: number, y: number, cell: number): void => {
      const { x, z } = placeIn(gallery, along, aside);
      this.put(x, y, z, cell);
    };
    // The boardwalk also carries a gallery over any cave that crosses it.
    for (let along = 0; along <= GALLERY_LENGTH + 1; along++) put(along, 0, floor - 1, this.planks);
    TIMBER_SETS.forEach((along, set) => {
      for (let aside = -1; aside <= 1; aside++) {
        put(along, aside, floor - 1, this.planks);
        put(along, aside, top, this.beams[Math.abs(SIDE_X[side])]);
        for (let y = floor; y < top && aside !== 0; y++) put(along, aside, y, this.prop);
      }
      const roll = (bits >> (set * 4)) & 15;
      if (roll < 4 || (gallery.hasChest && set > 0)) put(along, 0, top - 1, this.lantern);
      else if (roll > 9) put(along + 1, roll & 1 ? 1 : -1, top, this.cobweb);
    });
    if (!gallery.hasChest) return;
    const facing =
      SIDE_X[side] === 0
        ? placeIn(gallery, 1, 0).z > gallery.z
          ? '-z'
          : '+z'
        : SIDE_X[side] > 0
          ? '-x'
          : '+x';
    put(GALLERY_LENGTH + 1, 0, floor, cellNamed('chest', { facing }));
  }

  /** A ladder on a pole, with a landing at each level. */
  private sinkShaft(x: number, z: number, floor: number, ground: number): void {
    this.fill(x, z, 1, floor, ground - 1, AIR);
    for (const landing of [floor, floor + LEVEL_SPACING]) {
      this.fill(x, z, 1, landing - 1, landing - 1, this.planks);
      this.put(x, landing + 3, z - 1, this.beams[1]);
      this.put(x, landing + 2, z - 1, this.lantern);
    }
    this.fill(x, z, 0, floor, ground + POST_HEIGHT, this.post);
    this.fill(x, z + 1, 0, floor, ground + 1, this.ladder);
  }

  /** A thatched roof on four posts, over a deck that covers the shaft. */
  private raiseHeadframe(x: number, z: number, ground: number): void {
    const top = ground + POST_HEIGHT;
    this.fill(x, z, DECK_REACH, ground - 3, ground - 1, this.footing);
    this.fill(x, z, DECK_REACH, ground, ground, this.planks);
    this.fill(x, z, DECK_REACH, ground + 1, top, AIR);
    this.fill(x, z, EAVES_REACH, top + 1, top + 1, this.eaves);
    this.fill(x, z, DECK_REACH, top + 1, top + 1, this.thatch);
    this.fill(x, z, 1, top + 2, top + 2, this.thatch);
    this.put(x, top + 3, z, this.eaves);
    for (const by of [-DECK_REACH, DECK_REACH]) {
      for (let along = -EAVES_REACH; along <= EAVES_REACH; along++)
        this.put(x + along, top, z + by, this.beams[0]);
      this.fill(x - DECK_REACH, z + by, 0, ground + 1, top - 1, this.post);
      this.fill(x + DECK_REACH, z + by, 0, ground + 1, top - 1, this.post);
      this.put(x + Math.sign(by) * EAVES_REACH, top - 1, z + by, this.lantern);
    }
  }

  private fill(x: number, z: number, reach: number, bottom: number, top: number, cell: number): void {
    for (let y = bottom; y <= top; y++)
      for (let dz = -reach; dz <= reach; dz++)
        for (let dx = -reach; dx <= reach; dx++) this.put(x + dx, y, z + dz, cell);
  }

  private put(x: number, y: number, z: number, cell: number): void {
    const { chunk } = this;
    if (x >> 4 === chunk.cx && z >> 4 === chunk.cz) chunk.setCell(cellIndex(x, y, z), cell);
  }
}
