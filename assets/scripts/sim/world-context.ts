import type { RulesObserver } from '../protocol/happenings';
import type { World } from '../voxel/world';
import type { Environment } from './environment';
import type { ErrorGuard } from './error-guard';
import type { Events } from './events';
import type { Avatar } from './players/avatar';

/** What every system of the rules is given. Each is also given, by name, the other systems that it needs. */
export interface WorldContext {
  readonly world: World;
  readonly environment: Environment;
  /** Those who are in the world now, in the order that they joined. The array is changed in place. */
  readonly players: readonly Avatar[];
  /** For all players. */
  readonly events: Events;
  readonly guard: ErrorGuard;
  readonly observer: RulesObserver;
}
