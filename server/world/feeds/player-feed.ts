import type { MapMarks } from '../../../assets/scripts/protocol/exploration';
import { STEP } from '../../../assets/scripts/protocol/intent';
import type { Status } from '../../../assets/bundles/online/wire/server-messages';
import type { WireIds } from '../../../assets/bundles/online/wire/wire-ids';
import { CARRIED_SLOTS, INVULNERABLE_TIME } from '../../../assets/scripts/protocol/player-constants';
import { isWithinUse } from '../../../assets/scripts/sim/commands/handler';
import type { Container } from '../../../assets/scripts/sim/items/container';
import type { Player } from '../../../assets/scripts/sim/players/player';
import type { Simulation } from '../../../assets/scripts/sim/simulation';
import { distanceBetween, type Place } from '../../../assets/scripts/voxel/coordinates';
import type { PacketWriter } from './packet-writer';

/** Hours by which the client's own count of the time may be wrong before it is told. */
const HOUR_DRIFT = 0.01;
/** Blocks from an open container past which the client is no longer told what it holds. */
const CONTAINER_REACH = 32;
/** Blocks within which the names of creatures are sent, and the most of them. */
const NAME_REACH = 12;
const MOST_NAMES = 32;

/** Sends one client what has changed of its own player: the bag, the status, the hour, and the container in use. */
export class PlayerFeed {
  /** By slot, the three numbers that were last sent. */
  private readonly slots = new Int32Array(3 * CARRIED_SLOTS).fill(-1);
  private bagVersion = -1;
  /** Each field as the JSON that was last sent. */
  private readonly status = new Map<string, string>();
  private marks: Partial<MapMarks & Pick<Status, 'seen'>> = {};
  private memoryVersion = -1;
  private hour = NaN;
  private hourSteps = 0;
  /** Where the open container is, and the one that was last sent from there. */
  private openAt: Place | null = null;
  private container: Container | null = null;
  private containerVersion = -1;

  constructor(
    private readonly simulation: Simulation,
    private readonly player: Player,
    private readonly ids: WireIds,
    /** Whether this client may be shown a player's text. */
    private readonly mayShow: (text: string) => boolean,
  ) {}

  /** It is sent at once, so that the screen which the event opens is never seen empty. */
  openContainer(out: PacketWriter, { x, y, z }: Place): void {
    this.openAt = { x, y, z };
    this.container = null;
    this.writeContainer(out);
  }

  /** For one that the client opened on an earlier connection. Its chunk may not have loaded yet. */
  reopenContainer({ x, y, z }: Place): void {
    const { player, simulation } = this;
    if (!player.isVisitor && isWithinUse(simulation.environment, player, { x, y, z }))
      this.openAt = { x, y, z };
  }

  write(out: PacketWriter, isPaused: boolean): void {
    if (this.player.inventory.version !== this.bagVersion) this.writeBag(out);
    this.writeStatus(out, isPaused);
    this.writeMarks(out);
    this.writeHour(out);
    this.writeContainer(out);
  }

  private writeBag(out: PacketWriter): void {
    const { items, counts, wears, selected, version } = this.player.inventory;
    const slots: number[] = [];
    for (let slot = 0; slot < CARRIED_SLOTS; slot++) {
      const stack = [this.ids.numberOf(items[slot]), counts[slot], wears[slot]];
      if (stack.every((value, i) => value === this.slots[3 * slot + i])) continue;
      this.slots.set(stack, 3 * slot);
      slots.push(slot, ...stack);
    }
    this.bagVersion = version;
    out.add({ type: 'bag', selected, slots });
  }

  private writeStatus(out: PacketWriter, isPaused: boolean): void {
    const { vitals, respawn, goals, history, editor } = this.player;
    const status: Omit<Status, keyof MapMarks | 'seen' | 'memory'> = {
      health: vitals.health,
      food: vitals.food,
      breath: Math.ceil(vitals.breath * 4) / 4,
      harm: vitals.sinceHurt < INVULNERABLE_TIME / 2 ? vitals.lastHarm : null,
      bed: respawn.bed,
      keepsakes: respawn.keepsakes,
      goals: goals.done,
      effects: this.player.gear.effects,
      names: this.listNames(),
      canUndo: history.canUndo,
      canRedo: history.canRedo,
      editing: editor.isBusy ? Math.floor((editor.share ?? 0) * 100) / 100 : null,
      isDabbing: editor.isDabbing,
      rules: this.simulation.environment.rules,
      mode: this.simulation.environment.mode,
      isPaused,
    };
    const changed = Object.entries(status).filter(([name, value]) => {
      const text = JSON.stringify(value);
      return text !== this.status.get(name) && this.status.set(name, text);
    });
    if (changed.length > 0) out.add({ type: 'status', status: Object.fromEntries(changed) });
  }

  /** These may be long, so they are compared by identity and not as JSON. */
  private writeMarks(out: PacketWriter): void {
    const { found, pins, guide } = this.player.exploration;
    if (found !== this.marks.found) out.add({ type: 'status', status: { found } });
    if (pins !== this.marks.pins) out.add({ type: 'status', status: { pins } });
    if (guide !== this.marks.guide) out.add({ type: 'status', status: { guide } });
    const { memory, discoveries } = this.player;
    const { seen } = discoveries;
    if (seen !== this.marks.seen) out.add({ type: 'status', status: { seen } });
    this.marks = { found, pins, guide, seen };
    if (memory.version !== this.memoryVersion)
      out.add({ type: 'status', status: { memory: memory.describe() ?? {} } });
    this.memoryVersion = memory.version;
  }

  private listNames(): Status['names'] {
    const { x, z } = this.player.movement.body;
    return this.simulation.systems.creatures
      .near(x, z, NAME_REACH)
      .filter(({ name }) => name !== '')
      .slice(0, MOST_NAMES)
      .filter(({ name }) => this.mayShow(name))
      .sort((a, b) => a.id - b.id)
      .map(({ id, name }) => [id, name]);
  }

  /** The client's clock runs by itself, so the hour is sent only when it jumps, and otherwise every ten seconds. */
  private writeHour(out: PacketWriter): void {
    const { environment, steps } = this.simulation;
    const passed = (steps - this.hourSteps) * STEP;
    const expected = (this.hour + (passed * 24) / (environment.rules.dayLength * 60)) % 24;
    if (Math.abs(environment.hour - expected) <= HOUR_DRIFT && passed < 10) return;
    this.hour = environment.hour;
    this.hourSteps = steps;
    out.add({ type: 'hour', day: environment.day, hour: this.hour });
  }

  private writeContainer(out: PacketWriter): void {
    if (this.openAt && distanceBetween(this.openAt, this.player.movement.body) > CONTAINER_REACH)
      this.openAt = null;
    const { openAt } = this;
    const container = openAt && this.simulation.systems.containers.at(openAt.x, openAt.y, openAt.z);
    if (!container || (container === this.container && container.version === this.containerVersion)) return;
    this.container = container;
    const { x, y, z, heat, progress } = container;
    this.containerVersion = container.version;
    out.add({
      type: 'container',
      container: { at: { x, y, z }, stacks: container.describe(), heat, progress },
    });
  }
}
