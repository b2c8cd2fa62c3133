import { FACE_X, FACE_Z, SOUTH } from '../../core/faces';
import type { Exhibit } from '../../protocol/views';
import { describeState, frontOf } from '../../registry/blocks/block-states';
import { BLOCKS } from '../../registry/blocks/block-table';
import { IS_PLANT } from '../../registry/blocks/block-traits';
import type { Box } from '../../registry/definitions/common';
import { findItem, iconTile } from '../../registry/items';
import type { Place } from '../../voxel/coordinates';
import { shadeOfNormal } from '../box-faces';
import { itemQuads } from '../item-model';
import { EXHIBIT_MATERIAL, GLYPH_SHIFT } from '../shaders/exhibits';
import { rgba, SpriteBatch } from '../sprite-batch';
import { layOutSign, type Lettering } from './sign-layout';

/** Sixteenths of a board that are left clear at each edge, and the height of its largest line. */
const MARGIN = 0.7;
const TALLEST_LINE = 7.5;
/** Sixteenths by which words stand off their board. */
const LIFT = 0.05;

/** The letters that signs are written in. */
export interface SignFont {
  /** The side of the glyph texture, in pixels. */
  readonly textureSize: number;
  /** Changes whenever letters that it has given may have left the texture. */
  readonly evictions: number;
  spell(text: string): Lettering;
}

/** Makes the quads of one sign or shelf. */
export class ExhibitMesher {
  /** It is never drawn. */
  private readonly batch = new SpriteBatch('exhibits', EXHIBIT_MATERIAL, 0);
  private corner: Place = { x: 0, y: 0, z: 0 };
  private front = SOUTH;
  private light = 0;

  constructor(private readonly font: SignFont) {}

  /** `corner` is where the cell's lowest corner is to be, and `light` is a light cell. */
  mesh({ text, items }: Exhibit, cell: number, corner: Place, light: number): Int32Array {
    const { writing, displays = [] } = BLOCKS[cell];
    this.corner = corner;
    this.front = frontOf(cell);
    this.light = light;
    this.batch.begin();
    if (text && writing) this.addText(text, writing(describeState(cell)));
    displays.forEach((spot, slot) => {
      const item = items?.[slot] ? findItem(items[slot]) : undefined;
      if (item !== undefined) this.addItem(item, spot);
    });
    return this.batch.copy();
  }

  private addText(
    text: string,
    { box: [left, bottom, , right, top, face], ink }: { box: Box; ink: number },
  ): void {
    const { batch, font } = this;
    const { textureSize } = font;
    const { scale, letters } = layOutSign(
      font.spell(text),
      right - left - 2 * MARGIN,
      top - bottom - 2 * MARGIN,
      TALLEST_LINE,
    );
    for (const { letter, x, y } of letters) {
      const [west, high] = [(left + right) / 2 + x * scale, (bottom + top) / 2 - y * scale];
      batch.usePicture(letter.x + GLYPH_SHIFT * textureSize, letter.y, letter.w, letter.h, textureSize);
      this.tint(letter.isColored ? 0xffffff : ink);
      this.addCard(west, face + LIFT, west + letter.w * scale, face + LIFT, high - letter.h * scale, high);
    }
  }

  private addItem(item: number, [x, y, z, size]: readonly number[]): void {
    const icon = iconTile(item);
    const half = size / 2;
    if (icon >= 0) {
      this.batch.useTile(icon);
      this.tint(0xffffff);
      // A plant is two crossed cards, and anything else is one that faces the front.
      const slant = IS_PLANT[item] ? half * Math.SQRT1_2 : 0;
      for (const way of slant ? [1, -1] : [1]) {
        for (const side of [1, -1]) {
          const [dx, dz] = [(slant || half) * side, slant * way * side];
          this.addCard(x - dx, z - dz, x + dx, z + dz, y, y + size);
        }
      }
      return;
    }
    // A whole cube at full size would look too large for its place.
    const scale = (size / 16) * (BLOCKS[item].model ? 1 : 0.75);
    for (const { corners, uvs, tile, normal } of itemQuads(item)) {
      this.tint(Math.round((shadeOfNormal(normal) * 0.7 + 0.3) * 255) * 0x010101);
      corners.forEach((corner, i) => {
        this.batch.useTilePoint(tile, uvs[i][0], uvs[i][1]);
        this.addCorner(x + (corner[0] - 8) * scale, y + corner[1] * scale, z + (corner[2] - 8) * scale);
      });
    }
  }

  private tint(rgb: number): void {
    this.batch.color = rgba(rgb, this.light / 255);
  }

  /** An upright quad, seen from the side on which its first end is to the left. */
  private addCard(x0: number, z0: number, x1: number, z1: number, bottom: number, top: number): void {
    this.addCorner(x0, bottom, z0);
    this.addCorner(x1, bottom, z1);
    this.addCorner(x1, top, z1);
    this.addCorner(x0, top, z0);
  }

  /** In sixteenths, for a block that faces +z. */
  private addCorner(x: number, y: number, z: number): void {
    const { corner, front } = this;
    const [right, out] = [x / 16 - 0.5, z / 16 - 0.5];
    this.batch.addCorner(
      corner.x + 0.5 + right * FACE_Z[front] + out * FACE_X[front],
      corner.y + y / 16,
      corner.z + 0.5 - right * FACE_X[front] + out * FACE_Z[front],
    );
  }
}
