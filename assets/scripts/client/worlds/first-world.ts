import type { Platform } from '../../ports/platform';
import type { Query } from '../../ports/sharing';
import { NEW_WORLD_RULES } from '../../protocol/world-rules';
import type { Ui } from '../../ui/ui';
import type { OnlineGateway } from '../online/online-gateway';
import type { SessionOptions } from '../options';
import type { SharingService } from '../sharing/sharing-service';
import type { WorldManager } from './world-manager';

interface Launched {
  readonly platform: Platform;
  readonly ui: Ui;
  readonly worlds: WorldManager;
  readonly sharing: SharingService;
  readonly online: OnlineGateway;
}

/** Opens the world that a launch leads to: that of a link, the one that was last played, or a new one. */
export function openFirstWorld(
  { platform, ui, worlds, sharing, online }: Launched,
  { world, isHeadless, isTemporary, welcomes }: SessionOptions,
  query: Query,
): void {
  const name = ui.screens.say('defaultName');
  // A world that a script or an address asks for plays as it always has.
  const isPlayers = !isHeadless && !isTemporary && Object.keys(world).length === 0;
  const rules = isPlayers ? NEW_WORLD_RULES : {};
  const land = welcomes ? ({ preset: 'wilds', isUnplayed: true } as const) : ({ preset: 'normal' } as const);
  const draft = { name, seed: '', mode: 'survival', ...land, rules, ...world } as const;
  if (isTemporary) return worlds.start({}, draft, false);
  if (platform.device.isPreview) ui.screens.tell({ text: ui.screens.say('previewNote') });
  const visit = sharing.visits.hear(query);
  const wanted = visit ?? (isHeadless ? {} : world);
  online.launch(query, () => worlds.start(wanted, visit ?? draft, !isHeadless));
}
