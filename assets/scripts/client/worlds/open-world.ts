import type { Work } from '../../core/work';
import type { Platform } from '../../ports/platform';
import { paintThumbnail } from '../../render/pictures/thumbnail';
import { Autosaver } from '../../sim/saving/autosaver';
import { FarArchive } from '../../storage/far/far-archive';
import type { LockedWorld, WorldLibrary } from '../../storage/worlds/world-library';
import { findLandCells } from '../../worldgen/features/land-cells';
import { specOf } from '../../worldgen/world-spec';
import type { BuildRunner } from '../build-runner';
import { JobContext } from '../jobs/job-context';
import type { ClientGame } from '../client-game';
import type { ClientWorld } from '../streaming/client-world';

/** The parts of the session that a world is put into. */
export interface WorldHolders {
  readonly game: ClientGame;
  readonly clientWorld: ClientWorld;
  readonly building: BuildRunner;
}

/** The world that is being played: puts it into the running game, keeps it saved, and takes it out again. */
export class OpenWorld {
  readonly saver: Autosaver;
  private readonly farArchive: FarArchive;
  /** Copying the world for a save is work enough for one frame, so that frame does no slice of it. */
  private hasJustBegunSave = false;

  constructor(
    platform: Platform,
    private readonly library: WorldLibrary,
    readonly held: LockedWorld,
    private readonly session: WorldHolders,
  ) {
    const { game, clientWorld, building } = session;
    const context = new JobContext(specOf(held.state), findLandCells(held.state.land, game.ownContent));
    game.open(held.state, held.files, context.generator.landscape);
    const { archive, environment } = game.simulation;
    this.farArchive = new FarArchive(held.files, archive, environment.content);
    clientWorld.enter(context, game.simulation, archive, this.farArchive);
    this.saver = new Autosaver(held, game.simulation, () => platform.date(), building);
  }

  /** Call once a frame. Begins a save if one is due, and returns true if it did. */
  update(elapsedMs: number): boolean {
    return (this.hasJustBegunSave = this.saver.update(elapsedMs));
  }

  /** Does a slice of the save in hand. False if there is none to do now. */
  stepSaving(): boolean {
    return !this.hasJustBegunSave && this.saver.step();
  }

  *takeThumbnail(): Work<void> {
    const { game, clientWorld } = this.session;
    const { body, yaw } = game.player.movement;
    const pixels = yield* paintThumbnail(clientWorld.world, body.x, body.z, yaw);
    yield* this.library.writeThumbnail(this.held.id, pixels);
  }

  /** Whatever has not been saved is dropped. */
  leave(): void {
    const { game, clientWorld, building } = this.session;
    building.abandon();
    this.saver.stop();
    this.farArchive.stop();
    clientWorld.leave();
    game.close();
    this.held.unlock();
  }
}
