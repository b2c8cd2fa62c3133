import type { Ended } from '../../core/work';
import type { Send } from '../../protocol/commands';
import type { OnlineView, PartStatus } from '../../protocol/views';
import type { Player } from '../../sim/players/player';
import type { Simulation } from '../../sim/simulation';
import type { Place } from '../../voxel/coordinates';

/** What the main scripts know of a game in a room. `RemoteGame`, in the online bundle, explains each member. */
export interface RoomGame extends OnlineView {
  readonly simulation: Simulation;
  readonly player: Player;
  readonly room: { setVisible(isVisible: boolean): void };
  readonly chunks: { widen(horizon: number): void };
  readonly power: { statusAt(place: Place): PartStatus; isLive(x: number, y: number, z: number): boolean };
  readonly predictor: { readonly body: { readonly offset: Place } };
  readonly status: {
    readonly canUndo: boolean;
    readonly canRedo: boolean;
    readonly editing: number | null;
    readonly isDabbing: boolean;
  };
  isBodyDriven: boolean;
  readonly editsBegun: number;
  readonly isEditing: boolean;
  readonly isWaiting: boolean;
  readonly isFarBehind: boolean;
  readonly send: Send;
  rollBack(player: string, minutes: number, done: Ended): void;
  save(done: Ended): void;
  step(): void;
  update(elapsedMs: number): void;
  flush(): void;
  work(): boolean;
  close(): void;
}
