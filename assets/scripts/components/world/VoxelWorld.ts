import { _decorator, Color, Component, screen, Vec3 } from 'cc';
import { parseWorld } from '../../client/options';
import type { BlockInfo, Corner, CreatureInfo, Game, GameOptions } from '../../client/script/api';
import type { RaycastHit, RaycastOptions } from '../../client/script/api';
import { cellAt, flag, shown } from '../../client/script/arguments';
import { guardListener } from '../../client/script/listeners';
import { createScriptApi } from '../../client/script/script-api';
import type { Session } from '../../client/session';
import { cellTint } from '../../client/view/cell-tint';
import type { Command, Outcome } from '../../protocol/commands';
import { TOOL_REACH } from '../../protocol/tools';
import type { GameView } from '../../protocol/views';
import { DAY_RULES } from '../../protocol/world-rules';
import type { Label } from '../../registry/definitions/common';
import type { ScreenName } from '../../ui/drawing/widgets';
import type { MenuModel } from '../../ui/screens/context';
import type { Language } from '../../ui/settings';
import type { Place } from '../../voxel/coordinates';
import { Ray } from '../../voxel/raycast';
import { PlayerControls } from './player-controls';
import { EventRelay, type VoxelWorldEvents } from './world-events';

const { ccclass, disallowMultiple, executionOrder, menu, property } = _decorator;

type BlockState = Record<string, string | number | boolean>;

let current: VoxelWorld | null = null;
const tint = [1, 1, 1];

function cornerOf(name: string, place: Place): Corner {
  if (shown(place) !== 'an object')
    throw new TypeError(`${name} must be a Vec3, or have x, y and z, and not be ${shown(place)}.`);
  return [place.x, place.y, place.z];
}

/**
 * The way into the running game for your own components. Put it on the `GameRoot`'s node, where it emits its events.
 * Places are in blocks of the world unless a name says "scene", and may be any object with x, y and z.
 */
@ccclass('VoxelWorld')
@menu('Fangcun/World/VoxelWorld')
@disallowMultiple
@executionOrder(-200)
export class VoxelWorld extends Component {
  @property({ tooltip: 'Minutes from one dawn to the next', range: [1, 120, 1], slide: true })
  dayLength = DAY_RULES.dayLength;

  private readonly _origin = new Vec3();
  /** By listener, the function that `on` gave the node in its place. */
  private readonly _guarded = new WeakMap<object, (details: never) => unknown>();
  private _session: Session | null = null;
  private _script: Game | null = null;
  private _controls: PlayerControls | null = null;
  private _relay: EventRelay | null = null;
  private _isHeld = false;
  /** The world that `ready` was last sent for, and the screen that `screenChanged` was. */
  private _announced: object | null = null;
  private _screen: ScreenName | null = null;

  /** The scene's own, from any component's `onLoad` on. Throws if it has none. */
  static get current(): VoxelWorld {
    if (!current) throw new Error('The scene has no VoxelWorld. Add one to the node that has GameRoot.');
    return current;
  }

  /** As `current`, but null if the scene has none. */
  static find(): VoxelWorld | null {
    return current;
  }

  /** True from the event `ready` until that world is left. */
  get isReady(): boolean {
    const game = this._session?.game;
    return game?.isOpen === true && game.simulation === this._announced;
  }

  /** True after `pause(true)` and behind a menu. A shared world runs on all the same. */
  get isPaused(): boolean {
    return this._session?.ui.isPaused ?? true;
  }

  /** The seconds for which the game has run. It stands still in a pause, so time a round by it. */
  get playTime(): number {
    return this._session?.playTime ?? 0;
  }

  /** Where the scene's (0, 0, 0) is in the world. It follows the camera in steps of 256 blocks. */
  get origin(): Readonly<Vec3> {
    return this._origin;
  }

  /** The player's feet, as a new vector. */
  get playerPosition(): Vec3 {
    const { x, y, z } = this.opened().player();
    return new Vec3(x, y, z);
  }

  /** The one that the player has chosen for the game. */
  get language(): Language {
    return this.session.settings.language;
  }

