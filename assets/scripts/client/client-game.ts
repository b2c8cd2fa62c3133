import type { Send } from '../protocol/commands';
import { Intent, isSameInput, type StrokeStart } from '../protocol/intent';
import { OWNER } from '../protocol/player-constants';
import type { ContainerView, GameConnection, GameView, PartStatus } from '../protocol/views';
import type { WorldRules } from '../protocol/world-rules';
import { BLOCKS } from '../registry/blocks/block-table';
import { isUsable } from '../registry/blocks/block-traits';
import type { Content } from '../registry/content';
import type { Mode } from '../registry/definitions/common';
import { FixedStep } from '../sim/fixed-step';
import { Targeting } from '../sim/interaction/targeting';
import { newWorld } from '../sim/new-world';
import type { Player } from '../sim/players/player';
import { Simulation, type SimulationListener, type SimulationOptions } from '../sim/simulation';
import type { WorldFiles } from '../storage/worlds/world-files';
import type { WorldState } from '../storage/worlds/world-state';
import type { Place } from '../voxel/coordinates';
import type { Ray, RayHit } from '../voxel/raycast';
import type { World } from '../voxel/world';
import type { Landscape } from '../worldgen/landscape';
import { newSpec } from '../worldgen/world-spec';
import type { RoomGame } from './online/room-game';

const NO_INPUT = new Intent().pack(false);

interface Playing {
  readonly simulation: Simulation;
  readonly player: Player;
  readonly targeting: Targeting;
}

function playing(simulation: Simulation, player: Player): Playing {
  return { simulation, player, targeting: new Targeting(simulation.systems, player) };
}

/**
 * The game as the rest of the client has it. Playing alone, the simulation runs in this process, and commands are
 * applied at once. In a room it is a replica, which `online` keeps true. Either way the views are its own objects.
 */
export class ClientGame implements GameConnection {
  /** What the components and the settings ask for. A change is sent as a command before the next step. */
  readonly controls = { autoJump: false, canMove: true, canBuild: true };
  /** False before the first world and between worlds, when the simulation has no chunks and is not stepped. */
  isOpen = false;
  online: RoomGame | null = null;
  /** Takes each step in place of the rules, during a race. */
  driver: { step(): void } | null = null;
  private current: Playing | null = null;
  private readonly clock = new FixedStep();
  private sentInput = NO_INPUT;
  private sentControls: ClientGame['controls'] | null = null;
  private readonly proposedRules: Record<string, unknown> = {};
  /** The names of those that have not been sent to this world yet. */
  private unsentRules: string[] = [];

  constructor(
    /** All of this game's packs. */
    readonly ownContent: Content,
    private readonly intent: Intent,
    private readonly options: { readonly world: World; readonly listener: SimulationListener } & Pick<
      SimulationOptions,
      'record'
    >,
  ) {}

  /** This and the next two are replaced whenever a world is opened, so nothing may keep them. */
  get simulation(): Simulation {
    return (this.current ?? this.standIn()).simulation;
  }

  get player(): Player {
    return (this.current ?? this.standIn()).player;
  }

  /** What the player aims at in this frame, which is for show. The rules aim again when they act. */
  get targeting(): Targeting {
    return (this.current ?? this.standIn()).targeting;
  }

  /** That of the open world. A room may have fewer packs than the game. */
  get content(): Content {
    return this.online ? this.online.simulation.environment.content : this.ownContent;
  }

  get mode(): Mode {
    return this.simulation.environment.mode;
  }

  get rules(): Readonly<WorldRules> {
    return this.simulation.environment.rules;
  }

  get landscape(): Landscape {
    return this.simulation.environment.landscape;
  }

  get hour(): number {
    return this.simulation.environment.hour;
  }

  get isDay(): boolean {
    return this.simulation.environment.isDay;
  }

  get target(): RayHit | null {
    return this.targeting.target;
  }

  get isHoldUnspent(): boolean {
    const { intent, target } = this;
    const hasActed = !intent.digPressed && this.player.interaction.hasDigActed;
    return intent.digsByHold && !hasActed && target !== null && isUsable(target.block);
  }

  get isOnCourseStart(): boolean {
    const { x, y, z } = this.player.movement.body;
    const { name } = BLOCKS[this.getCell(Math.floor(x), Math.floor(y), Math.floor(z))];
    return name === this.content.roles.course?.[0];
  }

  /** How far the present lies between the start of the last step and its end, 0 to 1. */
  get blend(): number {
    return this.clock.blend;
  }

  get history(): GameView['history'] {
    return this.online?.status ?? this.player.history;
  }

