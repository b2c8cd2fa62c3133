/** The script API: the one surface that programs may rely on. docs/script-api.md describes it. */
import type { WeatherKind } from '../../protocol/weather';
import type { Label } from '../../registry/definitions/common';
import type { Pack } from '../../registry/definitions/pack';
import type { GameActions, GameEvents } from './api-events';

export type { GameActions, GameEvents };

export interface GameOptions {
  /** Default a new one each time. */
  seed?: string | number;
  /** Default `normal`. */
  preset?: 'normal' | 'flat' | 'wilds';
  /** Default `survival`. */
  mode?: 'survival' | 'creative';
  /** Default `mid`. */
  tier?: 'low' | 'mid' | 'high';
  /** A folder to save in. A world that is already there is reopened as it was made. Default none. */
  saveDir?: string;
  /** In blocks. Only `flat` has a choice, and its default is 128. `normal` is 128, and `wilds` 256. */
  height?: 128 | 256;
  /** Content to add to that of the base pack. docs/packs.md describes packs. */
  packs?: readonly Pack[];
  /** An invitation link. The game plays in that world, whatever `seed`, `preset`, `mode` and `height` say. */
  join?: string;
  /** A folder that keeps who this player is on each server. Without it, the player is a new guest. */
  profileDir?: string;
}

export interface PlayerInfo {
  /** It holds in this world only. The owner's is `owner`. */
  id: string;
  name: string;
  role: 'owner' | 'builder' | 'visitor';
  /** The feet. */
  x: number;
  y: number;
  z: number;
  self: boolean;
}

export interface ConnectionInfo {
  state: 'local' | 'online' | 'reconnecting' | 'closed';
  /** The commands that the server has not answered yet. */
  pending: number;
}

export interface HeldInput {
  /** −1 to 1. */
  forward?: number;
  right?: number;
  jump?: boolean;
  sneak?: boolean;
  sprint?: boolean;
  dig?: boolean;
  use?: boolean;
}

export type Face = '+x' | '-x' | '+y' | '-y' | '+z' | '-z';

export type Corner = readonly [x: number, y: number, z: number];

export interface BlockInfo {
  x: number;
  y: number;
  z: number;
  name: string;
}

export interface CreatureInfo {
  /** It keeps this for life, through saves. */
  id: number;
  kind: string;
  /** The feet. */
  x: number;
  y: number;
  z: number;
  health: number;
}

/** All that a player can see of a creature. */
export interface CreatureLook extends CreatureInfo {
  /** Degrees, as for `look`. */
  yaw: number;
  /** Its `states`, such as its coat or its pose. */
  state: Record<string, string | number | boolean>;
  /** It is flashing, and about to attack. */
  isWarning: boolean;
}

/** What a ray met first. Exactly one of `block` and `creature` is null. */
export interface RaycastHit {
  /** In blocks from the ray's origin. */
  distance: number;
  point: { x: number; y: number; z: number };
  /** `face` is the one that the ray entered by. */
  block: (BlockInfo & { face: Face }) | null;
  creature: CreatureInfo | null;
}

export interface RaycastOptions {
  /** In blocks, at most 512. Default 64. */
  reach?: number;
  /** False lets the ray pass through creatures. Default true. */
  creatures?: boolean;
}

export interface BuildSize {
  width: number;
  height: number;
  depth: number;
  /** Those that were placed. Air does not count. */
  blocks: number;
}

export interface UiControl {
  id: string;
  text: string;
  /** CSS pixels from the top left corner. */
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface Stats {
  drawCalls: number;
  triangles: number;
  horizonTriangles: number;
  loadedChunks: number;
  pendingJobs: number;
  particles: number;
  /** Sections meshed whole since the game began. Patches do not count. */
  sectionsMeshed: number;
  bufferBytes: number;
  /** Whether a worker is doing the jobs. */
  worker: boolean;
}

export interface Game {
  /** One whole frame: rules, budgeted jobs and layers. Simulates 250 ms at most. */
  frame(ms: number): void;
  /** Finishes pending loading, light and meshes. Game time stands still. */
  settle(): Promise<void>;
  /** Stops a page's own loop, so that `frame` can drive it. */
  pause(on: boolean): void;
  /** Resolves once the world is safely stored. */
  save(): Promise<void>;
  /** Saves, unlocks the world and stops the worker. If saving fails it rejects, and the game stays open. */
  close(): Promise<void>;

