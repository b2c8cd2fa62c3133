import { FACE_NAMES, FACE_X, FACE_Y, FACE_Z } from '../../core/faces';
import { frontOf, propertyOf, withProperty } from '../../registry/blocks/block-states';
import { blockId, BLOCKS } from '../../registry/blocks/block-table';
import { isPaired } from '../../registry/blocks/pairs';
import { LONGEST_PUSH } from '../../registry/blocks/part-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { PartDefinition } from '../../registry/definitions/part-definition';
import { type Body, Collider } from '../../voxel/collision';
import { isInsideBorder, WORLD_BORDER } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import { affectsWorld } from '../players/avatar';
import type { CircuitContext } from './circuit-context';
import type { CountedWork } from './counted-work';
import { operatorOf, type Part, type PartGroup } from './graph/part';
import type { PartStore } from './graph/part-store';

/** The cost of planning one stroke, and of moving one cell, in gates evaluated. */
const PLAN_COST = 40;
const CELL_COST = 120;

/** What a piston means to do. Its cells are counted along its line, where 0 is the piston itself. */
interface Stroke {
  readonly part: Part;
  readonly face: number;
  readonly isPush: boolean;
  /** The furthest cell that it changes. */
  last: number;
}

/**
 * Moves pistons, all as if at once. Each plans from the blocks as they were when the step began. Where two
 * need the same cell, a push waits and a pull lets go.
 */
export class Pistons {
  /** The pistons to move in this step, and those that are blocked until something in the world changes. */
  private readonly due = new Set<Part>();
  private readonly blocked = new Set<Part>();
  private readonly world: World;
  private readonly collider: Collider;
  private seenEdits = 0;

  constructor(
    private readonly context: CircuitContext,
    private readonly board: PartStore,
    private readonly group: PartGroup,
  ) {
    this.world = context.world;
    this.collider = new Collider(context.world);
  }

  add(part: Part): void {
    this.due.add(part);
  }

  *move(): CountedWork {
    const { due, blocked } = this;
    if (this.seenEdits !== this.board.edits || due.size > 0) {
      blocked.forEach((part) => due.add(part));
      blocked.clear();
    }
    this.seenEdits = this.board.edits;
    if (due.size === 0) return;

    const { guard, breaker } = this.context;
    const strokes: Stroke[] = [];
    const claims = new Map<number, number>();
    const parts = Array.from(due);
    due.clear();
    for (const part of parts) {
      const stroke = this.plan(part);
      if (stroke) {
        strokes.push(stroke);
        for (const key of keysOf(stroke)) claims.set(key, (claims.get(key) ?? 0) + 1);
      }
      yield PLAN_COST;
    }
    const made: Stroke[] = [];
    for (const stroke of strokes) {
      // It is planned again, since during a pause a player may have turned the piston or built in its way.
      const now = this.plan(stroke.part);
      const isStillValid =
        now?.face === stroke.face &&
        now.isPush === stroke.isPush &&
        (now.last === stroke.last || !now.isPush);
      const isShared = keysOf(stroke).some((key) => claims.get(key) !== 1);
      if (stroke.isPush && isShared) blocked.add(stroke.part);
      else if (!isStillValid) due.add(stroke.part);
      else
        guard.run('circuits', () => {
          this.world.origin.actor = operatorOf(stroke.part);
          if (this.perform(stroke, isShared)) made.push(stroke);
          else due.add(stroke.part);
        });
      yield PLAN_COST + CELL_COST * stroke.last;
    }
    for (const stroke of made) {
      guard.run('circuits', () => {
        this.world.origin.actor = operatorOf(stroke.part);
        for (let at = 1; at <= stroke.last; at++) breaker.dislodge(...placeAlong(stroke, at));
      });
      yield PLAN_COST * stroke.last;
    }
  }

  /** Null if it is where it should be, or cannot move. */
  private plan(part: Part): Stroke | null {
    const { x, y, z, circuit } = part;
    if (part.isGone || part.group !== this.group || circuit === null || circuit.isPaused) return null;
    const cell = this.world.getCell(x, y, z);
    const isPush = !isExtended(cell);
    if (isPush !== (part.memory !== 0)) return null;
    const stroke = { part, face: frontOf(cell), isPush, last: 1 };
    if (!isPush) {
      stroke.last = this.hasHead(stroke) ? 1 + Number(pistonOf(part).grips && this.isMovable(stroke, 2)) : 0;
      return stroke;
    }
    while (stroke.last <= LONGEST_PUSH && this.isMovable(stroke, stroke.last)) stroke.last++;
    const [endX, endY, endZ] = placeAlong(stroke, stroke.last);
    const isInWorld = endY < this.world.height && isInsideBorder(endX, endZ);
    if (isInWorld && BLOCKS[this.world.getCell(endX, endY, endZ)].replaceable) return stroke;
    this.blocked.add(part);
    return null;
  }

