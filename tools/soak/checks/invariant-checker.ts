import type { Game } from '../../../assets/scripts/client/script/api';
import type { Session } from '../../../assets/scripts/client/session';
import type { Layer, Mesh } from '../../../assets/scripts/ports/frame';
import { BLOCKS } from '../../../assets/scripts/registry/blocks/block-table';
import { collisionOf, IS_SOLID } from '../../../assets/scripts/registry/blocks/block-traits';
import { AIR, UNLOADED } from '../../../assets/scripts/registry/blocks/standard-blocks';
import { stackLimit } from '../../../assets/scripts/registry/items';
import { faultOf } from '../../../assets/scripts/storage/faults';

/** A soak's store never fails or damages a file, so these faults can only come from a bug in the game. */
const OWN_FAULTS: readonly string[] = ['failed', 'damaged', 'damagedFile', 'newer', 'locked'];
const OWN_MESSAGES = ['failedFault', 'damagedBlueprint', 'heldNotKept'] as const;
const LONGEST_WAIT_FRAMES = 3000;
/** Blocks of overlap that count as touching. */
const SLACK = 1e-4;

function expectFinite(what: string, values: Iterable<unknown>): void {
  for (const value of values)
    if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${value} in ${what}.`);
}

/** Looks at a running game after each frame, and throws if anything is wrong. */
export class InvariantChecker {
  private readonly versions = new WeakMap<Mesh, number>();
  private wasInside: string | null = null;
  private complaint: Error | null = null;
  private waited = 0;

  constructor(
    private readonly game: Game,
    private readonly session: Session,
  ) {
    const { screens } = session.ui;
    const tell = screens.tell.bind(screens);
    screens.tell = (dialog): void => {
      const isOwn = OWN_MESSAGES.some((key) => screens.say(key) === dialog.text);
      if (isOwn) this.complaint ??= new Error(`The player was told: ${dialog.text}`);
      tell(dialog);
    };
  }

  /** `hasStepped` if the rules ran in this frame. */
  inspect(hasStepped: boolean): void {
    this.checkWork();
    this.checkNumbers();
    for (const layer of this.session.renderer.layers) this.checkLayer(layer);
    if (hasStepped) this.checkPlayer();
  }

  /** Sliced work turns an exception into a message for the player, so it would not be thrown. */
  private checkWork(): void {
    const { worlds, ui, reporter } = this.session;
    if (reporter.lastError && OWN_FAULTS.includes(faultOf(reporter.lastError))) throw reporter.lastError;
    if (this.complaint) throw this.complaint;
    if (worlds.current?.saver.failure) throw new Error(`A save failed: ${worlds.current.saver.failure}.`);
    this.waited = worlds.busy || ui.screens.isLoading ? this.waited + 1 : 0;
    if (this.waited > LONGEST_WAIT_FRAMES) throw new Error('The game waits without end.');
  }

  private checkNumbers(): void {
    const { game } = this;
    const { renderer } = this.session;
    const { movement, inventory } = this.session.game.player;
    const { vx, vy, vz, yaw, pitch } = movement;
    expectFinite('the player', [...Object.values(game.player()), vx, vy, vz, yaw, pitch, game.time()]);
    expectFinite('the uniforms', renderer.uniforms);
    for (const { kind, x, y, z } of game.entities()) expectFinite(`a ${kind}`, [x, y, z]);
    for (const { id, x, y, w, h } of game.ui().controls) expectFinite(`the control ${id}`, [x, y, w, h]);
    inventory.items.forEach((item, slot) => {
      const count = inventory.counts[slot];
      if (item === AIR ? count !== 0 : count < 1 || count > stackLimit(item))
        throw new Error(`Slot ${slot} holds ${count} of item ${item}.`);
    });
  }

  private checkLayer({ name, material: { format }, meshes, draws, drawCount }: Layer): void {
    const floats = format.attributes.filter(({ type }) => type === 'float32');
    for (const { mesh, firstQuad, quadCount, x, z } of draws.slice(0, drawCount)) {
      expectFinite(`a draw of ${name}`, [firstQuad, quadCount, x, z]);
      if (meshes[mesh.slot] !== mesh || firstQuad + quadCount > mesh.quadCount)
        throw new Error(`The layer ${name} draws quads that a host has not been given.`);
      if (floats.length === 0 || this.versions.get(mesh) === mesh.version) continue;
      this.versions.set(mesh, mesh.version);
      const values = new Float32Array(mesh.words.buffer, mesh.words.byteOffset, mesh.words.length);
      for (let at = 0; at < mesh.quadCount * format.stride; at += format.stride / 4) {
        for (const { offset, size } of floats)
          for (let i = 0; i < size; i++)
            if (!Number.isFinite(values[at + offset / 4 + i])) throw new Error(`A vertex of ${name} is NaN.`);
      }
    }
  }

  /** A block may arrive where the player stands, but the next step must get them out of it. */
  private checkPlayer(): void {
    // A dead player lies inside the bundle that holds what they carried.
    const inside = this.game.player().health > 0 ? this.blockRoundPlayer() : null;
    if (inside && inside === this.wasInside) throw new Error(`The player is inside ${inside}.`);
    this.wasInside = inside;
  }

  /** By the blocks' own shapes rather than by the collider, which is what is being checked. */
  private blockRoundPlayer(): string | null {
    const { world } = this.session.clientWorld;
    const { body } = this.session.game.player.movement;
    const low = [body.x - body.halfWidth, body.y, body.z - body.halfWidth].map((side) => side + SLACK);
    const high = [body.x + body.halfWidth, body.y + body.height, body.z + body.halfWidth].map(
      (side) => side - SLACK,
    );
    let found: string | null = null;
    for (let x = Math.floor(low[0]); x < high[0]; x++) {
      for (let y = Math.floor(low[1]); y < high[1]; y++) {
        for (let z = Math.floor(low[2]); z < high[2]; z++) {
          const cell = world.getCell(x, y, z);
          // The player is held still until the ground is there.
          if (world.getBlock(x, 0, z) === UNLOADED) return null;
          if (!IS_SOLID[cell]) continue;
          const isInside = collisionOf(cell).some((box) =>
            [x, y, z].every(
              (at, axis) => at + box[axis] / 16 < high[axis] && at + box[axis + 3] / 16 > low[axis],
            ),
          );
          if (isInside) found = `the ${BLOCKS[cell].name} at ${x}, ${y}, ${z}`;
        }
      }
    }
    return found;
  }
}
