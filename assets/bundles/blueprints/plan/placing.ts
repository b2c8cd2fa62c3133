import type { ClientGame } from '../../../scripts/client/client-game';
import { clamp } from '../../../scripts/core/numbers';
import type { Blueprint } from '../../../scripts/protocol/blueprint';
import { GIVES_WAY, IS_SOLID } from '../../../scripts/registry/blocks/block-traits';
import { placeBeyond } from '../../../scripts/sim/blocks/support';
import { footprint, Pasting } from '../../../scripts/sim/edits/pasting';
import { isSamePlace, type Place } from '../../../scripts/voxel/coordinates';
import { castRay, type Ray, RayHit } from '../../../scripts/voxel/raycast';

/** Blocks from the eye within which a tap moves it. */
const REACH = 48;
/** Blocks between the player and its front, at first: this many, or enough to see its top. */
const LEAST_GAP = 4;
/** How far above and below the player's feet the ground is looked for. */
const GROUND_RANGE = 6;

/** A blueprint that the player is finding a place for. It starts on the ground ahead, with its front towards them. */
export class Placing {
  /** It is replaced whenever it moves. */
  preview: Pasting;
  turns: number;
  /** Until it has been tapped into place, it follows a crosshair. */
  isFixed = false;
  /** The cell under its middle. */
  private middle: Place;
  private raised = 0;
  private readonly hit = new RayHit();

  constructor(
    private readonly game: ClientGame,
    readonly id: string,
    private readonly blueprint: Blueprint,
  ) {
    const { body, yaw } = game.player.movement;
    const distance = Math.max(LEAST_GAP, blueprint.height) + blueprint.depth / 2;
    const x = Math.floor(body.x - Math.sin((yaw * Math.PI) / 180) * distance);
    const z = Math.floor(body.z - Math.cos((yaw * Math.PI) / 180) * distance);
    let y = Math.floor(body.y) + GROUND_RANGE;
    while (
      y > body.y - GROUND_RANGE &&
      !(IS_SOLID[game.getCell(x, y - 1, z)] && !IS_SOLID[game.getCell(x, y, z)])
    )
      y--;
    this.middle = { x, y: y > body.y - GROUND_RANGE ? y : Math.floor(body.y), z };
    this.turns = Math.round(yaw / 90) & 3;
    this.preview = this.pose();
  }

  /** Stands it where a ray meets the land. False if that is nowhere near. */
  moveAlong(ray: Ray): boolean {
    const { hit } = this;
    if (!castRay(this.game.simulation.world, ray, REACH, hit)) return false;
    const middle = GIVES_WAY[hit.block] ? { x: hit.x, y: hit.y, z: hit.z } : placeBeyond(hit, hit.face);
    if (isSamePlace(middle, this.middle)) return true;
    this.middle = middle;
    this.preview = this.pose();
    return true;
  }

  /** Clockwise from above. */
  turn(): void {
    this.turns = (this.turns + 3) & 3;
    this.preview = this.pose();
  }

  raise(by: number): void {
    this.raised = this.preview.bounds.bottom + by - this.middle.y;
    this.preview = this.pose();
  }

  private pose(): Pasting {
    const { blueprint, middle } = this;
    const pose = { turns: this.turns, isFlipped: false };
    const [width, depth] = footprint(blueprint, pose);
    const y = clamp(middle.y + this.raised, 1, this.game.simulation.world.height - blueprint.height);
    return new Pasting(blueprint, { x: middle.x - (width >> 1), y, z: middle.z - (depth >> 1) }, pose);
  }
}