  private hasHead(stroke: Stroke): boolean {
    const cell = this.world.getCell(...placeAlong(stroke, 1));
    return BLOCKS[cell].name === pistonOf(stroke.part).head && frontOf(cell) === stroke.face;
  }

  private isMovable(stroke: Stroke, at: number): boolean {
    const cell = this.world.getCell(...placeAlong(stroke, at));
    const { replaceable, hardness, slots, support, isPart, storedState } = BLOCKS[cell];
    const isHead = support === 'piston' && !isPart;
    return !(
      replaceable ||
      hardness === Infinity ||
      slots ||
      storedState ||
      isPaired(cell) ||
      BLOCKS[cell].writing ||
      isHead ||
      isExtended(cell)
    );
  }

  /** False if somebody is in the way, and cannot be moved. */
  private perform(stroke: Stroke, isShared: boolean): boolean {
    const { world } = this;
    const { x, y, z } = stroke.part;
    const cell = world.getCell(x, y, z);
    if (stroke.isPush) {
      if (!this.shoveBodies(stroke)) return false;
      for (let at = stroke.last; at > 1; at--) this.carry(stroke, at - 1, at);
      const { head, grips } = pistonOf(stroke.part);
      const facing = withProperty(blockId(head), 'facing', FACE_NAMES[stroke.face]);
      world.setCell(...placeAlong(stroke, 1), withProperty(facing, 'grips', grips));
    } else if (stroke.last > 0 && this.hasHead(stroke)) {
      const pulls = stroke.last === 2 && !isShared && this.isMovable(stroke, 2);
      if (pulls && this.bodiesNear(stroke).some((body) => depthIn(body, stroke, 1) > 0)) return false;
      if (pulls) this.carry(stroke, 2, 1);
      world.setCell(...placeAlong(stroke, pulls ? 2 : 1), AIR);
    }
    world.setCell(x, y, z, withProperty(cell, 'extended', stroke.isPush));
    this.context.events.playSoundAt('piston', x, y, z);
    return true;
  }

  private carry(stroke: Stroke, from: number, to: number): void {
    const { world } = this;

    // The cell is emptied first, so that a moved part does not inherit the memory of one of the same kind.
    world.setCell(...placeAlong(stroke, to), AIR);
    world.setCell(...placeAlong(stroke, to), world.getCell(...placeAlong(stroke, from)));
  }

  private bodiesNear({ part, last }: Stroke): Body[] {
    const { players, creatures, environment } = this.context;
    return players
      .filter((player) => affectsWorld(player, environment))
      .map(({ movement }) => movement.body)
      .concat(creatures.near(part.x, part.z, last + 1).map(({ body }) => body));
  }

  /** Pushes the players and creatures that are among the moving blocks. False if one of them has no room to move. */
  private shoveBodies(stroke: Stroke): boolean {
    const { face, last } = stroke;
    const shoves = this.bodiesNear(stroke)
      .map((body) => ({ body, by: Math.min(1, depthIn(body, stroke, last)) }))
      .filter(({ by }) => by > 0);
    const [dx, dy, dz] = [FACE_X[face], FACE_Y[face], FACE_Z[face]];
    if (shoves.some(({ body, by }) => this.collider.overlaps(body, dx * by, dy * by, dz * by))) return false;
    for (const { body, by } of shoves)
      Object.assign(body, { x: body.x + dx * by, y: body.y + dy * by, z: body.z + dz * by });
    return true;
  }
}

function pistonOf({ block }: Part): NonNullable<PartDefinition['piston']> {
  return BLOCKS[block].part?.piston as NonNullable<PartDefinition['piston']>;
}

function isExtended(cell: number): boolean {
  return propertyOf(cell, 'extended') === true;
}

function placeAlong({ part, face }: Stroke, at: number): [number, number, number] {
  return [part.x + FACE_X[face] * at, part.y + FACE_Y[face] * at, part.z + FACE_Z[face] * at];
}

/** A number for each cell that a stroke changes. */
function keysOf(stroke: Stroke): number[] {
  return Array.from({ length: stroke.last + 1 }, (_, at) => {
    const [x, y, z] = placeAlong(stroke, at);
    return (x * 4 * WORLD_BORDER + z) * 256 + y;
  });
}

/** How far a body must go along a stroke to clear its cells 1 to `last`; 0 if it is in none of them. */
function depthIn(body: Body, stroke: Stroke, last: number): number {
  const [near, far] = [placeAlong(stroke, 1), placeAlong(stroke, last)];
  const low = [body.x - body.halfWidth, body.y, body.z - body.halfWidth];
  const high = [body.x + body.halfWidth, body.y + body.height, body.z + body.halfWidth];
  const isApart = (axis: number): boolean =>
    high[axis] < Math.min(near[axis], far[axis]) + 1e-6 ||
    low[axis] > Math.max(near[axis], far[axis]) + 1 - 1e-6;
  if (isApart(0) || isApart(1) || isApart(2)) return 0;
  const axis = stroke.face >> 1;
  return stroke.face & 1 ? high[axis] - far[axis] : far[axis] + 1 - low[axis];
}
