import type { Tier } from '../../ui/settings';

export interface Quality {
  /** Columns that are drawn, and those that are drawn in full detail. */
  readonly radius: number;
  readonly detailRadius: number;
  /** Blocks to the end of sight. */
  readonly horizon: number;
  /** The height of the horizon's nearest terraces, in blocks. */
  readonly terrace: number;
  readonly shadows: boolean;
  /** How finely clouds are drawn, and how much rain: 0, 1 or 2. */
  readonly weather: number;
  /** The most buffer pixels to a CSS pixel. */
  readonly pixelRatio: number;
}

/** From the cheapest up. Resolution is lowered before distance, since players notice distance more. */
const LEVELS: readonly Quality[] = [
  { radius: 3, detailRadius: 2.9, horizon: 512, terrace: 6, shadows: false, weather: 0, pixelRatio: 1 },
  { radius: 4, detailRadius: 2.9, horizon: 512, terrace: 6, shadows: false, weather: 0, pixelRatio: 1 },
  { radius: 4, detailRadius: 2.9, horizon: 512, terrace: 6, shadows: false, weather: 0, pixelRatio: 1.5 },
  { radius: 5, detailRadius: 2.9, horizon: 1024, terrace: 3, shadows: false, weather: 0, pixelRatio: 1.5 },
  { radius: 6, detailRadius: 3.2, horizon: 1024, terrace: 3, shadows: true, weather: 1, pixelRatio: 1.5 },
  { radius: 6, detailRadius: 3.2, horizon: 1024, terrace: 3, shadows: true, weather: 1, pixelRatio: 2 },
  { radius: 8, detailRadius: 4.2, horizon: 2048, terrace: 2, shadows: true, weather: 2, pixelRatio: 2 },
  { radius: 8, detailRadius: 4.2, horizon: 2048, terrace: 2, shadows: true, weather: 2, pixelRatio: 3 },
];

const TIER_LEVELS: Readonly<Record<Tier, number>> = { low: 2, mid: 5, high: 7 };

/** Frames are judged this many milliseconds at a time. */
const WINDOW_MS = 2000;
/** A window is slow if its mean frame takes this much longer than it should, and smooth within this. */
const SLOW = 1.3;
const SMOOTH = 1.05;
const SLOW_WINDOWS_TO_DROP = 2;
const SMOOTH_WINDOWS_TO_RISE = 15;
/** One stall, such as a dialog or a debugger, must not look like a slow device. */
const LONGEST_COUNTED_MS = 100;

/**
 * Picks the quality. It goes down a level when frames are slow and up when they have long been smooth, but
 * never back to a level that it had to leave, so it cannot swing to and fro.
 */
export class QualityGovernor {
  private level: number;
  private adapts = false;
  private tooSlowFrom = LEVELS.length;
  /** The most that memory allows, whatever the player chooses. */
  private memoryLimit = LEVELS.length - 1;
  /** The level at which frames were first slow, and their mean length then. */
  private firstSlow: { level: number; frameMs: number } | null = null;
  private windowMs = 0;
  private windowFrames = 0;
  /** Positive counts smooth windows in a row, negative slow ones. */
  private streak = 0;

  constructor(private deviceTier: Tier) {
    this.level = TIER_LEVELS[deviceTier];
  }

  get quality(): Quality {
    return LEVELS[Math.min(this.level, this.memoryLimit)];
  }

  choose(choice: Tier | 'auto'): void {
    this.adapts = choice === 'auto';
    this.level = TIER_LEVELS[choice === 'auto' ? this.deviceTier : choice];
    this.tooSlowFrom = LEVELS.length;
    this.firstSlow = null;
    this.windowMs = this.windowFrames = this.streak = 0;
  }

  /** Starts again from this tier, unless the player has chosen one. */
  setDeviceTier(tier: Tier): void {
    this.deviceTier = tier;
    if (this.adapts) this.choose('auto');
  }

  /** Shortens the view for the rest of the run. */
  shedMemory(): void {
    const { radius } = this.quality;
    while (this.memoryLimit > 0 && LEVELS[this.memoryLimit].radius >= radius) this.memoryLimit--;
  }

  /** `frameMs` is the time since the last frame, and `targetMs` what it should be. */
  measure(frameMs: number, targetMs: number): void {
    if (!this.adapts) return;
    this.windowMs += Math.min(frameMs, LONGEST_COUNTED_MS);
    this.windowFrames++;
    if (this.windowMs < WINDOW_MS) return;
    const mean = this.windowMs / this.windowFrames;
    this.windowMs = this.windowFrames = 0;

    if (mean > targetMs * SLOW) this.streak = Math.min(this.streak, 0) - 1;
    else this.streak = mean <= targetMs * SMOOTH ? Math.max(this.streak, 0) + 1 : 0;
    // A frame rate that the system caps is slow at every level. One smooth window shows that this is not the case.
    if (this.streak >= 0) this.firstSlow = null;
    if (this.streak === -SLOW_WINDOWS_TO_DROP) this.drop(mean);
    else if (this.streak === SMOOTH_WINDOWS_TO_RISE) this.rise();
  }

  private drop(frameMs: number): void {
    this.streak = 0;
    this.level = Math.min(this.level, this.memoryLimit);
    this.firstSlow ??= { level: this.level, frameMs };
    if (this.level > 0) {
      this.tooSlowFrom = this.level--;
    } else if (frameMs < LONGEST_COUNTED_MS / 2 && frameMs > this.firstSlow.frameMs * 0.9) {
      // Nothing helped, so the system is holding the rate down, as in a low power mode.
      this.level = this.firstSlow.level;
      this.adapts = false;
    }
  }

  private rise(): void {
    this.streak = 0;
    // A phone can be smooth and still overheat, so it goes at most one level past what the device suggests.
    if (this.level + 1 < this.tooSlowFrom && this.level <= TIER_LEVELS[this.deviceTier]) this.level++;
  }
}
