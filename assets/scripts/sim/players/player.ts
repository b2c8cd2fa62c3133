import type { Send } from '../../protocol/commands';
import { Intent } from '../../protocol/intent';
import type { Role } from '../../protocol/online/membership';
import { CARRIED_SLOTS, INVENTORY_SLOTS } from '../../protocol/player-constants';
import type { SavedPlayer } from '../../protocol/saved-data';
import type { PlayerView } from '../../protocol/views';
import { BLOCKS } from '../../registry/blocks/block-table';
import { IS_WIRE } from '../../registry/blocks/block-traits';
import type { Note } from '../../registry/definitions/pack';
import { ITEMS } from '../../registry/items';
import type { WorldChange } from '../../voxel/world-change';
import type { ChunkManager } from '../chunks/chunk-manager';
import { Editor } from '../editing/editor';
import type { History } from '../editing/undo/history';
import { Operations } from '../editing/operations';
import type { Stroke } from '../edits/brushes';
import type { Events } from '../events';
import { Exploration } from '../exploring/exploration';
import { HookPlayer } from '../hooks/hook-player';
import { Memory } from '../hooks/memory';
import { listPackNotes } from '../hooks/pack-notes';
import { Interaction } from '../interaction/interaction';
import { Inventory } from '../items/inventory';
import { Toolbox } from '../tools/toolbox';
import type { Workbench } from '../tools/workbench';
import type { WorldSystems } from '../world-systems';
import { Arrival } from './arrival';
import type { Avatar } from './avatar';
import { Conversation } from './life/conversation';
import { Discoveries } from './life/discoveries';
import { Gear } from './life/gear';
import { Goals, goalsFor } from './life/goals';
import { Riding } from './life/riding';
import { isLoadedWithin } from './body/bedside';
import { Movement } from './body/movement';
import { Respawn } from './respawn';
import { stepSeated } from './body/seats';
import { SocialLimits } from './social-limits';
import { Vitals } from './vitals';

const MOST_MEMORIES = 128;

export interface PlayerOptions {
  readonly role: Role;
  readonly history: History;
  readonly events: Events;
  /** Applies a command that this player's own tools have made. */
  readonly apply: Send;
  /** Hears of the failure of a building operation that nobody awaits. */
  readonly failed: (error: Error) => void;
}

/** One player in a world: their body, bag, goals, bed and undo history, and what their controls ask for. */
export class Player implements Avatar, PlayerView {
  readonly id: string;
  /** Written by the command `input`. */
  readonly intent = new Intent();
  readonly inventory = new Inventory();
  readonly social = new SocialLimits();
  readonly events: Events;
  readonly movement: Movement;
  readonly vitals: Vitals;
  readonly gear: Gear;
  readonly goals: Goals;
  readonly discoveries: Discoveries;
  readonly memory: Memory;
  readonly conversation: Conversation;
  readonly riding: Riding;
  readonly respawn: Respawn;
  readonly exploration: Exploration;
  readonly arrival: Arrival;
  readonly history: History;
  readonly editor: Editor;
  readonly toolbox: Toolbox;
  readonly interaction: Interaction;
  /** What the hooks of packs are given. */
  readonly access: HookPlayer;
  /** Set by the command `configure`. */
  canMove = true;
  canBuild = true;

  role: Role;
  isAway = false;
  /** Where the building tools send what they build. A client in a room puts its own here. */
  workbench: Workbench;
  /** The brush stroke whose dabs the rules are being sent. */
  stroke: Stroke | null = null;
  /** Saved in place of what is so, as where they stood before they began to try a course. */
  savedAs: Partial<SavedPlayer> | null = null;
  private seenDawns: number;
  /** The action that the line of wire being laid belongs to, so that it is undone whole. 0 if none is being laid. */
  private wireAction = 0;

