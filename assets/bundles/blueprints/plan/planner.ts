import type { ProgressQueue } from '../../../scripts/client/sharing/progress-queue';
import type { SessionParts } from '../../../scripts/client/sharing/session-parts';
import { UNWATCHED } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import type { Blueprint } from '../../../scripts/protocol/blueprint';
import type { Intent } from '../../../scripts/protocol/intent';
import type { StateValue } from '../../../scripts/registry/definitions/common';
import { isUsable } from '../../../scripts/registry/blocks/block-traits';
import { AIR } from '../../../scripts/registry/blocks/standard-blocks';
import { ITEMS } from '../../../scripts/registry/items';
import { Pasting } from '../../../scripts/sim/edits/pasting';
import { PLAN_KEY, PLAN_PLACE_KEY } from '../../../scripts/sim/tools/planned-cell';
import { fillIn, type StringKey, STRINGS } from '../../../scripts/ui/strings/strings';
import type { Bounds } from '../../../scripts/voxel/bounds';
import type { Place } from '../../../scripts/voxel/coordinates';
import type { BlueprintCatalog } from '../library/blueprint-catalog';
import { explainBuildFault } from '../library/fault-texts';
import { Filler } from './filler';
import { Placing } from './placing';
import { Site, STATES } from './site';
import { SiteGhost } from './site-ghost';

/** The id of the button that fills while it is held. */
export const FILL_BUTTON = 'plan.fill';
/** In cells. A site keeps five bytes for each cell of its box. */
const LONGEST_PLAN_SIDE = 64;

/** Blocks from a site's box within which its button shows, and within which it is drawn. */
const NEAR = 8;
const IN_SIGHT = 96;
const CELLS_A_FRAME = 96;
/** Seconds between blocks while a button is held, and between tries while nothing can be filled. */
const FILL_DELAY = 0.12;
const IDLE_DELAY = 0.4;

function distanceFrom({ west, bottom, north, east, top, south }: Bounds, { x, y, z }: Place): number {
  return Math.max(west - x, x - east, bottom - y, y - top, north - z, z - south);
}

/** The blueprint that is being built. */
export interface Plan {
  readonly id: string;
  readonly blueprint: Blueprint;
  readonly site: Site;
  readonly filler: Filler;
}

/**
 * Building from a blueprint in survival mode. Which one, and where, is in the player's memory, so it is saved and
 * sent as they are. All else is worked out here from that and the world.
 */
export class Planner {
  placing: Placing | null = null;
  plan: Plan | null = null;
  /** A hidden ghost takes no taps. */
  isHidden = false;
  isNear = false;
  /** What `plan` was made from. The player is replaced whenever a world is opened. */
  private source: { player: unknown; id?: StateValue; place?: StateValue } = { player: null };
  private ghost: SiteGhost | null = null;
  private shownVersion = -1;
  private wait = 0;
  /** The place button went down on the ghost, so until it is let go it only fills. */
  private isFillingByAim = false;

  constructor(
    private readonly session: SessionParts,
    private readonly tasks: ProgressQueue,
    private readonly catalog: BlueprintCatalog,
  ) {}

  /** Lets the player find a place for a blueprint. The present plan stays until they confirm. */
  beginPlacing(id: string, blueprint: Blueprint): void {
    const { game, ui } = this.session;
    if (game.player.isVisitor) return ui.notify('visiting');
    if (Math.max(blueprint.width, blueprint.height, blueprint.depth) > LONGEST_PLAN_SIDE)
      return ui.screens.tell({ text: fillIn(ui.screens.say('planTooLarge'), LONGEST_PLAN_SIDE) });
    this.followMemory();
    this.placing = new Placing(game, id, blueprint);
    ui.screens.open('play', { photo: false });
  }

  endPlacing(isConfirmed: boolean): void {
    const { placing, session } = this;
    this.placing = null;
    session.ui.rebuild();
    if (!placing || !isConfirmed) return;
    const { west: x, bottom: y, north: z } = placing.preview.bounds;
    session.game.send({
      type: 'setPlan',
      plan: { blueprint: placing.id, at: { x, y, z }, turns: placing.turns },
    });
    session.ui.notify('planHelp');
    this.isHidden = false;
  }

  abandon(): void {
    this.session.game.send({ type: 'setPlan', plan: null });
  }

  /** The fill button has gone down. */
  pressFill(): void {
    const { plan } = this;
    if (!plan) return;
    plan.filler.beginPress();
    this.wait = FILL_DELAY * 2;
    if (plan.filler.fillFirst(plan.filler.around())) return;
    this.explain(plan, plan.site.counts[STATES.missing] === 0 ? 'planBlocked' : 'planCloser');
  }

  /** Call once a frame, before the rules see the intent. It takes out the presses that were meant for the ghost. */
  update(intent: Intent, seconds: number): void {
    const { game, renderer } = this.session;
    this.followMemory();
    const { placing, plan } = this;
    if (placing) this.place(placing, intent);
    else if (plan) this.build(plan, intent, seconds);
    renderer.ghost.plan = placing?.preview ?? this.ghostFor(game.player.movement.body);
    renderer.ghost.framesPlan = placing !== null;
  }

