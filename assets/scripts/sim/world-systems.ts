import type { RulesObserver } from '../protocol/happenings';
import { BLOCKS } from '../registry/blocks/block-table';
import type { Body } from '../voxel/collision';
import type { World } from '../voxel/world';
import { NOBODY, type WorldChange } from '../voxel/world-change';
import { BlockBreaker } from './blocks/block-breaker';
import { BlockUpdates } from './blocks/block-updates';
import { Joining } from './blocks/joining';
import { LightProbe } from './blocks/light-probe';
import { RandomTicks } from './blocks/random-ticks';
import { Circuits } from './circuits/circuits';
import { Creatures } from './entities/creatures';
import { Drops } from './entities/drops';
import { Spawner } from './entities/spawner';
import type { Environment } from './environment';
import type { ErrorGuard } from './error-guard';
import type { Events } from './events';
import { HookWorld } from './hooks/hook-world';
import type { Container } from './items/container';
import { Containers } from './items/containers';
import { Exhibits } from './items/exhibits';
import { Signs } from './items/signs';
import type { Avatar } from './players/avatar';
import { Sleep } from './players/sleep';
import type { WorldContext } from './world-context';

type SteppedSystem = readonly [name: string, system: { step(): void }];

/** The parts of a world that belong to no player. It makes them, steps them, and tells them of changes. */
export class WorldSystems implements WorldContext {
  readonly world: World;
  readonly environment: Environment;
  readonly players: readonly Avatar[];
  readonly events: Events;
  readonly guard: ErrorGuard;
  readonly observer: RulesObserver;
  readonly light: LightProbe;
  readonly drops: Drops;
  readonly breaker: BlockBreaker;
  readonly containers: Containers;
  readonly signs: Signs;
  readonly exhibits: Exhibits;
  readonly joining: Joining;
  readonly updates: BlockUpdates;
  readonly creatures: Creatures;
  readonly circuits: Circuits;
  readonly sleep: Sleep;
  /** What the hooks of packs are given. */
  readonly access: HookWorld;
  /** In a replica, the other players, who are in the way of a block just as they are in the room. */
  remoteBodies: readonly Body[] = [];

  /**
   * The systems, in the order in which a step runs them. One that throws loses the rest of its turn, and the others
   * go on.
   */
  private readonly stepped: readonly SteppedSystem[];

  /**
   * `containerBroken` is called when the block of a container has gone, and must see that its contents are not lost.
   */
  constructor(context: WorldContext, containerBroken: (container: Container) => void) {
    const { world, environment } = context;
    ({
      world: this.world,
      environment: this.environment,
      players: this.players,
      events: this.events,
      guard: this.guard,
      observer: this.observer,
    } = context);
    this.access = new HookWorld(this);
    this.light = new LightProbe(world);
    this.drops = new Drops(context);
    this.breaker = new BlockBreaker(context, this.drops);
    this.containers = new Containers(world, environment.content, {
      changed: ({ x, y, z, block }) => {
        if (environment.isReplica) return;
        if (BLOCKS[block].displays) this.exhibits.changed({ cx: x >> 4, cz: z >> 4 });
        world.touch(x >> 4, z >> 4);
        this.updates.contentsChanged(x, y, z);
      },
      broken: containerBroken,
    });
    this.signs = new Signs(world);
    this.exhibits = new Exhibits(context, this.containers, this.signs);
    this.joining = new Joining(context);
    this.updates = new BlockUpdates(context, this.breaker, this.access);
    this.drops.onRest = (x, y, z): void => {
      if (BLOCKS[world.getCell(x, y, z)].slots) this.updates.request(x, y, z);
    };
    this.creatures = new Creatures(context, this.breaker, this.light, (creature) =>
      this.access.creature(creature),
    );
    this.circuits = new Circuits(this);
    this.sleep = new Sleep(context);
    const stepped: SteppedSystem[] = [
      ['spawner', new Spawner(context, this.creatures, this.light)],
      ['creatures', this.creatures],
      ['drops', this.drops],
      ['updates', this.updates],
      ['collapses', this.breaker],
      ['circuits', this.circuits],
      ['sleep', this.sleep],
      ['day', environment],
    ];
    if (environment.content.anyBlockHas('onRandomTick'))
      stepped.push(['ticks', new RandomTicks(context, this.access)]);
    this.stepped = stepped;
  }

  step(): void {
    const { stepped, world } = this;
    for (let i = 0; i < stepped.length; i++) {
      world.origin.set(NOBODY, 'rules');
      try {
        stepped[i][1].step();
      } catch (thrown) {
        this.guard.caught(stepped[i][0], thrown);
      }
    }
  }

  worldChanged(change: WorldChange): void {
    this.containers.worldChanged(change);
    this.signs.worldChanged(change);
    this.exhibits.worldChanged(change);
    if (change.kind === 'cell') this.joining.worldChanged(change);
    if (!this.environment.isReplica) this.updates.worldChanged(change);
    this.circuits.worldChanged(change);
  }
}