  constructor(
    private readonly systems: WorldSystems,
    chunks: ChunkManager,
    private readonly saved: SavedPlayer,
    { role, history, events, apply, failed }: PlayerOptions,
  ) {
    const { world, environment } = systems;
    this.id = saved.id;
    this.role = role;
    this.events = events;
    this.seenDawns = environment.dawns;
    this.gear = new Gear(environment.content, this.inventory, events);
    this.movement = new Movement(world, environment.rules, this.gear.perks, environment.content.creatures);
    this.vitals = new Vitals(saved.id, environment, systems.observer, this.movement, this.gear, events);
    this.goals = new Goals(goalsFor(environment), this.inventory, events);
    this.discoveries = new Discoveries(environment.content, this.inventory);
    this.memory = new Memory(MOST_MEMORIES, saved.memory);
    this.conversation = new Conversation(systems, this);
    this.riding = new Riding(systems, this, saved.riding);
    this.respawn = new Respawn(systems, this);
    this.exploration = new Exploration(environment, this, saved.exploration);
    this.arrival = new Arrival(systems, chunks, this);
    this.history = history;
    this.editor = new Editor(new Operations(systems, chunks, saved.id, this.history), events, failed);
    this.workbench = {
      submit: (command, reply = this.editor.report) => apply(command, reply),
      isBusy: () => this.editor.isBusy,
    };
    this.toolbox = new Toolbox(systems, this);
    this.access = new HookPlayer(systems, this);
    this.interaction = new Interaction(systems, this, this.toolbox.mirroring);
    this.restore();
  }

  get isVisitor(): boolean {
    return this.role === 'visitor';
  }

  get isOwner(): boolean {
    return this.role === 'owner';
  }

  get mayFly(): boolean {
    return this.isVisitor || this.systems.environment.mode === 'creative';
  }

  get isEditing(): boolean {
    return this.editor.isBusy;
  }

  get isUndoing(): boolean {
    return this.editor.isUndoing;
  }

  listNotes(): Note[] {
    return listPackNotes(this.systems, this.access);
  }

  setRole(role: Role): void {
    if (role === this.role) return;
    const { movement, vitals, isVisitor: wasVisitor } = this;
    this.role = role;
    vitals.isProtected = this.isVisitor || this.isAway;
    this.editor.cancelAll();
    if (this.isVisitor) this.toolbox.putAway();
    if (this.isVisitor) this.riding.release();
    if (this.isVisitor && vitals.isFallHarmless) movement.flying = true;
    // Even a visitor who was not flying may be falling, and had no reason to fear it.
    if (wasVisitor && !this.mayFly) this.arrival.drop();
  }

  /** For a world whose mode has just been switched. */
  modeChanged(): void {
    if (this.systems.environment.mode === 'creative') return;
    this.editor.cancelAll();
    this.toolbox.putAway();
    if (!this.mayFly && !this.movement.onGround && !this.movement.isSeated) this.arrival.drop();
    this.movement.flying &&= this.mayFly;
  }

  setAway(isAway: boolean): void {
    this.isAway = isAway;
    this.vitals.isProtected = isAway || this.isVisitor;
  }

  /** Fields that a later version saved are kept. A harmless fall is saved as flight, which `restore` ends again. */
  describe(): SavedPlayer {
    const { body, yaw, pitch, fallen } = this.movement;
    const flying = this.movement.flying || (this.vitals.isFallHarmless && !this.mayFly);
    const { health, food, breath } = this.vitals;
    const { bed, keepsakes } = this.respawn;
    return {
      ...this.saved,
      ...{ x: body.x, y: body.y, z: body.z, yaw, pitch, flying, fallen },
      ...{ health, food, breath, bed, keepsakes },
      selected: this.inventory.selected,
      stacks: this.inventory.describe(),
      goals: this.goals.done,
      exploration: this.exploration.describe(),
      worn: unlessEmpty(this.inventory.describe(INVENTORY_SLOTS, CARRIED_SLOTS)),
      effects: unlessEmpty(this.gear.effects),
      seen: unlessEmpty(this.discoveries.seen),
      memory: this.memory.describe(),
      riding: this.riding.id || undefined,
      ...this.savedAs,
    };
  }

  /** A part that throws loses the rest of its turn, and the others go on. */
  step(): void {
    const { world, guard } = this.systems;
    const isAlive = this.vitals.health > 0;
    try {
      world.origin.set(this.id, 'rules');
      this.arrival.settle();
      this.move(this.intent);
      if (!this.systems.environment.isReplica) this.riding.step();
      // After a jump, asking for places before their chunks have come would plan them all in one step.
      if (isLoadedWithin(world, this.movement.body, 0)) this.exploration.lookAround();
    } catch (thrown) {
      guard.caught('movement', thrown);
    }
    try {
      if (this.canBuild && isAlive) this.build();
    } catch (thrown) {
      guard.caught('building', thrown);
    }
    try {
      world.origin.set(this.id, 'rules');
      this.updateVitals(isAlive);
    } catch (thrown) {
      guard.caught('vitals', thrown);
    }
    this.intent.forgetPresses();
  }

