/**
 * Bedrock and old Java work some properties out from a block's neighbours or its block entity, where modern Java
 * stores them. This does that work, so that all formats give the same states.
 */
import { inSlices, type OnProgress, SLICE_CELLS, UNWATCHED } from '../../../scripts/core/slices';
import type { Work } from '../../../scripts/core/work';
import { findJavaState, fromOldId, isWholeCube, type JavaState } from './data/java-blocks';
import type { MinecraftBuild } from './minecraft-build';

/** Clockwise from above. */
const SIDES = ['north', 'east', 'south', 'west'];
const STEP_X = [0, 1, 0, -1];
const STEP_Z = [-1, 0, 1, 0];

const OLD_WOOL = 35;
/** Completing a cell costs as much as passing over this many. */
const COMPLETING = 256;

type Kind = 'stairs' | 'joining' | 'door' | 'tallPlant';

function kindOf({ state, isSolid }: JavaState): Kind | null {
  if ('shape' in state && 'half' in state) return 'stairs';
  if (state.half === 'lower') return 'hinge' in state ? 'door' : 'tallPlant';
  const isUnjoined = SIDES.every((side) => state[side] === 'false' || state[side] === 'none');
  return isUnjoined && isSolid && !('down' in state) ? 'joining' : null;
}

/** Fences, walls and panes join their own like, gates and whole cubes. */
function isJoinedTo(other: JavaState): boolean {
  const { state, isSolid, material, opacity } = other;
  const isLeaves = material === 'soft' && opacity < 1;
  return 'in_wall' in state || (isSolid && ('north' in state || (isWholeCube(other) && !isLeaves)));
}

class Completer {
  /** By place in the palette. */
  readonly kinds: (Kind | null)[] = [];
  private readonly states: (JavaState | null)[] = [];

  constructor(private readonly build: MinecraftBuild) {}

  stateOf(place: number): JavaState | null {
    for (let next = this.states.length; next <= place; next++) {
      const state = findJavaState(this.build.palette[next]);
      this.states.push(state);
      this.kinds.push(state && kindOf(state));
    }
    return this.states[place];
  }

  complete(index: number, kind: Kind): void {
    const own = this.stateOf(this.build.cells[index]) as JavaState;
    if (kind === 'stairs') this.build.change(index, { shape: this.cornerOf(index, own) });
    else if (kind === 'joining') this.join(index, own);
    else this.shareWithUpperHalf(index, own, kind);
  }

  private beside(index: number, side: number): JavaState | null {
    const { build } = this;
    const row = Math.floor(index / build.width);
    const [x, z] = [(index % build.width) + STEP_X[side & 3], (row % build.depth) + STEP_Z[side & 3]];
    const next = build.indexOf(x, Math.floor(row / build.depth), z);
    return next < 0 ? null : this.stateOf(build.cells[next]);
  }

  /** Stairs turn a corner where others cross behind or in front of them, unless that would break a straight run. */
  private cornerOf(index: number, { state }: JavaState): string {
    const facing = SIDES.indexOf(state.facing);
    const facingAt = (side: number): number => {
      const other = this.beside(index, side);
      return other && kindOf(other) === 'stairs' && other.state.half === state.half
        ? SIDES.indexOf(other.state.facing)
        : -1;
    };
    const crosses = (other: number): boolean => other >= 0 && ((other ^ facing) & 1) === 1;
    const hand = (other: number): string => (other === ((facing + 1) & 3) ? 'right' : 'left');
    const [behind, inFront] = [facingAt(facing), facingAt(facing + 2)];
    if (crosses(behind) && facingAt(behind + 2) !== facing) return `outer_${hand(behind)}`;
    return crosses(inFront) && facingAt(inFront) !== facing ? `inner_${hand(inFront)}` : 'straight';
  }

  private join(index: number, { state }: JavaState): void {
    const isWall = state.north === 'none';
    const joined = SIDES.map((_, side) => this.beside(index, side)).map(
      (other) => other !== null && isJoinedTo(other),
    );
    const changes: Record<string, string> = {};
    SIDES.forEach((name, side) => joined[side] && (changes[name] = isWall ? 'low' : 'true'));
    const isStraight = joined[0] === joined[2] && joined[1] === joined[3] && joined[0] !== joined[1];
    if (isWall) changes.up = String(!isStraight);
    this.build.change(index, changes);
  }

  /** A door's upper half knows only its hinge, and an old tall plant's does not know which plant it is. */
  private shareWithUpperHalf(index: number, lower: JavaState, kind: Kind): void {
    const { build } = this;
    const above = index + build.width * build.depth;
    const upper = above < build.cells.length ? this.stateOf(build.cells[above]) : null;
    if (upper?.state.half !== 'upper') return;
    if (kind === 'door') build.change(index, { hinge: upper.state.hinge });
    if (kind === 'door' ? upper.name !== lower.name : 'hinge' in upper.state) return;
    build.cells[above] = build.cells[index];
    build.change(above, { half: 'upper' });
  }
}

function applyDyes(build: MinecraftBuild): Work<void> {
  const indexes = Array.from(build.blockData.keys());
  return inSlices(indexes.length, 32, UNWATCHED, (start, end) => {
    for (const index of indexes.slice(start, end)) {
      const dye = build.blockData.get(index)?.dye ?? null;
      const { name, state } = build.palette[build.cells[index]];
      const dyed = dye === null ? null : /^minecraft:\w+?_(bed|wall_banner|banner)$/.exec(name);
      if (dye !== null && dyed)
        build.cells[index] = build.placeOf({
          name: fromOldId(OLD_WOOL, dye).name.replace(/wool$/, dyed[1]),
          state,
        });
    }
  });
}

export function* completeStates(build: MinecraftBuild, onProgress: OnProgress): Work<void> {
  yield* applyDyes(build);
  const completer = new Completer(build);
  yield* inSlices(build.palette.length, 16, UNWATCHED, (_, end) => completer.stateOf(end - 1));
  const { cells } = build;
  const { kinds } = completer;
  for (let index = 0; index < cells.length;) {
    for (let work = 0; work < SLICE_CELLS && index < cells.length; work++, index++) {
      const kind = kinds[cells[index]];
      if (!kind) continue;
      completer.complete(index, kind);
      work += COMPLETING;
    }
    onProgress(index / cells.length);
    yield;
  }
}
