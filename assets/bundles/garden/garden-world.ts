/** The world that shows what can be built: a scholar's house and garden, in a meadow below a mountain. */
import { packBuiltWorld } from '../../scripts/client/bundles/built-world';
import { newWorldState } from '../../scripts/client/worlds/new-world-state';
import type { Work } from '../../scripts/core/work';
import { OWNER } from '../../scripts/protocol/player-constants';
import { NEW_WORLD_RULES } from '../../scripts/protocol/world-rules';
import type { Content } from '../../scripts/registry/content';
import type { Point, SketchSize } from '../../scripts/registry/definitions/sketch';
import { footprint, Pasting } from '../../scripts/sim/edits/pasting';
import type { BoundedEdit } from '../../scripts/sim/edits/structures';
import { newPlayer } from '../../scripts/sim/new-world';
import { joinBlueprint } from '../../scripts/storage/blueprints/join-blueprint';
import type { PackedWorld } from '../../scripts/storage/worlds/backup';
import type { WorldState } from '../../scripts/storage/worlds/world-state';
import { Bounds } from '../../scripts/voxel/bounds';
import { createGenerator } from '../../scripts/worldgen/generator';
import { drawBridge } from './bridge';
import { Drawing, GROUND_DEPTH } from './drawing';
import { drawGrounds, PAGODA } from './grounds';
import { drawHall } from './hall';
import { Levelling } from './levelling';
import { drawCoveredWalk, drawGatehouse, WALLS } from './walls';
import { drawEastWing, drawWestWing } from './wings';

/** Where the garden's origin is in the world. The site was chosen for this seed and terrain. */
export const ORIGIN = { x: 320, y: 49, z: -32 };
export const SEED = 'garden-424';
const TERRAIN = 1;
/** The lawn reaches this far beyond the side walls, and twice as far in front. */
const VERGE = 4;
const HOUR = 10.5;
const HOTBAR = [
  'plaster',
  'grey_glazed_eave',
  'grey_glazed_roof',
  'red_column',
  'paper_screen',
  'palace_lantern',
  'bamboo',
  'lotus',
  'garden_rock',
];

interface Building {
  /** Of its middle column. */
  readonly at: Point;
  readonly size: SketchSize;
  /** Quarter turns of its front, from +z towards +x. */
  readonly turns?: number;
  readonly draw: (drawing: Drawing) => void;
}

const BUILDINGS: readonly Building[] = [
  { at: [0, 0, -29], size: [8, 14, 6], draw: drawHall },
  { at: [-12, 0, -16], size: [6, 9, 5], turns: 1, draw: drawWestWing },
  { at: [12, 0, -16], size: [6, 9, 5], turns: 3, draw: drawEastWing },
  { at: [0, 0, WALLS.south], size: [4, 7, 2], draw: drawGatehouse },
  { at: [-18, 0, 2], size: [11, 8, 3], turns: 1, draw: drawCoveredWalk },
  { at: [-9, 0, -2], size: [6, 5, 1], draw: drawBridge },
];

/** Starter blueprints, by id, and where each stands. */
const STARTERS = new Map<string, Point>([
  ['pavilion', [10, 0, -3]],
  ['pagoda', PAGODA],
]);

function* place({ blueprint }: Drawing, [x, y, z]: Point, turns = 0): Work<Pasting> {
  yield* joinBlueprint(blueprint);
  const pose = { turns, isFlipped: false };
  const [width, depth] = footprint(blueprint, pose);
  const corner = {
    x: ORIGIN.x + x - (width >> 1),
    y: ORIGIN.y + y - GROUND_DEPTH,
    z: ORIGIN.z + z - (depth >> 1),
  };
  return new Pasting(blueprint, corner, pose);
}

export function* packGarden(name: string, date: number, content: Content): Work<PackedWorld> {
  const state = firstState(name, date, content);
  const { x, y, z } = ORIGIN;
  const plot = new Bounds().set(
    x + WALLS.west - VERGE,
    y - 1,
    z + WALLS.north,
    x + WALLS.east + VERGE,
    y - 1,
    z + WALLS.south + 2 * VERGE,
  );
  const pieces: BoundedEdit[] = [new Levelling(plot, createGenerator(state).landscape)];
  const grounds = new Drawing([30, 15, 40]);
  yield* drawGrounds(grounds);
  pieces.push(yield* place(grounds, [0, 0, 0]));
  const buildings = BUILDINGS.slice();
  for (const starter of content.blueprints) {
    const at = STARTERS.get(starter.id);
    if (at) buildings.push({ ...starter, at });
  }
  for (const { at, size, turns, draw } of buildings) {
    const drawing = new Drawing(size);
    draw(drawing);
    pieces.push(yield* place(drawing, at, turns));
  }
  return yield* packBuiltWorld(state, content, pieces);
}

function firstState(name: string, date: number, content: Content): WorldState {
  const draft = {
    name,
    seed: SEED,
    preset: 'normal',
    terrain: TERRAIN,
    mode: 'creative',
    rules: NEW_WORLD_RULES,
  } as const;
  const state = newWorldState(draft, date, content);
  const spawn = { x: ORIGIN.x + 0.5, y: ORIGIN.y + 1, z: ORIGIN.z + 11.5 };
  const stacks = HOTBAR.map((item, slot) => ({ slot, name: item, count: 1, wear: 0 }));
  const player = {
    ...newPlayer(OWNER, state, content),
    ...spawn,
    pitch: 4,
    stacks,
    selected: HOTBAR.indexOf('lotus'),
  };
  return { ...state, spawn, hour: HOUR, players: [player], isExample: true };
}
