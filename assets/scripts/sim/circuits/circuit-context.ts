import type { PartAccess } from '../../registry/definitions/access';
import type { BlockBreaker } from '../blocks/block-breaker';
import type { Creatures } from '../entities/creatures';
import type { WorldContext } from '../world-context';

/**
 * The systems that circuits act on. Some do not exist yet when circuits are made, so read them only as they are used.
 */
export interface CircuitContext extends WorldContext {
  readonly breaker: BlockBreaker;
  readonly creatures: Creatures;
  readonly access: { blockAt(x: number, y: number, z: number): PartAccess | null };
}
