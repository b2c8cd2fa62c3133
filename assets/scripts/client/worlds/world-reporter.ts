import type { Work } from '../../core/work';
import type { StoreError } from '../../ports/files';
import type { Platform } from '../../ports/platform';
import type { ServerFault } from '../../protocol/online/membership';
import { faultOf } from '../../storage/faults';
import type { Loss } from '../../storage/worlds/world-files';
import { fillIn, type StringKey } from '../../ui/strings/strings';
import type { Ui } from '../../ui/ui';
import type { OnlineParts } from '../bundles/online-exports';
import type { SceneRenderer } from '../scene-renderer';
import type { SharingService } from '../sharing/sharing-service';
import type { ClientWorld } from '../streaming/client-world';
import type { FirstLaunch } from './first-launch';
import type { OpenWorld } from './open-world';
import type { WorldEvents, WorldManager } from './world-manager';
import { WALKABLE_RADIUS } from '../streaming/client-world';

/** The columns that must be meshed for play to begin, and the chunks that those need. */
const WALKABLE_COLUMNS = 9;
const WALKABLE_CHUNKS = 25;

interface Reported {
  readonly ui: Ui;
  readonly renderer: SceneRenderer;
  readonly clientWorld: ClientWorld;
  readonly worlds: WorldManager;
  readonly firstLaunch: FirstLaunch;
  readonly sharing: SharingService;
  readonly online: Pick<OnlineParts, 'rooms'>;
}

/** Shows the player what is happening to their worlds: loading, failed saves and damage. */
export class WorldReporter implements WorldEvents {
  lastError: Error | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly session: Reported,
    /** Nobody could close a dialog, and the world would stand still behind it, so messages are only logged. */
    private readonly isHeadless: boolean,
  ) {}

  entered(): void {
    this.session.renderer.particles.count = 0;
    this.session.online.rooms.worldEntered();
    this.session.ui.screens.open('loading');
  }

  beforeListing(current: OpenWorld): Work<void> {
    return current.takeThumbnail();
  }

  lost(loss: Loss): void {
    const { screens } = this.session.ui;
    const place = loss.kind === 'lastSave' ? '' : `x ${loss.x}, z ${loss.z}`;
    const text = fillIn(screens.say(`${loss.kind}Loss` as const), place);
    this.platform.warn(text);
    if (!this.isHeadless) screens.tell({ text });
  }

  packsMissing(names: readonly string[], isNews: boolean): void {
    const { screens } = this.session.ui;
    const text = fillIn(screens.say('worldLacksPacks'), names.join(', '));
    this.platform.warn(text);
    if (isNews && !this.isHeadless) screens.tell({ text });
  }

  failed(error: StoreError): void {
    if (error.cancelled) return;
    const { screens } = this.session.ui;
    this.lastError = error;
    if (this.isHeadless) return void (this.session.worlds.isOpen && this.platform.warn(error.message));
    // The loading screen has no way out of its own.
    if (!this.session.worlds.isOpen || screens.isLoading) screens.open('worlds');
    screens.tell({ text: screens.say(`${faultOf(error)}Fault` as const) });
  }

  disconnected(fault: ServerFault): void {
    this.session.online.rooms.disconnected(fault);
  }

  storageUnavailable(): void {
    const { screens } = this.session.ui;
    this.session.sharing.doWithoutStorage();
    screens.tell({ text: screens.say('noStorage') });
  }

  passedOver(id: string): void {
    this.platform.warn(`The world in worlds/${id} cannot be read, and has been left untouched.`);
    this.session.ui.hints.add('unreadableWorldHelp');
  }

  tooFullForBin(id: string): void {
    const { ui, worlds } = this.session;
    ui.screens.tell({
      text: ui.screens.say('tooFullForBin'),
      confirm: { label: 'eraseWorld', act: () => worlds.erase(id) },
    });
  }

  succeeded(action: StringKey): void {
    this.session.ui.notify(action);
  }

  changed(): void {
    this.session.ui.rebuild();
  }

  offerUpdate(apply: () => void): void {
    const { screens } = this.session.ui;
    screens.tell({
      text: screens.say('updateQuestion'),
      confirm: { label: 'update', act: () => this.afterSaving(apply) },
    });
  }

  /** If saving fails, the player is told and `act` is not called. */
  afterSaving(act: () => void): void {
    const { current } = this.session.worlds;
    if (current) current.saver.saveNow((error) => (error ? this.failed(error) : act()));
    else act();
  }

  /** Call once a frame. */
  update(): void {
    const { ui, clientWorld, worlds } = this.session;
    const failure = worlds.current?.saver.failure;
    ui.layers.setAlarm(failure ? (failure === 'full' ? 'notSavedFull' : 'notSaved') : null);
    if (!ui.screens.isLoading || !worlds.isOpen) return;
    const holes = clientWorld.streamer.countHoles(WALKABLE_RADIUS);
    const done = Math.min(WALKABLE_CHUNKS, clientWorld.lit.chunks.length) + WALKABLE_COLUMNS - holes;
    ui.screens.progress = done / (WALKABLE_CHUNKS + WALKABLE_COLUMNS);
    if (holes === 0) this.session.firstLaunch.loaded();
  }
}