  names(): string[];
  /** Undefined where no chunk is loaded. */
  getBlock(x: number, y: number, z: number): string | undefined;
  /** A part of a circuit also has `live`. */
  getState(x: number, y: number, z: number): Record<string, string | number | boolean>;
  /** Throws on a bad name, state or height, or an unloaded chunk. */
  setBlock(
    x: number,
    y: number,
    z: number,
    name: string,
    state?: Record<string, string | number | boolean>,
  ): void;
  /** What a sign says, with `\n` between its lines. It is empty for any other block. */
  readSign(x: number, y: number, z: number): string;
  /** A sign holds 4 lines and 120 characters, and the rest is cut off. Throws if the block is no sign. */
  writeSign(x: number, y: number, z: number, text: string): void;
  /** Each 0 to 15. */
  getLight(x: number, y: number, z: number): { sky: number; block: number };
  /** The first block or creature along a ray. It passes through fluids, and ends at an unloaded chunk. */
  raycast(origin: Corner, direction: Corner, options?: RaycastOptions): RaycastHit | null;
  /**
   * The loaded blocks in the box between two corners, which are both inside it: those of one name, or else all but air
   * and fluids. It throws if the box has over 256 cells a side, or more than 65,536 blocks are found.
   */
  blocksIn(from: Corner, to: Corner, name?: string): BlockInfo[];
  /** The creatures with any part in the box between two points. */
  creaturesIn(from: Corner, to: Corner): CreatureInfo[];
  /** Null unless a creature with this id is in a loaded chunk. */
  creature(id: number): CreatureLook | null;
  /**
   * The place of a kind, such as `village` or `temple`, that is nearest to the player: a cell there in which one can
   * stand. Null if there is none within some thousands of blocks, or the land has no places. Throws for an unknown kind.
   */
  locate(kind: string): { x: number; y: number; z: number } | null;
  /** The hour, 0 to 24. */
  time(): number;
  setTime(hour: number): void;
  /** The weather now. On high or cold ground, `rain` and `storm` bring snow. */
  weather(): WeatherKind;
  /** It holds until it is set again, even in a world whose weather is off. `auto` gives the world its own weather back. */
  setWeather(weather: WeatherKind | 'auto'): void;

  player(): { x: number; y: number; z: number; onGround: boolean; health: number; food: number };
  /**
   * Takes up to 20 points of health, as an enemy does. False if it does no harm, as in creative mode or just after
   * another hit. In a shared world it cannot know, and gives false.
   */
  hurt(points: number): boolean;
  /** 0 to 20. Above 0 it also restores breath, and a dead player gets up where they fell. 0 kills, and cannot be vetoed. */
  setHealth(points: number): void;
  /** Moves the feet. */
  teleport(x: number, y: number, z: number): void;
  /** Degrees. Yaw 0 faces −z and 90 faces −x; pitch 90 is up. */
  look(yaw: number, pitch: number): void;
  /** Replaces what was held. Digging and using act on `target()`. */
  hold(input: HeldInput): void;
  /** Creative only. */
  fly(on: boolean): void;
  target(): { x: number; y: number; z: number; face: Face } | null;
  /** The hotbar first. */
  inventory(): ({ name: string; count: number } | null)[];
  select(slot: number): void;
  /** Throws, and gives nothing, if it does not all fit. */
  give(name: string, count: number): void;
  /** Makes one batch. False, and nothing changes, if there is no recipe, something is lacking or it would not fit. */
  craft(name: string): boolean;
  /** The creatures in the loaded chunks, and items that lie there, whose kind is `drop`. */
  entities(): { kind: string; x: number; y: number; z: number }[];
  /** Places a creature's feet. Throws on a bad kind or an unloaded chunk. */
  spawn(kind: string, x: number, y: number, z: number): void;

  /**
   * Fills the box between two corners, which are both inside it, loaded or not. Like the four below, it runs
   * over frames if frames are running, and otherwise at once. A box has at most 256 cells a side.
   */
  fill(from: Corner, to: Corner, name: string): Promise<void>;
  /** Takes back the last operation or `setBlock`, if there is one. */
  undo(): Promise<void>;
  redo(): Promise<void>;
  /** Places a MagicaVoxel or Minecraft file with its lowest corner here. Its air overwrites nothing. */
  importBuild(bytes: Uint8Array, x: number, y: number, z: number): Promise<BuildSize>;
  exportBuild(from: Corner, to: Corner, format: 'vox' | 'schem' | 'glb'): Promise<Uint8Array>;

  /** Moves this world to a server, plays on there, and gives the link. If it rejects, play goes on here. */
  invite(server: string): Promise<string>;
  /** This player first, and then the others who are in the world now. */
  players(): PlayerInfo[];
  connection(): ConnectionInfo;
  /** For the owner of a shared world. */
  setRole(id: string, role: 'builder' | 'visitor' | 'banned'): Promise<void>;
  /** For the owner. Takes back what one player changed in the last minutes, and leaves what others did since. */
  rollBack(id: string, minutes: number): Promise<void>;
  /** Listeners are called between frames, so they may use any other call. Returns the way to stop. */
  on<Name extends keyof GameEvents>(event: Name, listener: (details: GameEvents[Name]) => void): () => void;
  /**
   * Asks `decide` before the player does something, in the middle of a frame. Returning false vetoes it. It may read
   * the game and show text, but a call that changes the game throws. In a shared world the room decides, and it is not
   * asked. Returns the way to stop.
   */
  before<Name extends keyof GameActions>(
    action: Name,
    decide: (details: GameActions[Name]) => boolean | void,
  ): () => void;

  /** Shows this player a line of any text for a moment. It has at most 200 characters. */
  showText(text: string | Label): void;
  ui(): { screen: string; controls: UiControl[] };
  /** Taps one of the controls that `ui` lists. Throws if there is no such control, or it is one that is held or dragged. */
  tap(control: string): void;
  stats(): Stats;
}
