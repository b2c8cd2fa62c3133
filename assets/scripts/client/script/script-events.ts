import type { Platform } from '../../ports/platform';
import type { Happenings, RulesObserver } from '../../protocol/happenings';
import type { Profile } from '../../protocol/online/membership';
import type { GameView, OnlineView } from '../../protocol/views';
import { BLOCKS } from '../../registry/blocks/block-table';
import { cellIn } from '../../voxel/chunk';
import { placeOfCell } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import { NOBODY, type WorldChange } from '../../voxel/world-change';
import type { GameActions, GameEvents } from './api';
import { Listeners } from './listeners';

// prettier-ignore
export const EVENT_NAMES: readonly (keyof GameEvents)[] = [
  'blockChanged', 'playerJoined', 'playerLeft', 'blockUsed', 'blockBroken', 'blockPlaced', 'playerHurt', 'playerDied',
];
export const ACTION_NAMES: readonly (keyof GameActions)[] = ['dig', 'place', 'use', 'strike', 'die'];

/** A large fill changes millions of cells, so each is kept as three numbers: its index, its cell and the last. */
function cellsOf(change: WorldChange): ArrayLike<number> {
  if (change.kind === 'cell') return [change.index, change.cell, change.previous];
  const numbers = new Uint16Array(change.cells.count() * 3);
  for (let inner = 0, next = 0; inner < 4096; inner++) {
    if (((change.cells.rows[inner >> 4] >> (inner & 15)) & 1) === 0) continue;
    const index = (change.level << 12) | inner;
    numbers[next++] = index;
    numbers[next++] = change.chunk.getCell(index);
    numbers[next++] = cellIn(change.before, inner);
  }
  return numbers;
}

/**
 * Keeps the events that scripts listen for until the game is between frames, where a listener may do anything. Vetoes
 * cannot wait, so those listeners are asked at once.
 */
export class ScriptEvents implements RulesObserver {
  /** True while a listener is being asked for its veto, in the middle of a step. */
  isDeciding = false;
  private readonly events: Listeners<GameEvents>;
  private readonly actions: Listeners<GameActions>;
  /** Each delivers what happened at one moment. They are in the order of those moments. */
  private readonly waiting: (() => void)[] = [];
  private friends: readonly Profile[] = [];
  private seenVersion = -1;
  private seenRoom: OnlineView | null = null;
  private stopWatching: (() => void) | null = null;
  private isDelivering = false;

  constructor(
    platform: Pick<Platform, 'warn'>,
    private readonly game: GameView,
    private readonly world: World,
  ) {
    this.events = new Listeners(platform);
    this.actions = new Listeners(platform);
  }

  on<Name extends keyof GameEvents>(name: Name, listener: (details: GameEvents[Name]) => void): () => void {
    this.deliver();
    const stop = this.events.add(name, listener);
    this.watchWorld();
    return () => {
      stop();
      this.watchWorld();
    };
  }

  before<Name extends keyof GameActions>(
    name: Name,
    decide: (details: GameActions[Name]) => unknown,
  ): () => void {
    return this.actions.add(name, decide);
  }

  allows<Name extends keyof GameActions>(action: Name, details: GameActions[Name]): boolean {
    this.isDeciding = true;
    const isAllowed = this.actions.call(action, details);
    this.isDeciding = false;
    return isAllowed;
  }

  happened<Name extends keyof Happenings>(name: Name, details: Happenings[Name]): void {
    if (this.events.has(name)) this.waiting.push(() => this.events.call<keyof Happenings>(name, details));
  }

  /** What a listener itself changes is delivered by the next call. */
  deliver(): void {
    if (this.isDelivering || this.isDeciding) return;
    this.isDelivering = true;
    this.deliverPlayers();
    if (this.waiting.length > 0) for (const deliver of this.waiting.splice(0)) deliver();
    this.isDelivering = false;
  }

  private watchWorld(): void {
    if (this.events.has('blockChanged')) {
      this.stopWatching ??= this.world.listen((change) => this.keep(change));
    } else {
      this.stopWatching?.();
      this.stopWatching = null;
    }
  }

  private keep(change: WorldChange): void {
    const { cx, cz } = change.chunk;
    const { cause } = change.origin;
    const actor = change.origin.actor === NOBODY ? null : change.origin.actor;
    const numbers = cellsOf(change);
    this.waiting.push(() => {
      for (let i = 0; i < numbers.length; i += 3) {
        const { x, y, z } = placeOfCell(cx, cz, numbers[i]);
        const { name } = BLOCKS[numbers[i + 1]];
        this.events.call('blockChanged', {
          x,
          y,
          z,
          name,
          previous: BLOCKS[numbers[i + 2]].name,
          cause,
          actor,
        });
      }
    });
  }

  private deliverPlayers(): void {
    const { online } = this.game;
    if (online === this.seenRoom && (online?.version ?? -1) === this.seenVersion) return;
    this.seenRoom = online;
    this.seenVersion = online?.version ?? -1;
    // While the link is down, nobody is known to have left.
    if (online?.state === 'reconnecting') return;
    const before = this.friends;
    const now = (this.friends =
      online?.state === 'online' ? online.roster.filter(({ id }) => id !== online.self.id) : []);
    const isIn = (profiles: readonly Profile[], id: string): boolean =>
      profiles.some((each) => each.id === id);
    for (const { id, name, role } of before)
      if (!isIn(now, id)) this.events.call('playerLeft', { id, name, role });
    for (const { id, name, role } of now)
      if (!isIn(before, id)) this.events.call('playerJoined', { id, name, role });
  }
}
