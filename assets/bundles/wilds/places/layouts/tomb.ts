/** A gate in a hillside, stairs down from it, and a chain of joined rooms that ends in a vault. */
import { areaAround, isWithin, overlaps, widen } from '../../../../scripts/worldgen/area';
import type { Piece } from '../catalogue';
import { ahead, type Column, opposite } from '../headings';
import { cellOfPiece, type Placement, placeBefore, topOf } from '../plan/parts';
import { addRailings, pavingOf } from '../plan/paths';
import type { Plan, Spot } from '../plan/plan';
import { suits } from '../plan/plots';
import { addStairway } from '../plan/stairway';
import type { Layout } from './layout';
import { isEven, levelsAround, lowestHeading } from './siting';

/** Its rooms lie in a square that reaches this far from a point behind the forecourt. */
const RADIUS = 36;
const SETBACK = 16;
const MOST_FLIGHTS = 2;
/** Blocks from a room's floor to the lowest ground that was sampled, and the least y of that floor. */
const LEAST_DEPTH = 10;
const LOWEST_FLOOR = 12;
/** The roles of the rooms on the way to the vault. Where one of these does not fit, the next is tried. */
const ROUTES = [
  ['hall', 'trap', 'hall', 'puzzle', 'hall', 'trap', 'puzzle', 'vault'],
  ['hall', 'puzzle', 'hall', 'trap', 'hall', 'puzzle', 'vault'],
  ['hall', 'trap', 'hall', 'puzzle', 'vault'],
  ['hall', 'puzzle', 'vault'],
];
const MOST_CHAMBERS = 3;

/** The last cell of a piece before the next one, the level of the floor there, and the way on. */
interface Joint extends Column {
  readonly floor: number;
  readonly heading: number;
}

/** A room, and the joint that it was added at. */
interface Room {
  readonly placement: Placement;
  readonly joint: Joint;
}

export const TOMB: Layout = {
  tries: 8,

  findSpot(relief, start, _, isChoosy) {
    if (!isEven(relief, start, 8, 3)) return null;
    // As is the custom, it has a hill at its back.
    const levels = levelsAround(relief, start, 16);
    const heading = lowestHeading(levels);
    const level = relief.levelAt(start);
    return levels[opposite(heading)] - level < (isChoosy ? 3 : 1) ? null : { ...start, level, heading };
  },

  areaOf(spot) {
    const { x, z } = middleOf(spot);
    return areaAround(x, z, RADIUS);
  },

  layCore(plan) {
    const { spot, relief } = plan;
    const inwards = opposite(spot.heading);
    const piece = plan.pick('gate');
    const gate = piece && placeBefore(piece, ahead(spot, inwards, 1), inwards, spot.level);
    if (!gate || !suits(relief, gate, { cut: 7, fill: 3 })) return null;
    plan.add(gate);
    plan.pave(pavingOf({ ...spot, climb: 0 }));
    const floor = lowestGround(plan, middleOf(spot), 32, 32, 16) - LEAST_DEPTH;
    for (let flights = 0, last = gate; flights < MOST_FLIGHTS; flights++) {
      const [joint] = jointsOf(last);
      const stairs = plan.pick('stairs');
      if (!joint || !stairs) return null;
      last = placeBefore(stairs, joint, joint.heading, joint.floor);
      if (!isCovered(plan, last)) return null;
      plan.add(last);
      if (jointsOf(last).some((foot) => foot.floor <= floor && foot.floor >= LOWEST_FLOOR))
        return { x: spot.x, y: spot.level + 1, z: spot.z };
    }
    return null;
  },

  *extend(plan) {
    yield* addStairway(plan, { ...plan.spot, climb: 0 }, plan.spot.level + 2);
    yield* addRailings(plan);
    yield* addRooms(plan);
  },
};

function middleOf(spot: Spot): Column {
  return ahead(spot, spot.heading, -SETBACK);
}

/** Under water, this is the bed. */
function lowestGround(plan: Plan, { x, z }: Column, reachX: number, reachZ: number, step: number): number {
  let lowest = Infinity;
  for (let south = -reachZ; south <= reachZ; south += step)
    for (let east = -reachX; east <= reachX; east += step)
      lowest = Math.min(lowest, plan.relief.terrain.groundAt(x + east, z + south));
  return lowest;
}

function isCovered(plan: Plan, placement: Placement): boolean {
  const { area, x, z } = placement;
  return lowestGround(plan, placement, area.east - x, area.south - z, 2) > topOf(placement);
}

function jointsOf(placement: Placement): Joint[] {
  const { piece, turns } = placement;
  return piece.markers
    .filter((marker) => marker[3] === 'joint')
    .map(([across, up, along]) => {
      const { x, y, z } = cellOfPiece(placement, across, up, along);
      const side = along === -piece.size[2] ? 2 : across > 0 ? 1 : 3;
      return { x, z, floor: y - 1, heading: (turns + side) & 3 };
    });
}

function* addRooms(plan: Plan): Generator<void, void> {
  const { dice, parts } = plan;
  const flights = parts.placements.slice(1);
  const rooms: Room[] = [];

  /** One block lies between two rooms, which their doorway fills. */
  const fit = (piece: Piece | undefined, joint: Joint): Room | null => {
    if (!piece) return null;
    const placement = placeBefore(piece, ahead(joint, joint.heading, 1), joint.heading, joint.floor);
    const isClear = ({ area }: Placement): boolean => !overlaps(area, placement.area);
    const hasRoom =
      isWithin(placement.area, widen(plan.area, -1)) &&
      flights.every(isClear) &&
      rooms.every((room) => isClear(room.placement));
    return hasRoom && isCovered(plan, placement) ? { placement, joint } : null;
  };

  /** Tries each way on from a piece, and takes back what leads nowhere. */
  function* follow(from: Placement, route: readonly Piece[]): Generator<void, boolean> {
    if (route.length === 0) return true;
    const joints = jointsOf(from);
    const first = dice.below(Math.max(1, joints.length));
    for (let i = 0; i < joints.length; i++) {
      const room = fit(route[0], joints[(first + i) % joints.length]);
      yield;
      if (!room) continue;
      rooms.push(room);
      if (yield* follow(room.placement, route.slice(1))) return true;
      rooms.pop();
    }
    return false;
  }

  for (let i = dice.below(2); i < ROUTES.length && rooms.length === 0; i++)
    yield* follow(flights[flights.length - 1], pickRoute(plan, ROUTES[i]));

  const most = rooms.length + MOST_CHAMBERS;
  for (const { placement } of rooms.slice().reverse()) {
    for (const joint of jointsOf(placement)) {
      const chamber = rooms.length < most && dice.chance(60) ? fit(plan.pick('chamber'), joint) : null;
      if (chamber) rooms.push(chamber);
      yield;
    }
  }
  for (const { placement } of rooms) plan.add(placement);
  // Doorways come last, since each is drawn over the walls on both of its sides.
  for (const { joint } of rooms) {
    const doorway = plan.pick('doorway');
    if (doorway) plan.add(placeBefore(doorway, ahead(joint, joint.heading, -1), joint.heading, joint.floor));
  }
}

/** No piece comes twice if a few more picks find another. A role that the rule has no pool for is left out. */
function pickRoute(plan: Plan, roles: readonly string[]): Piece[] {
  const route: Piece[] = [];
  for (const role of roles) {
    let piece = plan.pick(role);
    for (let picks = 0; picks < 4 && piece && route.includes(piece); picks++) piece = plan.pick(role);
    if (piece) route.push(piece);
  }
  return route;
}
