import type { Tier } from '../../ui/settings';

/** What mostly costs script time. */
interface View {
  /** Columns that are drawn, and those that are drawn in full detail. */
  readonly radius: number;
  readonly detailRadius: number;
  /** Blocks to the end of sight. */
  readonly horizon: number;
  /** The height of the horizon's nearest terraces, in blocks. */
  readonly terrace: number;
  readonly shadows: boolean;
}

/** What costs only the GPU. */
interface Picture {
  /** How finely clouds are drawn, and how much rain: 0, 1 or 2. */
  readonly weather: number;
  /** The most buffer pixels to a CSS pixel. */
  readonly pixelRatio: number;
}

export type Quality = View & Picture;

/** Each list runs from the cheapest up. */
const VIEWS: readonly View[] = [
  { radius: 3, detailRadius: 2.9, horizon: 512, terrace: 6, shadows: false },
  { radius: 4, detailRadius: 2.9, horizon: 512, terrace: 6, shadows: false },
  { radius: 5, detailRadius: 2.9, horizon: 1024, terrace: 3, shadows: false },
  { radius: 6, detailRadius: 3.2, horizon: 1024, terrace: 3, shadows: true },
  { radius: 8, detailRadius: 4.2, horizon: 2048, terrace: 2, shadows: true },
];
const PICTURES: readonly Picture[] = [
  { weather: 0, pixelRatio: 1 },
  { weather: 0, pixelRatio: 1.5 },
  { weather: 1, pixelRatio: 1.5 },
  { weather: 1, pixelRatio: 2 },
  { weather: 2, pixelRatio: 2 },
  { weather: 2, pixelRatio: 3 },
];
/** By view and then picture. The same levels always give the same object, so that a change is cheap to notice. */
const QUALITIES = VIEWS.map((view) => PICTURES.map((picture): Quality => ({ ...view, ...picture })));

/** Indexes into the two lists. */
interface Levels {
  view: number;
  picture: number;
}

const TIER_LEVELS: Readonly<Record<Tier, Readonly<Levels>>> = {
  low: { view: 1, picture: 1 },
  mid: { view: 3, picture: 3 },
  high: { view: 4, picture: 5 },
};

/** Frames are judged this many milliseconds at a time. */
const WINDOW_MS = 2000;
/** A window is slow if its mean frame takes this much longer than it should, and smooth within this. */
const SLOW = 1.3;
const SMOOTH = 1.05;
/**
 * The script is to blame for slow frames if it takes this share of the time that a frame should. With less it would
 * have been in time, so the frame was waiting for the GPU. It has room for a longer view under the second share.
 */
const SCRIPT_BOUND = 0.8;
const SCRIPT_AT_EASE = 0.5;
const SLOW_WINDOWS_TO_DROP = 2;
const SMOOTH_WINDOWS_TO_RISE = 15;
/** One stall, such as a dialog or a debugger, must not look like a slow device. */
const LONGEST_COUNTED_MS = 100;

/**
 * Picks the quality. When frames are slow it shortens the view for a slow script, and lowers the resolution for a slow
 * GPU. It lengthens the view when they have long been smooth, but never after a drop, so it cannot swing to and fro.
 */
export class QualityGovernor {
  private levels: Levels;
  private adapts = false;
  private mayRise = true;
  /** The longest view that memory allows, whatever the player chooses. */
  private memoryLimit = VIEWS.length - 1;
  /** The levels at which frames were first slow, and their mean length then. */
  private firstSlow: { levels: Levels; frameMs: number } | null = null;
  private windowMs = 0;
  private windowScriptMs = 0;
  private windowFrames = 0;
  /** Positive counts smooth windows in a row, negative slow ones. */
  private streak = 0;

  constructor(private deviceTier: Tier) {
    this.levels = { ...TIER_LEVELS[deviceTier] };
  }

  get quality(): Quality {
    return QUALITIES[Math.min(this.levels.view, this.memoryLimit)][this.levels.picture];
  }

  choose(choice: Tier | 'auto'): void {
    this.adapts = choice === 'auto';
    this.levels = { ...TIER_LEVELS[choice === 'auto' ? this.deviceTier : choice] };
    this.mayRise = true;
    this.firstSlow = null;
    this.windowMs = this.windowScriptMs = this.windowFrames = this.streak = 0;
  }

  /** Starts again from this tier, unless the player has chosen one. */
  setDeviceTier(tier: Tier): void {
    this.deviceTier = tier;
    if (this.adapts) this.choose('auto');
  }

  /** Shortens the view for the rest of the run. */
  shedMemory(): void {
    this.memoryLimit = Math.max(0, Math.min(this.levels.view, this.memoryLimit) - 1);
  }

  /** `frameMs` is the time since the last frame, `scriptMs` the game's and host's part of it, and `targetMs` what it should be. */
  measure(frameMs: number, scriptMs: number, targetMs: number): void {
    if (!this.adapts) return;
    this.windowMs += Math.min(frameMs, LONGEST_COUNTED_MS);
    this.windowScriptMs += Math.min(scriptMs, LONGEST_COUNTED_MS);
    this.windowFrames++;
    if (this.windowMs < WINDOW_MS) return;
    const mean = this.windowMs / this.windowFrames;
    const scriptShare = this.windowScriptMs / this.windowFrames / targetMs;
    this.windowMs = this.windowScriptMs = this.windowFrames = 0;

    if (mean > targetMs * SLOW) this.streak = Math.min(this.streak, 0) - 1;
    else this.streak = mean <= targetMs * SMOOTH ? Math.max(this.streak, 0) + 1 : 0;
    // A frame rate that the system caps is slow at every level. One smooth window shows that this is not the case.
    if (this.streak >= 0) this.firstSlow = null;
    if (this.streak === -SLOW_WINDOWS_TO_DROP) this.drop(mean, scriptShare > SCRIPT_BOUND);
    else if (this.streak >= SMOOTH_WINDOWS_TO_RISE && scriptShare < SCRIPT_AT_EASE) this.rise();
  }

  /**
   * Once the likelier cause can be lowered no further, the other is tried. A shorter view also has fewer triangles, and
   * some drivers make the script wait for the GPU.
   */
  private drop(frameMs: number, isScriptBound: boolean): void {
    const { levels } = this;
    this.streak = 0;
    this.mayRise = false;
    levels.view = Math.min(levels.view, this.memoryLimit);
    this.firstSlow ??= { levels: { ...levels }, frameMs };
    // A view that was only being tried is given up before anything that the device's tier has.
    const isViewsTurn = isScriptBound || levels.picture === 0 || levels.view > TIER_LEVELS[this.deviceTier].view;
    if (levels.view > 0 && isViewsTurn) {
      levels.view--;
    } else if (levels.picture > 0) {
      levels.picture--;
    } else if (frameMs < LONGEST_COUNTED_MS / 2 && frameMs > this.firstSlow.frameMs * 0.9) {
      // Nothing helped, so the system is holding the rate down, as in a low power mode.
      this.levels = this.firstSlow.levels;
      this.adapts = false;
    }
  }

  /** A phone can be smooth and still overheat, so it goes one view past what the device suggests, and no finer. */
  private rise(): void {
    if (this.mayRise) this.levels.view = Math.min(this.levels.view + 1, VIEWS.length - 1);
    this.mayRise = false;
  }
}
