import type { Blueprint } from '../../../scripts/protocol/blueprint';
import type { PickedFile, StoreError } from '../../../scripts/ports/files';
import type { Platform } from '../../../scripts/ports/platform';
import { buildFaultOf } from '../../../scripts/storage/exchange/build-faults';
import type { BuildFormat, StandIn } from '../../../scripts/storage/exchange/imported';
import { checkFileSize, LARGEST_BUILD_FILE } from '../../../scripts/storage/exchange/limits';
import { BACKUP_SIGNATURE } from '../../../scripts/storage/worlds/backup';
import { fromShareCode, LONGEST_TEXT } from '../../../scripts/storage/blueprints/share-code';
import { progressStage, type OnProgress } from '../../../scripts/core/slices';
import { faultOf } from '../../../scripts/storage/faults';
import { fileNameOf, tidyName } from '../../../scripts/storage/names';
import { call, type Work } from '../../../scripts/core/work';
import type { Blueprints, CatalogEntry } from '../../../scripts/ui/screens/sharing-context';
import type { StringKey } from '../../../scripts/ui/strings/strings';
import type { BundleExports } from '../../../scripts/client/bundles/bundle-exports';
import type { Attachments } from '../../../scripts/client/sharing/attachments';
import type { Planner } from '../plan/planner';
import { type BlueprintCatalog, isLocked } from './blueprint-catalog';
import type { ProgressQueue } from '../../../scripts/client/sharing/progress-queue';
import { explainBuildFault } from './fault-texts';
import type { SessionParts } from '../../../scripts/client/sharing/session-parts';

/** Does what the blueprint screens ask. */
export class BlueprintService implements Blueprints {
  constructor(
    private readonly platform: Platform,
    private readonly session: SessionParts,
    private readonly tasks: ProgressQueue,
    private readonly catalog: BlueprintCatalog,
    private readonly attachments: Attachments,
    private readonly planner: Planner,
  ) {}

  get list(): readonly CatalogEntry[] {
    return this.catalog.list;
  }

  get canExport(): boolean {
    return this.platform.device.savesFiles;
  }

  browse(): void {
    this.run('working', () => this.catalog.refresh());
    this.session.ui.screens.open('blueprints');
  }

  use(id: string): void {
    const entry = this.catalog.find(id);
    if (entry && isLocked(this.session.game, entry)) this.session.ui.notify('planLockedHelp');
    else this.run('working', (onProgress) => this.take(id, onProgress));
  }

  keep(blueprint: Blueprint): void {
    this.run('keeping', (onProgress) => this.keepAndSay(blueprint, onProgress));
  }

  /** With no progress bar and no notice, for one that came with a link. */
  keepQuietly(blueprint: Blueprint): void {
    const stem = this.session.ui.screens.say('blueprint');
    const { catalog } = this;
    this.run(null, function* (onProgress) {
      yield* catalog.add(blueprint, '', stem, onProgress);
    });
  }

  rename(id: string, name: string): void {
    this.run('working', () => this.catalog.rename(id, name));
  }

  remove(id: string): void {
    if (this.planner.plan?.id === id) this.planner.abandon();
    this.run('working', () => this.catalog.remove(id));
  }

  export(id: string, title: string, format: BuildFormat): void {
    const importers = this.session.bundlePrompt.request('importers', () => this.export(id, title, format));
    if (!importers) return;
    const { platform, catalog } = this;
    const name = fileNameOf(title, format);
    const offered = (error: StoreError | null): void => {
      if (!error) this.session.ui.notify('exported');
      else if (!error.cancelled) this.failed(error);
    };
    this.run('exporting', function* (onProgress) {
      const blueprint = yield* catalog.load(id, progressStage(onProgress, 0, 0.2));
      platform.offerFile(
        name,
        yield* importers.writeBuild(blueprint, format, progressStage(onProgress, 0.2, 1)),
        offered,
      );
    });
  }

  pickFile(): void {
    this.platform.pickFile((error, file) => (file ? this.importFile(file) : error && this.failed(error)));
  }

  importFile(file: PickedFile): void {
    const importers = this.session.bundlePrompt.request('importers', () => this.importFile(file));
    if (importers) this.run('importing', (onProgress) => this.readFile(importers, file, onProgress));
  }

  pasteCode(): void {
    const read = (text: string): void =>
      this.run('importing', (onProgress) => this.readCode(text, onProgress));
    this.platform.sharing.pasteText((error, text = '') => {
      if (!error) return read(text);
      this.session.ui.screens.askText('pasteHere', '', LONGEST_TEXT, (typed) => void (typed && read(typed)));
    });
  }

