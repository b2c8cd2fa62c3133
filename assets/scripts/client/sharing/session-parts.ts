import type { Card, Query } from '../../ports/sharing';
import type { Ui } from '../../ui/ui';
import type { BundleLoader } from '../bundles/bundle-loader';
import type { BundlePrompt } from '../bundles/bundle-prompt';
import type { ClientGame } from '../client-game';
import type { SceneRenderer } from '../scene-renderer';
import type { Soundscape } from '../sound/soundscape';
import type { WorldManager } from '../worlds/world-manager';

/** What sharing needs of the session. The interface is made later, so nothing may keep it at construction. */
export interface SessionParts {
  readonly isTemporary: boolean;
  readonly ui: Ui;
  readonly game: ClientGame;
  readonly worlds: WorldManager;
  readonly bundles: BundleLoader;
  readonly bundlePrompt: BundlePrompt;
  readonly renderer: SceneRenderer;
  readonly sounds: Soundscape;
  readonly playTime: number;
  readonly online: {
    readonly flows: { cancel(): void };
    readonly invitations: { cardForMenu(): Card | null };
    hear(query: Query, dropWork: () => void): void;
  };
}
