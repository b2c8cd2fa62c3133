import { GRASS } from '../../terrain/ground';
import type { Place } from '../../world/coordinates';
import type { Region } from './edit';
import type { Mark, Preview } from './figures';
import { Terraforming } from './terraform';

/** A byte of brightness for each pixel, top row first. */
export interface GreyPicture {
  readonly width: number;
  readonly height: number;
  readonly greys: Uint8Array;
}

/** A picture laid on the ground as a height map: black stays as it is, and white stands `rise` blocks above `middle`. */
export class Stamp implements Preview {
  readonly region: Region;

  /** `side` is its longer one, in blocks. With no turns its top is to the north. */
  constructor(
    private readonly picture: GreyPicture,
    middle: Place,
    side: number,
    private readonly rise: number,
    private readonly turns: number,
  ) {
    const sides = [picture.width, picture.height].map((each) =>
      Math.max(1, Math.round((each * side) / Math.max(picture.width, picture.height))),
    );
    const [width, depth] = turns & 1 ? sides.reverse() : sides;
    const [x0, z0] = [middle.x - (width >> 1), middle.z - (depth >> 1)];
    this.region = { x0, y0: middle.y + 1, z0, x1: x0 + width - 1, y1: middle.y + rise, z1: z0 + depth - 1 };
  }

  edit(): Terraforming {
    return new Terraforming(this.region, (x, z, ground) =>
      this.topAt(x, z) < this.region.y0 ? -1 : Math.max(ground, this.topAt(x, z)),
    );
  }

  sketch(y: number, stride: number, mark: Mark): void {
    const { x0, y0, z0, x1, z1 } = this.region;
    for (let z = z0; z <= z1 && (y - y0) % stride === 0; z += stride)
      for (let x = x0; x <= x1; x += stride) if (this.topAt(x, z) >= y) mark(x, x, y, z, GRASS);
  }

  private topAt(x: number, z: number): number {
    const { x0, y0, z0, x1, z1 } = this.region;
    const { width, height, greys } = this.picture;
    let across = (x - x0 + 0.5) / (x1 - x0 + 1);
    let down = (z - z0 + 0.5) / (z1 - z0 + 1);
    for (let turn = 0; turn < this.turns; turn++) {
      const was = across;
      across = 1 - down;
      down = was;
    }
    return (
      y0 -
      1 +
      Math.round((greys[Math.floor(down * height) * width + Math.floor(across * width)] * this.rise) / 255)
    );
  }
}