  private run(label: StringKey | null, work: (onProgress: OnProgress) => Work<void>): void {
    this.tasks.add({ label, work, explain: (error) => explainBuildFault(this.session.ui.screens, error) });
  }

  private failed(error: Error): void {
    const { screens } = this.session.ui;
    screens.tell({ text: explainBuildFault(screens, error) });
  }

  private *take(id: string, onProgress: OnProgress): Work<void> {
    const blueprint = yield* this.catalog.load(id, onProgress);
    const { game, worlds } = this.session;
    if (worlds.isOpen && game.mode === 'survival') return this.planner.beginPlacing(id, blueprint);
    this.handOver(blueprint, []);
    this.attachments.prefer(blueprint, this.catalog.find(id));
  }

  private *keepAndSay(blueprint: Blueprint, onProgress: OnProgress): Work<void> {
    const { ui } = this.session;
    const entry = yield* this.catalog.add(blueprint, '', ui.screens.say('blueprint'), onProgress);
    this.attachments.prefer(blueprint, entry);
    ui.screens.showProgress(null);
    ui.notify('kept');
  }

  private *readFile(
    { readBuild }: BundleExports['importers'],
    file: PickedFile,
    onProgress: OnProgress,
  ): Work<void> {
    try {
      // A backup may be larger than any build.
      if (file.size > LARGEST_BUILD_FILE && (yield* beginsAsBackup(file))) return this.offerToRestore(file);
      checkFileSize(file.size);
      const bytes = yield* call<Uint8Array>((reply) => file.read(reply));
      const { blueprint, standIns } = yield* readBuild(bytes, progressStage(onProgress, 0, 0.6));
      const name = tidyName(file.name.replace(/(\.[a-z]+)?(\.gz)?$/i, ''));
      yield* this.receive(blueprint, name, standIns, progressStage(onProgress, 0.6, 1));
    } catch (error) {
      const fault = buildFaultOf(error);
      if (fault?.code !== 'foreignFormat' || fault.format !== 'backup') throw error;
      this.offerToRestore(file);
    }
  }

  private *readCode(text: string, onProgress: OnProgress): Work<void> {
    const blueprint = yield* fromShareCode(text, progressStage(onProgress, 0, 0.4));
    yield* this.receive(blueprint, '', [], progressStage(onProgress, 0.4, 1));
  }

  private *receive(
    blueprint: Blueprint,
    name: string,
    standIns: readonly StandIn[],
    onProgress: OnProgress,
  ): Work<void> {
    const { ui, game } = this.session;
    try {
      yield* this.catalog.add(blueprint, name, ui.screens.say('blueprint'), onProgress);
      if (game.mode !== 'creative') ui.screens.tell({ text: ui.screens.say('keptForSurvival') });
    } catch (error) {
      // The player can still build with it, even though it could not be stored.
      if (game.mode !== 'creative' || !['full', 'failed'].includes(faultOf(error))) throw error;
      ui.screens.tell({
        text: ui.screens.say(faultOf(error) === 'full' ? 'heldNotKeptFull' : 'heldNotKept'),
      });
    }
    this.handOver(blueprint, standIns);
  }

  private handOver(blueprint: Blueprint, standIns: readonly StandIn[]): void {
    const { ui, game, worlds } = this.session;
    if (!worlds.isOpen) return;
    const isCreative = game.mode === 'creative';
    if (isCreative) game.send({ type: 'holdBlueprint', blueprint, toPaste: true });
    if (ui.screens.isLoading) return;
    if (standIns.length > 0) ui.screens.open('standIns', { standIns });
    else if (isCreative) ui.screens.open('play', { photo: false });
  }

  private offerToRestore(file: PickedFile): void {
    const { ui, worlds } = this.session;
    const act = (): void => {
      worlds.restoreFrom(file);
      ui.screens.open('worlds');
    };
    ui.screens.tell({ text: ui.screens.say('backupQuestion'), confirm: { label: 'restore', act } });
  }
}

function* beginsAsBackup({ readStart }: PickedFile): Work<boolean> {
  if (!readStart) return false;
  const start = yield* call<Uint8Array>((reply) => readStart(BACKUP_SIGNATURE.length, reply));
  return String.fromCharCode(...Array.from(start)) === BACKUP_SIGNATURE;
}
