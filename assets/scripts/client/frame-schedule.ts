/** Every kind of sliced work, in order of priority, with its share of a frame. All figures are milliseconds. */
import type { ScheduledWork } from '../core/scheduler';
import type { Ui } from '../ui/ui';
import { BUILDING_MS, type BuildRunner } from './build-runner';
import type { MapService } from './map-service';
import type { SceneRenderer } from './scene-renderer';
import type { SharingService } from './sharing/sharing-service';
import type { Soundscape } from './sound/soundscape';
import type { ClientWorld } from './streaming/client-world';
import type { WorldManager } from './worlds/world-manager';

/** One dab of a brush gets less than `BUILDING_MS`, which leaves more of the frame for drawing what it has done. */
const DAB_MS = 2;
/** Reading what a room has sent, and the same when much of it has piled up. */
const RECEIVING_MS = 3;
const LATE_RECEIVING_MS = 12;
/** A save, and one that has been going for too long. */
const SAVING_MS = 0.8;
const LATE_SAVING_MS = 3.3;
/** A save sits out a frame that has spent this much already, but not two in a row. */
const BUSY_MS = 1.2;
/** Work that the player is waiting for in a menu. */
const MENU_MS = 8;
/** The map has the frame until this, whatever has come before it. */
const MAP_MS = 6;
/** Shadows get this much at most, out of what is left of the land's budget. */
const SHADOW_MS = 0.8;
/** Mapping clouds, and the roofs that rain lands on. */
const WEATHER_MS = 0.6;
/** Effects are made ahead of their first use, but only this early in a frame. */
const SOUNDS_MS = 0.8;
/** Making a voice that should be playing already. */
const LATE_SOUND_MS = 0.5;
/** The frames in a row that jobs, shadows and sounds may go without a slice, when frames run late. */
const PATIENCE = 3;
/** Jobs still get a slice this long after their deadline, so that edits do not stop the land from loading. A worker needs none. */
const JOB_GRACE_MS = 2;

interface Scheduled {
  readonly building: BuildRunner;
  readonly worlds: WorldManager;
  readonly sharing: SharingService;
  readonly clientWorld: ClientWorld;
  readonly renderer: SceneRenderer;
  readonly sounds: Soundscape;
  readonly ui: Ui;
  readonly maps: MapService;
  /** The length of the frame that is being made. */
  readonly frameMs: number;
  /** What the frame has taken before its sliced work, mostly for the rules. */
  readonly rulesMs: number;
}

export function frameSchedule(session: Scheduled): ScheduledWork[] {
  const { building, worlds, sharing, clientWorld, maps } = session;
  const { budget, light, patcher, shadows } = clientWorld;
  // Copying the far view again takes as long as the land's whole share, so jobs and shadows sit that frame out.
  const landEnd = (): number => (clientWorld.hasNewFarView ? -Infinity : budget.end - budget.surge);
  return [
    {
      deadline: () => (worlds.remote?.game.isFarBehind ? LATE_RECEIVING_MS : RECEIVING_MS),
      step: () => worlds.remote?.game.work() ?? false,
    },
    {
      // The rules' time comes out of this share, so that a flood does not add to a fill.
      deadline: () => (building.isDabbing ? DAB_MS : BUILDING_MS - session.rulesMs),
      step: () => building.step(),
    },
    {
      deadline: (spent) => spent,
      step: () => session.renderer.far.refresh(session.renderer.camera),
    },
    {
      beginTurn: () => worlds.current?.update(session.frameMs) ?? false,
      deadline(spent): number {
        if (clientWorld.hasNewFarView || (spent > BUSY_MS && !building.isBusy)) return -Infinity;
        if (worlds.current?.saver.isPrompt) return spent + MENU_MS;
        return spent + (worlds.current?.saver.isLate ? LATE_SAVING_MS : SAVING_MS);
      },
      step: () => worlds.current?.stepSaving() ?? false,
      patience: 1,
    },
    {
      deadline: (spent) => spent + MENU_MS,
      step: () => (worlds.busy ? worlds.step() : sharing.tasks.step()),
    },
    // The next five keep the land up to date, within one budget. Light and patches leave some of it to the rest.
    {
      beginTurn(spent): boolean {
        budget.noteRules(session.rulesMs);
        budget.isLoading = session.ui.screens.isLoading;
        clientWorld.beginFrame(session.frameMs, spent, building.isWriting);
        return true;
      },
      deadline: () => budget.start + budget.light * (patcher.hasWorkDue ? 0.6 : 0.95),
      step: () => clientWorld.stepLight(),
    },
    {
      beginTurn(): boolean {
        patcher.queueRelitCells(light);
        return patcher.pending > 0;
      },
      deadline: () => budget.start + budget.light * 0.9,
      step: () => patcher.patchNext() && clientWorld.mayUpload,
    },
    {
      beginTurn(): boolean {
        const isShowingTiles = clientWorld.showHorizon();
        return clientWorld.noteStaleColumns() || isShowingTiles;
      },
      deadline: landEnd,
      step: () =>
        clientWorld.stepJobs() &&
        clientWorld.mayUpload &&
        !clientWorld.hasNewFarView &&
        // The loading screen's long frame ends as soon as play can begin.
        !(budget.isLoading && clientWorld.isWalkable),
      patience: PATIENCE,
      get grace(): number {
        return budget.hasWorker ? 0 : JOB_GRACE_MS;
      },
    },
    {
      deadline: landEnd,
      step: () => patcher.relinkNext(),
      patience: Infinity,
    },
    {
      deadline(spent): number {
        if (clientWorld.isCatchingUp) return budget.end;
        // While a large edit is being drawn, shadows get only the slices that they are owed.
        if (budget.isAfterBulkEdit) return -Infinity;
        // Those for the sun's next place but one are not needed for seconds, so one slice a frame is enough.
        return Math.min(landEnd(), shadows.isBehind ? spent + SHADOW_MS : spent);
      },
      // Shadows that were worked out before the view is whole would only have to be done again.
      step: () =>
        clientWorld.isCatchingUp ? !clientWorld.isStreaming && shadows.stepInOrder() : shadows.step(),
      patience: PATIENCE,
    },
    {
      deadline: (spent) => spent + WEATHER_MS,
      // The view's own holes come first, and the cloud then fades in.
      step: () => !clientWorld.isCatchingUp && session.renderer.stepWeather(),
    },
    {
      deadline: () => MAP_MS,
      step: () => maps.step(),
    },
    {
      // A sound that has been asked for gets a slice in every frame that has time left, and a late voice in any.
      deadline: (spent) => (session.sounds.isAwaited ? spent + LATE_SOUND_MS : Math.min(landEnd(), spent)),
      step: () => !clientWorld.isCatchingUp && session.sounds.prepareRequested(),
      patience: PATIENCE,
    },
    {
      deadline: () => (clientWorld.hasSpareTime ? Math.min(landEnd(), SOUNDS_MS) : -Infinity),
      step: () => !clientWorld.isCatchingUp && session.sounds.prepare(),
      patience: PATIENCE,
    },
  ];
}