  private followMemory(): void {
    const { game, ui } = this.session;
    const player = game.isOpen && game.mode === 'survival' && !game.player.isVisitor ? game.player : null;
    const id = player?.memory.recall(PLAN_KEY);
    const place = player?.memory.recall(PLAN_PLACE_KEY);
    const { source } = this;
    if (player === source.player && id === source.id && place === source.place) return;
    if (player !== source.player) this.placing = null;
    const wanted = (this.source = { player, id, place });
    this.plan = this.ghost = null;
    ui.rebuild();
    if (id === undefined) return;
    this.tasks.add({
      label: null,
      work: () => this.load(wanted),
      explain: (error) => explainBuildFault(ui.screens, error),
    });
  }

  private *load(source: Planner['source']): Work<void> {
    const { game, ui } = this.session;
    const id = String(source.id);
    const [x, y, z, turns] = String(source.place).split(' ').map(Number);
    // It may have been deleted, or be on another device. In that case the plan is kept for when the player is back there.
    const blueprint = yield* this.catalog.loadIfThere(id, UNWATCHED);
    if (!blueprint || ![x, y, z, turns].every(Number.isInteger)) return;
    if (Math.max(blueprint.width, blueprint.height, blueprint.depth) > LONGEST_PLAN_SIDE) return;
    const pasting = new Pasting(blueprint, { x, y, z }, { turns: turns & 3, isFlipped: false });
    const site = new Site(pasting.bounds);
    yield* site.layOut(pasting, game.content, game);
    if (source !== this.source) return;
    if (site.needed === 0) {
      this.abandon();
      return ui.notify('planEmpty');
    }
    this.plan = { id, blueprint, site, filler: new Filler(game, site) };
    ui.rebuild();
  }

  private place(placing: Placing, intent: Intent): void {
    const { game, ui } = this.session;
    const isTapped = intent.usePressed || intent.digPressed;
    game.targeting.startAtEye(intent.aim);
    if (isTapped || (intent.hasCrosshair && !placing.isFixed)) {
      const isMoved = placing.moveAlong(intent.aim);
      if (isTapped && !isMoved) ui.notify('tooFar');
      placing.isFixed ||= isTapped && isMoved;
    }
    intent.use = intent.usePressed = intent.dig = intent.digPressed = false;
  }

  private build(plan: Plan, intent: Intent, seconds: number): void {
    const { game, ui, sounds } = this.session;
    const { site, filler } = plan;
    const distance = distanceFrom(site.bounds, game.player.movement.body);
    const isNear = distance <= NEAR && !this.isHidden;
    if (distance <= IN_SIGHT) site.survey(game, CELLS_A_FRAME);
    if (isNear !== this.isNear || site.version !== this.shownVersion) ui.rebuild();
    this.isNear = isNear;
    this.shownVersion = site.version;
    if (site.isFinished && !game.online?.pending) {
      this.plan = null;
      this.abandon();
      sounds.heard('chime', 1);
      return ui.notify('planFinished');
    }
    if (!isNear || seconds === 0) return;
    this.wait -= seconds;
    if (ui.input.fingers.isPressing(FILL_BUTTON) && this.wait <= 0)
      this.wait = filler.fillFirst(filler.around()) ? FILL_DELAY : IDLE_DELAY;
    if (intent.usePressed) this.isFillingByAim = this.tap(plan, intent);
    else if (!intent.use) this.isFillingByAim = false;
    else if (this.isFillingByAim && this.wait <= 0) this.fillAimed(plan, intent);
    if (this.isFillingByAim) intent.use = intent.usePressed = false;
  }

  /** False if the tap was not for the ghost. Sneaking builds through it, as it builds against a chest. */
  private tap(plan: Plan, intent: Intent): boolean {
    const { game } = this.session;
    game.aim();
    if (intent.sneak || game.targeting.creature) return false;
    plan.filler.beginPress();
    if (this.fillAimed(plan, intent)) return true;
    const hasOtherUse =
      isUsable(game.target?.block ?? AIR) || ITEMS[game.player.inventory.held].onUseHeld !== undefined;
    if (!plan.filler.obstacle || hasOtherUse) return false;
    this.explain(plan, 'planCloser');
    return true;
  }

  private fillAimed({ filler }: Plan, { aim }: Intent): boolean {
    const { game } = this.session;
    this.wait = game.rules.repeatDelay;
    game.targeting.startAtEye(aim);
    return filler.fillFirst(filler.along(aim));
  }

  private explain({ filler: { obstacle } }: Plan, otherwise: StringKey): void {
    const { ui } = this.session;
    if (obstacle?.reason !== 'cannotAfford') return ui.notify(obstacle?.reason ?? otherwise);
    const [words, name] = [STRINGS.planLacks, ITEMS[obstacle.item].label];
    ui.showText({ en: fillIn(words.en, name.en), zh: fillIn(words.zh, name.zh) });
  }

  private ghostFor(body: Place): SiteGhost | null {
    const site = this.plan?.site;
    if (!site || this.isHidden || distanceFrom(site.bounds, body) > IN_SIGHT) return null;
    if (!this.ghost?.shows(site, body)) this.ghost = new SiteGhost(site, body);
    return this.ghost;
  }
}