  readonly send: Send = (command, reply) => {
    if (this.online) this.online.send(command, reply);
    else this.simulation.submit(this.player, command, reply);
  };

  getCell(x: number, y: number, z: number): number {
    return this.simulation.world.getCell(x, y, z);
  }

  containerAt({ x, y, z }: Place): ContainerView | null {
    return this.simulation.systems.containers.at(x, y, z);
  }

  partStatus(place: Place): PartStatus {
    return (this.online?.power ?? this.simulation.systems.circuits).statusAt(place);
  }

  isLive(x: number, y: number, z: number): boolean {
    return (this.online?.power ?? this.simulation.systems.circuits).isLive(x, y, z);
  }

  /** Opens a world to be played alone. */
  open(state: WorldState, files: WorldFiles, landscape: Landscape): void {
    const simulation = new Simulation({ ...this.options, content: this.ownContent, state, files, landscape });
    this.enter(simulation, simulation.join(OWNER, true));
  }

  /** Opens the world of a room, whose game the online bundle makes. */
  openRemote<Game extends RoomGame>(create: (world: World, listener: SimulationListener) => Game): Game {
    const online = (this.online = create(this.options.world, this.options.listener));
    this.enter(online.simulation, online.player);
    return online;
  }

  /** Whatever has not been saved is dropped. */
  close(): void {
    if (this.isOpen) (this.online ?? this.simulation).close();
    this.isOpen = false;
    this.online = this.driver = null;
  }

  /** For components and settings, which set the rules when playing alone. It takes the rules that `defaults` names. */
  proposeRules<Rules extends Partial<WorldRules>>(defaults: Rules, values: Readonly<Rules>): void {
    const { proposedRules, unsentRules } = this;
    for (const name in defaults) {
      if (Object.is(values[name], proposedRules[name])) continue;
      proposedRules[name] = values[name];
      if (!unsentRules.includes(name)) unsentRules.push(name);
    }
  }

  /** Takes the steps that are due once this many seconds have passed. */
  advance(seconds: number): void {
    const steps = this.clock.advance(seconds);
    if (steps === 0 || !this.isOpen) return;
    this.sendSettings();
    this.sendInput();
    for (let i = 0; i < steps; i++) (this.driver ?? this.online ?? this.simulation).step();
    this.intent.forgetPresses();
  }

  /** Brings `targeting` up to date with the intent's aim. */
  aim(): void {
    this.targeting.aim(this.intent.aim, this.player.toolbox.tool !== 'hand');
  }

  /** Whether a finger that lands along this ray draws on the world, rather than turning the view. */
  strokeAlong(ray: Ray): StrokeStart {
    const { toolbox, interaction } = this.player;
    if (!this.controls.canBuild) return 'never';
    return toolbox.tool === 'hand' ? interaction.strokeAlong(ray) : toolbox.strokeAlong(ray);
  }

  /** An empty world for the interface to read, if a frame comes before the first real one has been opened. */
  private standIn(): Playing {
    const state = newWorld(newSpec('', 'flat'), 'survival', '', 0);
    const simulation = new Simulation({ state, content: this.ownContent });
    return (this.current = playing(simulation, simulation.join(OWNER, true)));
  }

  private enter(simulation: Simulation, player: Player): void {
    const clipboard = this.current?.player.toolbox.clipboard;
    this.current = playing(simulation, player);
    this.isOpen = true;
    this.sentInput = NO_INPUT;
    this.sentControls = null;
    this.unsentRules = Object.keys(this.proposedRules);
    // What was copied in one world can be pasted in the next.
    if (clipboard) this.send({ type: 'holdBlueprint', blueprint: clipboard, toPaste: false });
  }

  private sendSettings(): void {
    const { controls, sentControls: sent } = this;
    const { autoJump, canMove, canBuild } = controls;
    if (sent?.autoJump !== autoJump || sent.canMove !== canMove || sent.canBuild !== canBuild) {
      this.sentControls = { ...controls };
      this.send({ type: 'configure', ...controls });
    }
    if (this.unsentRules.length === 0 || this.online) return;
    // Each rule is sent alone, so that a value which is refused does not hold back the others.
    for (const name of this.unsentRules.splice(0))
      this.send({ type: 'setRules', rules: { [name]: this.proposedRules[name] } });
  }

  private sendInput(): void {
    const { intent } = this;
    const withAim = intent.isBuilding || this.player.toolbox.tool !== 'hand';
    if (!withAim && intent.isPackedAs(this.sentInput)) return;
    const input = intent.pack(withAim);
    if (input.pressed === 0 && isSameInput(input, this.sentInput)) return;
    this.sentInput = input;
    this.send({ type: 'input', ...input });
  }
}