  /** The whole script API, for what has no method here. */
  get script(): Game {
    this._relay?.update();
    return this.scriptApi();
  }

  /** All that our hotbar, controls and menus read of the game. Its members are replaced when a world opens. */
  get view(): GameView {
    return this.session.game;
  }

  /** The screens, the settings and the list of worlds. It is there from the first `screenChanged` on. */
  get menus(): MenuModel {
    return this.session.ui.screens;
  }

  /** What your own stick and buttons drive. */
  get controls(): PlayerControls {
    return (this._controls ??= new PlayerControls(this.session, this.scriptApi()));
  }

  /** @internal */
  get session(): Session {
    if (!this._session) throw new Error('The game is not running. Wait for the VoxelWorld’s event "ready".');
    return this._session;
  }

  /** Like `node.on`, but typed, and a listener that throws does not keep the others from hearing. */
  on<Name extends keyof VoxelWorldEvents>(
    event: Name,
    listener: (details: VoxelWorldEvents[Name]) => void,
    target?: unknown,
  ): void {
    const guarded =
      this._guarded.get(listener) ??
      guardListener(event, listener, (message) => this._session?.platform.warn(message));
    this._guarded.set(listener, guarded);
    this.node.on(event, guarded, target);
  }

  off<Name extends keyof VoxelWorldEvents>(
    event: Name,
    listener: (details: VoxelWorldEvents[Name]) => void,
    target?: unknown,
  ): void {
    // When a scene goes, this component may be destroyed before the one that listens to it.
    if (this.isValid) this.node.off(event, this._guarded.get(listener) ?? listener, target);
  }

  /** The name of the block that holds a point. Undefined where the land is not loaded. */
  getBlock(at: Place): string | undefined {
    return this.opened().getBlock(...cornerOf('at', at));
  }

  getState(at: Place): BlockState {
    return this.opened().getState(...cornerOf('at', at));
  }

  /** Throws on a bad name, state or height, or where the land is not loaded. */
  setBlock(at: Place, name: string, state?: BlockState): void {
    const [x, y, z] = cornerOf('at', at);
    this.opened().setBlock(x, y, z, name, state);
  }

  /** Fills the box between two corners, loaded or not, over the next frames. It has at most 256 cells a side. */
  async fill(from: Place, to: Place, name: string): Promise<void> {
    return this.opened().fill(cornerOf('from', from), cornerOf('to', to), name);
  }

  /** The first block or creature along a ray. */
  raycast(from: Place, direction: Place, options?: RaycastOptions): RaycastHit | null {
    return this.opened().raycast(cornerOf('from', from), cornerOf('direction', direction), options);
  }

  /** The block or creature that the camera shows at a point of the screen, as `EventTouch.getLocation` gives one. */
  pick(point: { readonly x: number; readonly y: number }, options?: RaycastOptions): RaycastHit | null {
    const { camera } = this.session.renderer;
    const { width, height } = screen.windowSize;
    const ray = new Ray();
    camera.aim((point.x / width) * 2 - 1, (point.y / height) * 2 - 1, ray);
    const from = { x: camera.worldX, y: camera.y, z: camera.worldZ };
    return this.raycast(from, { x: ray.dx, y: ray.dy, z: ray.dz }, { reach: TOOL_REACH, ...options });
  }

  /** The loaded blocks between two corners: those of one name, or else all but air and fluids. */
  blocksIn(from: Place, to: Place, name?: string): BlockInfo[] {
    return this.opened().blocksIn(cornerOf('from', from), cornerOf('to', to), name);
  }

  /** The creatures with any part in the box between two points. */
  creaturesIn(from: Place, to: Place): CreatureInfo[] {
    return this.opened().creaturesIn(cornerOf('from', from), cornerOf('to', to));
  }

  /** The colour by which a surface at this place is multiplied, for the time of day and the lamps near it. */
  lightAt(at: Place, out = new Color()): Color {
    const { renderer, clientWorld } = this.session;
    const { camera } = renderer;
    const range = Math.hypot(at.x - camera.worldX, at.y - camera.y, at.z - camera.worldZ);
    cellTint(clientWorld.world.getLight(...cellAt(at.x, at.y, at.z)), range, renderer.uniforms, tint);
    return out.set(Math.round(tint[0] * 255), Math.round(tint[1] * 255), Math.round(tint[2] * 255), 255);
  }

