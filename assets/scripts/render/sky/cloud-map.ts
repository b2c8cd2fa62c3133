import { smoothstep } from '../../core/numbers';
import type { Landscape } from '../../worldgen/landscape';
import { CLOUD_TEXTURE_SIZE, COVER_TEXEL, paintBillows } from './cloud-texture';

/** The sea of cloud is whole among pillars. It also gathers over ground that rises between these heights, to this cover. */
const HIGH_GROUND = { from: 66, to: 92, cover: 215 };
/** A texel takes about 0.1 ms without JIT. */
const SLICE_SAMPLES = 4;
const MASK = CLOUD_TEXTURE_SIZE - 1;
const NO_KEY = 1 << 31;

/** From 0 to 255. */
function coverAt(landscape: Landscape, x: number, z: number): number {
  const ground = landscape.groundAt(x, z);
  if (landscape.biomeAt?.(x, z, ground) === 'pillars') return 255;
  if (ground <= HIGH_GROUND.from) return 0;
  // A second sample keeps a lone crag from having a cloud of its own.
  const lower = Math.min(ground, landscape.groundAt(x + COVER_TEXEL / 2, z + COVER_TEXEL / 2));
  return HIGH_GROUND.cover * smoothstep(HIGH_GROUND.from, HIGH_GROUND.to, lower);
}

/** Keeps the texture `clouds` up to date round the player, in slices. A world that never shows it pays nothing. */
export class CloudMap {
  readonly bitmap = {
    width: CLOUD_TEXTURE_SIZE,
    height: CLOUD_TEXTURE_SIZE,
    pixels: new Uint8Array(CLOUD_TEXTURE_SIZE * CLOUD_TEXTURE_SIZE * 4),
    version: 0,
    isSmooth: true,
  };
  /** Whether the cover of `landscape` has been mapped at least once. */
  private isReady = false;
  private billows: Generator<void, void, void> | null = paintBillows(this.bitmap.pixels);
  private survey: Generator<void, void, void> | null = null;
  /** By texel: which repeat of the map its cover belongs to. */
  private readonly keys = new Int32Array(CLOUD_TEXTURE_SIZE * CLOUD_TEXTURE_SIZE);
  private landscape: Landscape | null = null;
  private centreX = 0;
  private centreZ = 0;
  private reach = 0;

  shows(landscape: Landscape): boolean {
    return this.isReady && landscape === this.landscape;
  }

  /** Call in each frame in which the texture is wanted. All figures are blocks. */
  follow(landscape: Landscape, x: number, z: number, sight: number): void {
    const centreX = Math.floor(x / COVER_TEXEL);
    const centreZ = Math.floor(z / COVER_TEXEL);
    const reach = Math.ceil(sight / COVER_TEXEL) + 1;
    if (landscape !== this.landscape) {
      this.keys.fill(NO_KEY);
      this.isReady = false;
    } else if (centreX === this.centreX && centreZ === this.centreZ && reach === this.reach) {
      return;
    }
    Object.assign(this, { landscape, centreX, centreZ, reach });
    this.survey = this.mapCover(landscape);
  }

  /** Does a slice of the work. False if there is none. */
  step(): boolean {
    if (this.survey === null) return false;
    if (this.billows !== null) {
      if (this.billows.next().done) this.billows = null;
    } else if (this.survey.next().done) {
      this.survey = null;
      this.isReady = true;
      this.bitmap.version++;
    }
    return true;
  }

  private *mapCover(landscape: Landscape): Generator<void, void, void> {
    if (!landscape.biomeAt) return;
    const { keys, centreX, centreZ, reach } = this;
    let samples = 0;
    for (let row = centreZ - reach; row <= centreZ + reach; row++) {
      const halfWidth = Math.ceil(Math.sqrt(reach * reach - (row - centreZ) * (row - centreZ)));
      for (let column = centreX - halfWidth; column <= centreX + halfWidth; column++) {
        const at = (row & MASK) * CLOUD_TEXTURE_SIZE + (column & MASK);
        const key = ((row & ~MASK) << 8) ^ (column >> 7);
        if (keys[at] === key) continue;
        const x = (column + 0.5) * COVER_TEXEL;
        const z = (row + 0.5) * COVER_TEXEL;
        keys[at] = key;
        this.bitmap.pixels[at * 4 + 3] = coverAt(landscape, x, z);
        if (++samples % SLICE_SAMPLES === 0) yield;
      }
    }
  }
}
