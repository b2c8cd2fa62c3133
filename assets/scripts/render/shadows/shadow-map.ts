/**
 * Sun shadows with no shadow pass. One texture says, for each place on the ground, up to what height it is in shadow.
 * Its top square has a texel for each of 256×256 blocks near the player, and the one below has a texel for each of
 * 128×128 chunks of the horizon. It knows only the top of each column, so a bridge shades like a wall, and the
 * horizon's single trees cast no shadow.
 *
 * The sun moves in *ticks* of 7½ game minutes. Two colour channels hold the shadows of the last tick and the next,
 * which the shader blends, while the third is made ready for the tick after.
 */
import type { ChunkGrid } from '../../voxel/chunk-grid';
import type { World } from '../../voxel/world';
import type { TileSet } from '../horizon/tile-set';
import { sunDirection } from '../sky/sun';
import { HeightGatherer } from './height-gatherer';
import { FAR_FIELD, NEAR_FIELD, ShadowField, SUN_SLOTS, TEXTURE_HEIGHT, TEXTURE_WIDTH } from './shadow-field';

const TICKS_PER_HOUR = 8;
/** Ticks outside these hours are never shown. */
const SUNRISE = 6 * TICKS_PER_HOUR - 1;
const SUNSET = 18 * TICKS_PER_HOUR + 1;

/** The lines that one slice redoes, which take about a quarter of a millisecond without JIT. */
const SLICE_LINES = 8;
/** The fewest frames between uploads of the texture, which is always sent whole. */
const FRAMES_PER_UPLOAD = 6;

export class ShadowMap {
  readonly bitmap = {
    width: TEXTURE_WIDTH,
    height: TEXTURE_HEIGHT,
    pixels: new Uint8Array(TEXTURE_WIDTH * TEXTURE_HEIGHT * 4),
    version: 0,
  };
  /** The share of each channel in the picture. All are zero while shadows are off. */
  readonly weights = new Float32Array(SUN_SLOTS);
  readonly heights: HeightGatherer;
  private readonly far: ShadowField;
  private readonly near: ShadowField;
  /** The tick that each channel holds. */
  private readonly ticks = new Int32Array(SUN_SLOTS).fill(-1);
  private tick = 0;
  private turn = 0;
  private isOn = false;
  private hasChanged = false;
  private framesSinceUpload = 0;

  /** `lit` is the chunks that cast shadows. */
  constructor(
    private readonly world: World,
    tiles: TileSet,
    lit: ChunkGrid = world,
  ) {
    // A shadow that has sunk below the world is stored as 0.
    const pixels = new Uint8ClampedArray(this.bitmap.pixels.buffer);
    this.far = new ShadowField(FAR_FIELD.size, FAR_FIELD.texelSide, pixels, FAR_FIELD.firstRow, null);
    this.near = new ShadowField(NEAR_FIELD.size, NEAR_FIELD.texelSide, pixels, NEAR_FIELD.firstRow, this.far);
    this.heights = new HeightGatherer(lit, tiles, this.near, this.far);
    world.listen((change) => {
      if (change.kind === 'cell') this.heights.cellChanged(change.chunk, change.index);
      else this.heights.chunkChanged(change.chunk.cx, change.chunk.cz);
    });
  }

  /** Whether any shadow that shows is out of date. */
  get isBehind(): boolean {
    return this.isOn && (this.heights.isBusy || this.isStale(this.tick) || this.isStale(this.tick + 1));
  }

  /** Clears all shadows. In another world or after a long jump, none at all looks better than the old ones. */
  reset(): void {
    this.bitmap.pixels.fill(0);
    this.heights.reset();
    this.hasChanged = true;
    this.framesSinceUpload = FRAMES_PER_UPLOAD;
  }

  follow(cx: number, cz: number, isHorizonSettled: boolean): void {
    const { near, far, world } = this;
    if (near.worldHeight !== world.height || !near.contains(cx * 16, cz * 16)) this.reset();
    near.worldHeight = far.worldHeight = world.height;
    this.heights.follow(cx, cz, isHorizonSettled);
  }

  /** Call once a frame. */
  setTime(hour: number, isWanted: boolean): void {
    const tick = (this.tick = Math.floor(hour * TICKS_PER_HOUR));
    this.isOn = isWanted && tick >= SUNRISE && tick < SUNSET;
    this.weights.fill(0);
    if (!this.isOn) return;
    for (let coming = tick; coming < tick + SUN_SLOTS; coming++) {
      const slot = coming % SUN_SLOTS;
      if (this.ticks[slot] === coming) continue;
      const sun = sunDirection((this.ticks[slot] = coming) / TICKS_PER_HOUR);
      this.far.aim(slot, sun);
      this.near.aim(slot, sun);
    }
    this.weights[(tick + 1) % SUN_SLOTS] = hour * TICKS_PER_HOUR - tick;
    this.weights[tick % SUN_SLOTS] = 1 - (hour * TICKS_PER_HOUR - tick);
  }

  /** Does a slice of the work. False if there is none. */
  step(): boolean {
    if (!this.isOn) return false;
    // In flight everything goes stale again and again, so the heights and the channels take turns, or the last would
    // starve.
    for (let tries = 0; tries <= SUN_SLOTS; tries++) {
      const slot = (this.turn = (this.turn + 1) % (SUN_SLOTS + 1));
      if (slot === SUN_SLOTS ? this.heights.step() : this.sweep(slot)) return true;
    }
    return false;
  }

  /** Like `step`, but it finishes all heights first, so that no line is worked out twice, and then the shadows that show. */
  stepInOrder(): boolean {
    if (!this.isOn) return false;
    const { tick } = this;
    return (
      this.heights.step() || this.sweep(tick % SUN_SLOTS) || this.sweep((tick + 1) % SUN_SLOTS) || this.step()
    );
  }

  /** Call once a frame, to have hosts upload what has changed. */
  publish(atOnce: boolean): void {
    this.framesSinceUpload++;
    if (!this.isOn || !this.hasChanged || (!atOnce && this.framesSinceUpload < FRAMES_PER_UPLOAD)) return;
    this.bitmap.version++;
    this.hasChanged = false;
    this.framesSinceUpload = 0;
  }

  private sweep(slot: number): boolean {
    // The near field takes the shadows at its edge from the far one, whose heights come all at once.
    if (!this.isStale(slot) || this.heights.isCopyingHorizon) return false;
    if (this.far.staleLines(slot) > 0) this.far.sweepLines(slot, SLICE_LINES * 2);
    else this.near.sweepLines(slot, SLICE_LINES);
    return (this.hasChanged = true);
  }

  private isStale(tick: number): boolean {
    return this.far.staleLines(tick % SUN_SLOTS) + this.near.staleLines(tick % SUN_SLOTS) > 0;
  }
}
