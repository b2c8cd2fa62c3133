/** Milliseconds a frame for light, patches and jobs. A slice that has begun may run over. */
const USUAL = 2.5;
/** The same when a worker does the jobs. All that is left is to hand them over, and one such slice can take as long again. */
const WITH_WORKER = 1.1;
/** While the player travels faster than that keeps up with, which would end in holes. */
const FALLING_BEHIND = 3.75;
/** While the light and meshes of an edit are on their way. */
const REBUILDING = 5;
/** The same after sections have been written whole. */
const AFTER_BULK_EDIT = 7.3;
/** In a frame that has itself made edits, which have taken some of its time. */
const EDITING = 3.5;
/** While the view has holes, as at the start or after a teleport, filling them comes first. */
const CATCHING_UP = 10.5;
/** Behind the loading screen nothing but its bar needs a frame. */
const LOADING = 40;

/** Frames after an edit in which its light gets more time. */
const RELIGHT_FRAMES = 10;

/** Extra milliseconds for light: added each time that lamps switch before they are drawn, and decaying each frame. */
const OVERTIME_STEP = 2;
const OVERTIME_DECAY = 0.005;
const MOST_OVERTIME = 4;

/** The rules may take this many times their mean before that counts as a surge. The mean moves by the second each frame. */
const SURGE_FROM = 2;
const MEAN_EASE = 0.1;

/** Decides how long a frame may work on light, meshes and chunks, which depends on what the player is doing. */
export class LandBudget {
  /** Milliseconds that the frame had spent on building and saving when the land's turn came. */
  start = 0;
  /** Milliseconds from then: for all of the land's work, and for light and patches alone. */
  total = USUAL;
  light = USUAL;
  /** From a section write or a change of lamps until all that follows from it is drawn. */
  isRebuilding = false;
  /** The same, if it began with a section write. */
  isAfterBulkEdit = false;
  /** From when the view moves on with columns still to do until none is left. */
  isBehind = false;
  /** Milliseconds by which this frame's rules took longer than they usually do on this device, as after a jump. */
  surge = 0;
  isLoading = false;
  hasWorker = false;
  private framesSinceEdit = Infinity;
  private hasSectionWrites = false;
  private overtime = 0;
  private meanRulesMs = 0;

  get end(): number {
    return this.start + this.total;
  }

  noteRules(ms: number): void {
    this.surge = Math.max(0, ms - SURGE_FROM * this.meanRulesMs);
    this.meanRulesMs += (ms - this.meanRulesMs) * MEAN_EASE;
  }

  noteEdit(): void {
    this.framesSinceEdit = 0;
  }

  noteSectionWrite(): void {
    this.isRebuilding = this.isAfterBulkEdit = this.hasSectionWrites = true;
  }

  /** Called when lamps switch before their last change is drawn. A longer frame is better than a missed blink. */
  noteLateLamps(): void {
    this.overtime = Math.min(MOST_OVERTIME, this.overtime + OVERTIME_STEP);
  }

  beginFrame(isCatchingUp: boolean, spentMs: number): void {
    const hasEdits = this.framesSinceEdit === 0;
    const isRelighting = !hasEdits && this.framesSinceEdit < RELIGHT_FRAMES;
    this.start = spentMs;
    this.framesSinceEdit++;
    this.isAfterBulkEdit &&= this.isRebuilding;
    if (this.overtime > 0) this.overtime = Math.max(0, this.overtime - OVERTIME_DECAY);
    if (isCatchingUp) {
      this.total = this.light = (this.isLoading ? LOADING : CATCHING_UP) - spentMs;
    } else if (!this.isRebuilding) {
      const travelling = this.hasWorker ? WITH_WORKER : this.isBehind ? FALLING_BEHIND : USUAL;
      this.total = travelling - spentMs;
      this.light = (isRelighting ? REBUILDING : travelling) - spentMs;
    } else if (this.isAfterBulkEdit && !this.hasSectionWrites) {
      // This holds even in a frame with edits, so water that the operation set flowing does not slow its drawing.
      this.total = this.light = AFTER_BULK_EDIT - spentMs;
    } else if (hasEdits) {
      this.total = this.light = EDITING - spentMs;
    } else {
      // A running circuit is saved again and again, so only half of that time is taken from drawing its lamps.
      this.total = REBUILDING - spentMs / 2;
      this.light = this.total + this.overtime;
    }
    this.hasSectionWrites = false;
  }
}