  /** Places a creature's feet. */
  spawn(kind: string, at: Place): void {
    const [x, y, z] = cornerOf('at', at);
    this.opened().spawn(kind, x, y, z);
  }

  /** Throws, and gives nothing, if it does not all fit in the bag. */
  give(name: string, count = 1): void {
    this.opened().give(name, count);
  }

  /** Moves the player's feet. */
  teleport(to: Place): void {
    this.opened().teleport(...cornerOf('to', to));
  }

  /** The hour, 0 to 24. */
  setTime(hour: number): void {
    this.opened().setTime(hour);
  }

  /** Does what one of our buttons would. It resolves with the command's outcome, and rejects if that is refused. */
  send(command: Command): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.checkChangeable();
      this.session.game.send(command, (error, outcome) => (error ? reject(error) : resolve(outcome)));
    });
  }

  /** Shows a line of any text for a moment, on the `Panels`. */
  showText(text: string | Label): void {
    this.script.showText(text);
  }

  /** Resolves once the world is safely stored. It is also saved by itself, soon after each change. */
  async save(): Promise<void> {
    return this.opened().save();
  }

  /** Stops time and the player's controls, and frees the mouse. The world is still drawn, and can still be changed. */
  pause(isPaused: boolean): void {
    this._isHeld = flag('isPaused', isPaused);
    this._session?.ui.hold(isPaused);
  }

  /** Leaves this world for a new one, and sends `ready` again. It has a random seed, and is otherwise like this one. */
  newWorld(options: Pick<GameOptions, 'seed' | 'preset' | 'mode'> = {}): void {
    this.checkChangeable();
    this.session.newWorld(parseWorld(options));
  }

  /** From a place in the world to a node's `worldPosition`. */
  toScene(at: Place, out = new Vec3()): Vec3 {
    return Vec3.subtract(out, at, this._origin);
  }

  /** From a node's `worldPosition` to a place in the world. */
  toWorld(scenePosition: Place, out = new Vec3()): Vec3 {
    return Vec3.add(out, scenePosition, this._origin);
  }

  /** @internal Null ends the connection. */
  connect(session: Session | null): void {
    this._relay?.stop();
    this._session = session;
    this._script = this._controls = null;
    this._relay = session && new EventRelay(this.node, session.platform, () => this.scriptApi());
    session?.ui.hold(this._isHeld);
  }

  /** @internal Called before each frame. */
  prepare({ game }: Session): void {
    game.proposeRules(DAY_RULES, this);
    this._relay?.update();
  }

  /** @internal Called after each frame, once the scene's nodes are in their places. */
  announce({ game, ui }: Session): void {
    const { screenName, isLoading } = ui.screens;
    if (screenName !== this._screen) this.emit('screenChanged', { screen: (this._screen = screenName) });
    if (!game.isOpen || isLoading || game.simulation === this._announced) return;
    this._announced = game.simulation;
    this.emit('ready', undefined);
  }

  /** @internal */
  moveOrigin(by: Readonly<Vec3>): void {
    this._origin.add(by);
    this.emit('originMoved', by);
  }

  protected override onLoad(): void {
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    current = this;
  }

  protected override onDestroy(): void {
    this.connect(null);
    if (current === this) current = null;
  }

  private scriptApi(): Game {
    return (this._script ??= createScriptApi(this.session));
  }

  private opened(): Game {
    if (!this.session.game.isOpen)
      throw new Error('No world is open. Wait for the VoxelWorld’s event "ready".');
    return this.script;
  }

  private checkChangeable(): void {
    this.opened();
    if (this.session.scriptEvents.isDeciding)
      throw new Error(
        'A listener for "beforeAction" cannot change the game. Do it in update, or in another event.',
      );
  }

  private emit<Name extends keyof VoxelWorldEvents>(event: Name, details: VoxelWorldEvents[Name]): void {
    this._relay?.emit(event, details);
  }
}
