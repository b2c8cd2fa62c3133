/** What the main scripts and the bundle of blueprints know of each other. */
import type { FileStore, PickedFile } from '../../ports/files';
import type { Platform } from '../../ports/platform';
import type { Blueprint } from '../../protocol/blueprint';
import type { Intent } from '../../protocol/intent';
import type { Blueprints, Outbox, PreparedShare, Sharing } from '../../ui/screens/sharing-context';
import type { Attachments } from './attachments';
import type { FrameCapture } from './frame-capture';
import type { ProgressQueue } from './progress-queue';
import type { SessionParts } from './session-parts';
import type { ShareCards, ShownShare } from './share-cards';

export interface SharingParts {
  /** Where the library is kept. */
  readonly files: FileStore;
  readonly tasks: ProgressQueue;
  readonly capture: FrameCapture;
  readonly attachments: Attachments;
  readonly cards: ShareCards;
}

export interface LoadedBlueprints extends Pick<Sharing, 'planControls'> {
  readonly blueprints: Blueprints & {
    importFile(file: PickedFile): void;
    keepQuietly(blueprint: Blueprint): void;
  };
  readonly outbox: Omit<Outbox, 'prepared'> & { prepared: (PreparedShare & ShownShare) | null };
  updatePlan(intent: Intent, seconds: number): void;
}

// It is declared here, since these parts ask for bundles themselves, and the two files may not import each other.
declare module '../bundles/bundle-exports' {
  interface BundleExports {
    readonly blueprints: {
      readonly startBlueprints: (
        platform: Platform,
        session: SessionParts,
        parts: SharingParts,
      ) => LoadedBlueprints;
    };
  }
}
