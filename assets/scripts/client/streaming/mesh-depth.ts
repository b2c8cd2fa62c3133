/**
 * Decides how far down a column is meshed. From the open air nobody sees far into a cave, so sections that no sky
 * light reaches are only capped, unless they are near the player. Under the ground, all are meshed.
 */
import { cappedSections, type Column } from '../../render/chunks/chunk-meshes';
import type { MeshStyle } from '../../render/meshing/column-mesher';
import { MOST_SECTIONS } from '../../voxel/coordinates';

/** The sky light at or under which the player has gone under the ground, and at which they are out again. */
const DARK = 4;
const BRIGHT = 13;

/** A detailed mesh has the caves down to the first of these below the player, and is made again at the second. */
const MESHED_DEPTH = 24;
const NEEDED_DEPTH = 12;

/** A column takes the simple mesh if the player could drop the first of these and see no detail, until the second. */
const LONG_DROP = 8;
const SHORT_DROP = 3;

/** The player's height is rounded down to a multiple of this, so that little climbs change nothing. */
const HEIGHT_STEP = 4;

export class MeshDepth {
  private y = 0;
  private isUnderground = false;

  /** `skyLight` is that at the player's head. True if any answer may have changed. */
  follow(y: number, skyLight: number): boolean {
    const rounded = Math.floor(y) & -HEIGHT_STEP;
    const isUnderground = skyLight <= DARK || (this.isUnderground && skyLight < BRIGHT);
    const hasChanged = rounded !== this.y || isUnderground !== this.isUnderground;
    this.y = rounded;
    this.isUnderground = isUnderground;
    return hasChanged;
  }

  /** The level under which a new mesh caps its buried sections. */
  floorFor(style: MeshStyle, column: Column): number {
    if (this.isUnderground) return 0;
    if (style === 'simple') return MOST_SECTIONS;
    return column.needsCaves ? 0 : this.levelBelow(MESHED_DEPTH);
  }

  /** Whether a column's mesh lacks caves that may be seen, or, if it is simple, has some that cannot. */
  isOutdated(column: Column): boolean {
    const capped = cappedSections(column, column.floor);
    if (column.style === 'simple') return capped !== (this.isUnderground ? 0 : column.buried);
    return capped >> (this.isUnderground || column.needsCaves ? 0 : this.levelBelow(NEEDED_DEPTH)) !== 0;
  }

  /**
   * Whether a column that is near on the map is too far below for detail to show. `gap` is the blocks to it along the
   * ground, and `reach` those within which detail is drawn.
   */
  isFarBelow(top: number, style: MeshStyle | null, gap: number, reach: number): boolean {
    const depth = this.y - top - (style === 'simple' ? SHORT_DROP : LONG_DROP);
    return depth > 0 && depth * depth + gap * gap > reach * reach;
  }

  private levelBelow(depth: number): number {
    return Math.max(0, Math.min(MOST_SECTIONS, (this.y - depth) >> 4));
  }
}
