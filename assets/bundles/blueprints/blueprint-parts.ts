import type { LoadedBlueprints, SharingParts } from '../../scripts/client/sharing/blueprint-exports';
import type { SessionParts } from '../../scripts/client/sharing/session-parts';
import type { Platform } from '../../scripts/ports/platform';
import type { Intent } from '../../scripts/protocol/intent';
import type { Control } from '../../scripts/ui/drawing/widgets';
import { BlueprintCatalog } from './library/blueprint-catalog';
import { BlueprintService } from './library/blueprint-service';
import { ShareSender } from './library/share-sender';
import { Planner } from './plan/planner';
import { AttachMenu, BlueprintMenu, BlueprintsMenu, StandInsMenu } from './screens/blueprint-screens';
import { MaterialsMenu } from './screens/materials-screen';
import { planControls } from './screens/plan-controls';
import { ShareMenu } from './screens/share-screen';

/** Wires up the bundle's services, and fills the places that the interface keeps for its screens. */
export class BlueprintParts implements LoadedBlueprints {
  readonly catalog: BlueprintCatalog;
  readonly planner: Planner;
  readonly blueprints: BlueprintService;
  readonly outbox: ShareSender;

  constructor(
    platform: Platform,
    private readonly session: SessionParts,
    { files, tasks, attachments, capture, cards }: SharingParts,
  ) {
    const catalog = (this.catalog = new BlueprintCatalog(
      platform,
      session.game.ownContent.blueprints,
      files,
    ));
    this.planner = new Planner(session, tasks, catalog);
    this.blueprints = new BlueprintService(platform, session, tasks, catalog, attachments, this.planner);
    this.outbox = new ShareSender(platform, session, tasks, catalog, attachments, capture, cards);
    const { menus } = session.ui.screens;
    const library = new BlueprintsMenu();
    menus.blueprints = library;
    menus.blueprint = new BlueprintMenu(library);
    menus.standIns = new StandInsMenu();
    menus.materials = new MaterialsMenu(this.planner);
    menus.share = new ShareMenu();
    menus.attach = new AttachMenu();
  }

  updatePlan(intent: Intent, seconds: number): void {
    this.planner.update(intent, seconds);
  }

  planControls(usesTouch: boolean, others: readonly Control[]): Control[] {
    return planControls(this.session.ui.screens, this.planner, usesTouch, others);
  }
}
