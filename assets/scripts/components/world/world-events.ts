import type { Node } from 'cc';
import type { Game, GameActions, GameEvents } from '../../client/script/api';
import { guardListener } from '../../client/script/listeners';
import { ACTION_NAMES, EVENT_NAMES } from '../../client/script/script-events';
import type { Platform } from '../../ports/platform';
import type { ScreenName } from '../../ui/drawing/widgets';

/** What the player is about to do. `action` says which of the other fields it has. */
export type PendingAction = {
  [Name in keyof GameActions]: GameActions[Name] & {
    readonly action: Name;
    /** Stops it from happening. Call it before the listener returns. */
    veto(): void;
  };
}[keyof GameActions];

/** By name, what the listeners on a `VoxelWorld`'s node are given. */
export interface VoxelWorldEvents extends GameEvents {
  /** A world has opened, and the land round the player is there. It comes again for each further world. */
  ready: void;
  /** The scene's origin has moved through the world by this much. Subtract it from any scene position that you keep. */
  originMoved: { readonly x: number; readonly y: number; readonly z: number };
  screenChanged: { readonly screen: ScreenName };
  /** It comes in the middle of a step, so its listener may read the world but not change it. It is not sent online. */
  beforeAction: PendingAction;
}

/** Passes the game's events to a node. Some are dear to gather, so each is asked for only while the node has a listener. */
export class EventRelay {
  private readonly stops: Partial<Record<keyof VoxelWorldEvents, () => void>> = {};
  private readonly emitters: Partial<Record<keyof VoxelWorldEvents, (details: unknown) => unknown>> = {};

  constructor(
    private readonly node: Node,
    private readonly platform: Pick<Platform, 'warn'>,
    private readonly script: () => Game,
  ) {}

  /** A listener that was given straight to `node.on` may throw, and that must neither stop the game nor undo a veto. */
  emit(name: keyof VoxelWorldEvents, details: unknown): void {
    const emitter = (this.emitters[name] ??= guardListener(
      name,
      (each) => this.node.emit(name, each),
      (message) => this.platform.warn(message),
    ));
    emitter(details);
  }

  /** Catches up with the listeners that have been added or removed. */
  update(): void {
    for (let i = 0; i < EVENT_NAMES.length; i++) this.match(EVENT_NAMES[i]);
    this.match('beforeAction');
  }

  stop(): void {
    for (const name of Object.keys(this.stops) as (keyof VoxelWorldEvents)[]) this.drop(name);
  }

  private match(name: keyof GameEvents | 'beforeAction'): void {
    if (!this.node.hasEventListener(name)) return this.drop(name);
    if (this.stops[name]) return;
    // Subscribing delivers what is waiting, and a listener may then call back into `update`.
    this.stops[name] = (): void => undefined;
    this.stops[name] = name === 'beforeAction' ? this.relayActions() : this.relay(name);
  }

  private drop(name: keyof VoxelWorldEvents): void {
    this.stops[name]?.();
    this.stops[name] = undefined;
  }

  private relay(name: keyof GameEvents): () => void {
    return this.script().on(name, (details) => this.emit(name, details));
  }

  private relayActions(): () => void {
    const stops = ACTION_NAMES.map((action) =>
      this.script().before(action, (details) => {
        let isAllowed = true;
        this.emit('beforeAction', { ...details, action, veto: () => void (isAllowed = false) });
        return isAllowed;
      }),
    );
    return () => stops.forEach((stop) => stop());
  }
}
