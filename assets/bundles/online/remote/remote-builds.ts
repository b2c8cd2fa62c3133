import { TaskQueue } from '../../../scripts/core/task-queue';
import type { Work } from '../../../scripts/core/work';
import { type ClientMessage, MOST_WATCHED_REGIONS } from '../wire/client-messages';
import { unsealModels } from '../../../scripts/storage/far/far-codec';
import type { FarListener, FarSupply } from '../../../scripts/storage/far/far-supply';
import type { CellNames } from '../../../scripts/storage/worlds/chunk-codec';
import { chunkKey } from '../../../scripts/voxel/coordinates';

/** Gets the far models of changed chunks from the room, which makes and keeps them. */
export class RemoteBuilds implements FarSupply {
  listener: FarListener | null = null;
  /** By `chunkKey`. */
  private readonly watched = new Map<number, { readonly rx: number; readonly rz: number }>();
  private readonly reading = new TaskQueue();

  constructor(
    private readonly names: CellNames,
    private readonly send: (message: ClientMessage) => void,
  ) {}

  /** Past the room's limit, which only a map can reach, a region stays without its changed chunks. */
  open(rx: number, rz: number): void {
    if (this.watched.size >= MOST_WATCHED_REGIONS) return;
    this.watched.set(chunkKey(rx, rz), { rx, rz });
    this.send({ type: 'watchBuilds', rx, rz });
  }

  close(rx: number, rz: number): void {
    if (this.watched.delete(chunkKey(rx, rz))) this.send({ type: 'unwatchBuilds', rx, rz });
  }

  /** For a new connection, which knows nothing of what was asked for. */
  watchAgain(): void {
    this.watched.forEach(({ rx, rz }) => this.send({ type: 'watchBuilds', rx, rz }));
  }

  /** A record that cannot be read only leaves a build out of the far view. */
  receive(record: Uint8Array): void {
    if (this.listener) this.reading.add({ begin: () => this.read(record), ended: () => undefined });
  }

  update(): void {}

  step(): boolean {
    return this.reading.step();
  }

  finish(): null {
    return null;
  }

  private *read(record: Uint8Array): Work<void> {
    const models = yield* unsealModels(record, this.names);
    for (const chunk of models) this.listener?.modelArrived(chunk);
  }
}
