import '../../assets/bundles/wilds/add-generator';
import { ClientGame } from '../../assets/scripts/client/client-game';
import { type JoinedRoom, joinRoom } from '../../assets/bundles/online/remote/join-room';
import { openRemote } from '../../assets/bundles/online/remote/open-remote';
import type { RemoteGame } from '../../assets/bundles/online/remote/remote-game';
import type { RoomPlatform } from '../../assets/bundles/online/remote/room-client';
import { finish } from '../../assets/scripts/core/finish';
import { perform } from '../../assets/scripts/core/work';
import type { GameEvent } from '../../assets/scripts/protocol/events';
import { Intent } from '../../assets/scripts/protocol/intent';
import type { ServerFault } from '../../assets/scripts/protocol/online/membership';
import type { JoinRoom } from '../../assets/scripts/protocol/online/room-link';
import type { Content } from '../../assets/scripts/registry/content';
import type { Column } from '../../assets/scripts/sim/edits/edit';
import { columnsOf } from '../../assets/scripts/sim/edits/edit';
import type { SimulationListener } from '../../assets/scripts/sim/simulation';
import { Bounds } from '../../assets/scripts/voxel/bounds';
import type { Place } from '../../assets/scripts/voxel/coordinates';
import { World } from '../../assets/scripts/voxel/world';
import { createGenerator } from '../../assets/scripts/worldgen/generator';

/** In columns. It is enough to walk in, and is what a player's own ticket loads. */
const DEFAULT_RADIUS = 4;

/** A real client with no screen, light or meshes. It predicts and sends exactly as the game does. */
export class Bot {
  readonly intent = new Intent();
  readonly game: ClientGame;
  readonly online: RemoteGame;
  readonly events: GameEvent[] = [];
  /** Why the room ended the connection, if it has. */
  fault: ServerFault | null = null;
  /** Whether it has the 5×5 chunks for which the game waits before it lets a player walk. */
  hasArrived = false;
  private centre = { cx: NaN, cz: NaN };
  private missing: Column[] = [];

  private constructor(
    joined: JoinedRoom,
    content: Content,
    private readonly radius: number,
  ) {
    const rethrow = (error: Error): never => {
      throw error;
    };
    const listener: SimulationListener = {
      event: (event) => void (this.events.push(event) > 100 && this.events.shift()),
      landmarksChanged: () => undefined,
      allows: () => true,
      happened: () => undefined,
      readFailed: rethrow,
      ruleFailed: rethrow,
      operationFailed: rethrow,
    };
    this.game = new ClientGame(content, this.intent, { world: new World(), listener });
    this.game.controls.autoJump = true;
    this.online = openRemote(
      this.game,
      joined,
      createGenerator(joined.state).landscape,
      (fault) => (this.fault = fault),
    );
  }

  static async join(
    platform: RoomPlatform,
    join: JoinRoom,
    content: Content,
    radius = DEFAULT_RADIUS,
  ): Promise<Bot> {
    return new Bot(await perform(joinRoom(platform, join, content)), content, radius);
  }

  get body(): Place {
    return this.game.player.movement.body;
  }

  get canWalk(): boolean {
    return this.game.simulation.isLoadedAround(this.game.player);
  }

  /** Turns the head, and aims straight ahead as a crosshair does. */
  look(yaw: number, pitch: number): void {
    const [across, up] = [(yaw * Math.PI) / 180, (pitch * Math.PI) / 180];
    this.game.send({ type: 'look', yaw, pitch });
    Object.assign(this.intent.aim, {
      dx: -Math.sin(across) * Math.cos(up),
      dy: Math.sin(up),
      dz: -Math.cos(across) * Math.cos(up),
    });
  }

  /** One frame, in the same order as a session's. It loads up to `chunks` chunks. */
  frame(ms: number, chunks = 1): void {
    const { game, online } = this;
    game.advance(ms / 1000);
    online.update(ms);
    this.follow();
    while (online.work() || online.chunks.step());
    for (let i = this.missing.length - 1; i >= 0 && chunks > 0; i--) {
      const { cx, cz } = this.missing[i];
      const stored = online.chunks.find(cx, cz);
      if (stored === undefined) continue;
      game.simulation.chunks.add(finish(game.simulation.chunks.make(cx, cz, stored)), stored);
      this.missing.splice(i, 1);
      chunks--;
    }
  }

  get isSettled(): boolean {
    return (
      this.missing.length === 0 &&
      this.online.pending === 0 &&
      !this.online.chunks.isWaiting &&
      !this.online.isEditing
    );
  }

  leave(): void {
    this.game.close();
  }

  private follow(): void {
    const { simulation } = this.game;
    const { radius } = this;
    const [cx, cz] = [Math.floor(this.body.x) >> 4, Math.floor(this.body.z) >> 4];
    this.hasArrived ||= this.canWalk && !this.online.chunks.isWaiting;
    if (this.hasArrived) this.online.chunks.widen(1024);
    if (cx !== this.centre.cx || cz !== this.centre.cz) {
      this.centre = { cx, cz };
      simulation.chunks.setTicket('view', { cx, cz, radius, keepRadius: radius + 1, isSupplied: true });
      this.online.chunks.follow(cx, cz, radius + 1, radius);
      const distance = (column: Column): number => Math.hypot(column.cx - cx, column.cz - cz);
      this.missing = columnsOf(
        new Bounds().set(
          (cx - radius) * 16,
          0,
          (cz - radius) * 16,
          (cx + radius) * 16,
          0,
          (cz + radius) * 16,
        ),
      )
        .filter(
          (column) => distance(column) <= radius && simulation.world.chunkAt(column.cx, column.cz) === null,
        )
        .sort((a, b) => distance(b) - distance(a));
    }
    simulation.updateChunks();
  }
}