  /**
   * Runs `work`, which changes single blocks for this player. In creative mode it is mirrored, and is one step of the
   * undo history: that of `action`, if one is given.
   */
  byHand(work: () => void, action = 0): void {
    const { world, environment } = this.systems;
    world.origin.set(this.id, 'hand');
    if (environment.mode === 'survival') return work();
    if (this.workbench.isBusy()) return this.events.showMessage('working');
    world.origin.action = action || environment.newAction();
    this.history.record(world.origin.action, () => this.toolbox.mirroring.repeat(work));
  }

  worldChanged(change: WorldChange): void {
    this.respawn.worldChanged(change);
    if (change.origin.actor !== this.id) return this.history.giveWay(change);
    this.history.worldChanged(change);
    this.toolbox.mirroring.worldChanged(change);
  }

  private restore(): void {
    const { movement, inventory, saved } = this;
    const { x, y, z, flying, fallen, bed, keepsakes } = saved;
    movement.teleport(x, y, z);
    movement.look(saved.yaw, saved.pitch);
    movement.flying = flying;
    if (flying && !this.mayFly) this.arrival.drop();
    movement.fallen = fallen;
    // Feet at a whole height are taken to be on a block. The first step corrects that if they are not.
    movement.onGround = Number.isInteger(y) && !flying;
    this.vitals.restore(saved.health, saved.food, saved.breath);
    Object.assign(this.respawn, { bed, keepsakes });
    this.goals.restore(saved.goals);
    inventory.restore(saved.stacks);
    inventory.restore(saved.worn ?? [], INVENTORY_SLOTS, CARRIED_SLOTS);
    inventory.select(saved.selected);
    this.gear.effects = saved.effects ?? [];
    this.discoveries.seen = saved.seen ?? [];
  }

  /** The part of a step that moves the body. A client also calls it to take steps again after a correction. */
  move(intent: Intent): void {
    const { movement } = this;
    const { world, access, guard } = this.systems;
    this.gear.refresh();
    if (!this.canMove || this.vitals.health === 0) return movement.rest();
    if (movement.isSeated && !movement.flying) return stepSeated(world, movement, intent);
    movement.isSeated = false;
    if (intent.flyPressed && this.mayFly) movement.flying = !movement.flying;
    movement.hasGlider = ITEMS[this.inventory.held].glider !== undefined;
    movement.step(intent);
    // A block's hook may change anything, so a visitor does not set it off.
    if (!movement.onGround || this.isVisitor) return;
    const x = Math.floor(movement.body.x);
    const y = Math.ceil(movement.body.y) - 1;
    const z = Math.floor(movement.body.z);
    const underfoot = BLOCKS[world.getCell(x, y, z)];
    const block = underfoot.onStand && access.blockAt(x, y, z);
    if (block) guard.hook(underfoot.name, 'onStand', () => underfoot.onStand?.(block, this.access));
  }

  private build(): void {
    const { interaction, toolbox, intent } = this;
    if (this.isVisitor) return interaction.stepAsVisitor(intent);

    const isWiring = IS_WIRE[this.inventory.held] !== 0 && (intent.use || intent.isStroking);
    this.wireAction = isWiring ? this.wireAction || this.systems.environment.newAction() : 0;
    if (toolbox.tool !== 'hand') {
      interaction.progress = 0;
      toolbox.step(intent);
    } else if (intent.isBuilding) {
      this.byHand(() => interaction.step(intent, isWiring), this.wireAction);
    } else {
      interaction.step(intent, isWiring);
    }
  }

  private updateVitals(isAlive: boolean): void {
    const { mode, dawns, isReplica } = this.systems.environment;
    if (isReplica) return this.vitals.recover();
    this.gear.step();
    this.discoveries.checkBag();
    if (isAlive) this.vitals.step();
    else this.respawn.step();
    if (mode === 'survival' && !this.isVisitor)
      this.goals.check(dawns === this.seenDawns ? undefined : 'sawDawn');
    this.seenDawns = dawns;
  }
}

function unlessEmpty<T>(list: readonly T[]): readonly T[] | undefined {
  return list.length > 0 ? list : undefined;
}
