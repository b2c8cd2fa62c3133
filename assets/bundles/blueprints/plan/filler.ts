import type { ClientGame } from '../../../scripts/client/client-game';
import type { Message } from '../../../scripts/protocol/events';
import { BLOCK_OF } from '../../../scripts/registry/blocks/block-table';
import { GIVES_WAY, IS_OPAQUE } from '../../../scripts/registry/blocks/block-traits';
import { isPaired, partnerFace } from '../../../scripts/registry/blocks/pairs';
import { placeBeyond } from '../../../scripts/sim/blocks/support';
import { reachIn } from '../../../scripts/sim/interaction/targeting';
import { namedBlock } from '../../../scripts/sim/tools/workbench';
import { isSamePlace, type Place } from '../../../scripts/voxel/coordinates';
import { castRay, distanceTo, type Ray, RayHit } from '../../../scripts/voxel/raycast';
import { type Site, STATES } from './site';

/** Blocks between the points of a ray at which the ghost is looked for. */
const RAY_STEP = 0.05;

/** Why a cell was not filled. */
export interface Obstacle {
  readonly reason: Message;
  readonly item: number;
}

/** Chooses which of a site's cells to fill, and sends the command. The rules alone decide whether it is done. */
export class Filler {
  /** The first that the last try met. */
  obstacle: Obstacle | null = null;
  /** The cells that a hook or a script has refused. They are passed over until the next press. */
  private refused: Place[] = [];
  private readonly hit = new RayHit();

  constructor(
    private readonly game: ClientGame,
    private readonly site: Site,
  ) {}

  beginPress(): void {
    this.refused = [];
  }

  /** The missing cells that a ray from the eye meets within reach, the nearest first. */
  along(ray: Ray): Place[] {
    const { game, hit } = this;
    const { world, environment } = game.simulation;
    const reach = reachIn(environment);
    const isStopped = castRay(world, ray, reach, hit) && !GIVES_WAY[hit.block];
    const length = isStopped ? distanceTo(world, ray, hit) + RAY_STEP : reach;
    const cells: Place[] = [];
    for (let along = 0; along < length; along += RAY_STEP) {
      const x = Math.floor(ray.x + ray.dx * along);
      const y = Math.floor(ray.y + ray.dy * along);
      const z = Math.floor(ray.z + ray.dz * along);
      if (IS_OPAQUE[world.getCell(x, y, z)]) break;
      if (this.site.stateAt(x, y, z) !== STATES.missing) continue;
      if (cells.length === 0 || !isSamePlace(cells[cells.length - 1], { x, y, z })) cells.push({ x, y, z });
    }
    return cells;
  }

  /** The missing cells within reach: the lowest first, so that each has the last to stand on, and then the nearest. */
  around(): Place[] {
    const { site, game } = this;
    const { body, eyeHeight } = game.player.movement;
    const { west, bottom, north, east, top, south } = site.bounds;
    const reach = reachIn(game.simulation.environment) + 1;
    const [eyeX, eyeY, eyeZ] = [body.x, body.y + eyeHeight, body.z].map(Math.floor);
    const side = Math.ceil(reach);
    const cells: (Place & { readonly away: number })[] = [];
    for (let y = Math.max(bottom, eyeY - side); y <= Math.min(top, eyeY + side); y++) {
      for (let z = Math.max(north, eyeZ - side); z <= Math.min(south, eyeZ + side); z++) {
        for (let x = Math.max(west, eyeX - side); x <= Math.min(east, eyeX + side); x++) {
          if (site.stateAt(x, y, z) !== STATES.missing) continue;
          const away = Math.hypot(x - eyeX, y - eyeY, z - eyeZ);
          if (away <= reach) cells.push({ x, y, z, away });
        }
      }
    }
    return cells.sort((a, b) => a.y - b.y || a.away - b.away);
  }

  /** Asks for the first of some cells that can be filled. False if none can. */
  fillFirst(cells: readonly Place[]): boolean {
    const { game, site } = this;
    const lacking: number[] = [];
    this.obstacle = null;
    for (const { x, y, z } of cells) {
      const at = site.firstPartAt({ x, y, z });
      const cell = site.wantedAt(at.x, at.y, at.z);
      const item = BLOCK_OF[cell];
      if (lacking.includes(item) || this.refused.some((each) => isSamePlace(each, at))) continue;
      const reason = game.player.interaction.placer.refusalOf(at, cell);
      if (reason === null) return this.fill(at, cell);
      if (reason === 'cannotAfford' && game.player.inventory.countOf(item) === 0) lacking.push(item);
      // A cell that is out of reach is never reported, and lacking an item is reported before any other reason.
      const isNews = this.obstacle
        ? reason === 'cannotAfford' && this.obstacle.reason !== reason
        : reason !== 'tooFar';
      if (isNews) this.obstacle = { reason, item };
    }
    return false;
  }

  private fill(at: Place, cell: number): true {
    const { game, site } = this;
    game.send({ type: 'placeBlock', at, block: namedBlock(cell) }, (_, isPlaced) => {
      if (!isPlaced) this.refused.push(at);
      site.surveyAt(game, at);
      if (isPaired(cell)) site.surveyAt(game, placeBeyond(at, partnerFace(cell)));
    });
    return true;
  }
}
