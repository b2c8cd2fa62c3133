/** Which way a placed block faces, and whom it must not bury. */
import { DOWN, FACE_NAMES, FACE_X, FACE_Z, LEFT_OF, SIDES, UP } from '../../core/faces';
import { frontOf, propertyOf, withProperty, withState } from '../../registry/blocks/block-states';
import { blockId, BLOCKS } from '../../registry/blocks/block-table';
import { GIVES_WAY, shapeOf } from '../../registry/blocks/block-traits';
import { NO_FACE } from '../../registry/blocks/pairs';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { BlockState, Box } from '../../registry/definitions/common';
import type { Body } from '../../voxel/collision';
import type { Place } from '../../voxel/coordinates';
import type { RayHit } from '../../voxel/raycast';
import type { World } from '../../voxel/world';
import { findSingleDoor, hingeAwayFrom } from '../blocks/doors';
import { isSupported, placeBeyond } from '../blocks/support';

/** For each quarter turn of the player's yaw, the direction that faces the player. */
const TOWARDS_PLAYER = ['+z', '+x', '-z', '-x'];

/**
 * The cell of a block placed against a face, by a player who looks along `yaw`. `isHigh` if
 * the face was hit in the upper half of its cell.
 */
export function cellAgainst(block: number, face: number, yaw: number, isHigh = false): number {
  const { states, support, hugsWall } = BLOCKS[block];
  const isSide = face !== UP && face !== DOWN;
  const backsOntoFace = hugsWall || support === 'wall' || propertyOf(block, 'mounted') !== undefined;
  const wanted: BlockState = {
    axis: FACE_NAMES[face][1],
    // A gate's output points away from the player.
    facing:
      support === 'cube' || (isSide && backsOntoFace)
        ? FACE_NAMES[face]
        : TOWARDS_PLAYER[(Math.round(yaw / 90) + (support === 'floor' ? 2 : 0)) & 3],
    half: (face === DOWN || (isHigh && face !== UP)) && support !== 'half' ? 'upper' : 'lower',
    placed: true,
    hanging: face === DOWN,
    mounted: isSide,
  };
  const state: BlockState = {};
  for (const { name, values } of states) if (values.includes(wanted[name])) state[name] = wanted[name];
  return withState(block, state);
}

/** Blocks from the middle of a cell past which a tap chooses that side, for a hinge or an upright slab. */
const OFF_CENTRE = 0.2;

/** How far a point lies from the middle of a cell, towards one of its sides. */
function offsetTowards(face: number, point: Place, { x, z }: Place): number {
  return (point.x - x - 0.5) * FACE_X[face] + (point.z - z - 0.5) * FACE_Z[face];
}

/**
 * The cell that a tap at `point`, on a `face`, puts at a place. What would have no support that way, such as a
 * lantern against a wall, takes any other way that has.
 */
export function cellTapped(
  world: World,
  block: number,
  at: Place,
  face: number,
  yaw: number,
  point: Place,
): number {
  const { support, doubled, hugsWall } = BLOCKS[block];
  let cell = cellAgainst(block, face, yaw, point.y - at.y > 0.5);
  if (support === 'base' || support === 'wall') {
    const ways = [cell].concat([UP, DOWN].concat(SIDES).map((each) => cellAgainst(block, each, yaw)));
    return ways.find((way) => isSupported(world, at.x, at.y, at.z, way)) ?? cell;
  }
  const hasHinge = propertyOf(cell, 'hinge') !== undefined;
  const front = frontOf(cell);
  // An upright slab or a shutter takes the near half of a floor or a sill, if that is the half that was tapped.
  if (hugsWall && (doubled || hasHinge) && front !== face && offsetTowards(front, point, at) > OFF_CENTRE / 2)
    cell = withProperty(cell, 'facing', FACE_NAMES[front ^ 1]);
  if (!hasHinge) return cell;
  const single = findSingleDoor(world, at, cell);
  if (single !== NO_FACE) return withProperty(cell, 'hinge', hingeAwayFrom(cell, single));
  return withProperty(
    cell,
    'hinge',
    offsetTowards(LEFT_OF[frontOf(cell)], point, at) > OFF_CENTRE ? 'right' : 'left',
  );
}

/** Sixteenths of a block. A thumb cannot hit the underside of anything so thin. */
const THIN = 4;

/** The first place under a block, and under all of its kind that hang from it. */
export function findBelow(world: World, { x, y, z, block }: RayHit): Place {
  while (world.getBlock(x, y, z) === block) y--;
  return { x, y, z };
}

/** Where a block goes that lengthens the tapped one: a vine downwards, and kelp upwards. Null for any other. */
export function findTip(world: World, block: number, hit: RayHit): Place | null {
  if (block !== hit.block) return null;
  const { support, isClimbable } = BLOCKS[block];
  if (support === 'ceiling' || (support === 'wall' && isClimbable)) return findBelow(world, hit);
  if (support !== 'stem') return null;
  let { y } = hit;
  while (world.getBlock(hit.x, y, hit.z) === block) y++;
  return { x: hit.x, y, z: hit.z };
}

/** Whether a block goes under a hanging chain whose side was tapped. A lantern does, and so does another link. */
export function hangsUnder(world: World, block: number, hit: RayHit): boolean {
  const touched = world.getCell(hit.x, hit.y, hit.z);
  const hangs = block === hit.block || propertyOf(block, 'hanging') !== undefined;
  if (!hangs || hit.face === UP || propertyOf(touched, 'axis') !== 'y') return false;
  const { x, y, z } = findBelow(world, hit);
  return shapeOf(touched).every((box) => box[3] - box[0] <= THIN) && GIVES_WAY[world.getCell(x, y, z)] !== 0;
}

/** What a cell becomes when another of its block is put into it: a whole cube, or one more layer. Else `AIR`. */
function mergedCell(cell: number): number {
  const { doubled } = BLOCKS[cell];
  const layers = propertyOf(cell, 'layers');
  if (doubled) return blockId(doubled);
  const deeper = layers === undefined ? cell : withProperty(cell, 'layers', Number(layers) + 1);
  return deeper === cell ? AIR : deeper;
}

/** Where a slab or a layer that is placed against a face joins another of its kind, and the cell that they make. */
export function findMerge(world: World, block: number, hit: RayHit): (Place & { cell: number }) | null {
  const touched = world.getCell(hit.x, hit.y, hit.z);
  if (hit.block !== block && GIVES_WAY[hit.block]) return null;
  const half = propertyOf(touched, 'half');
  const inner = half === 'upper' ? DOWN : half === 'lower' ? UP : frontOf(touched);
  const isInto =
    hit.block === block && (!BLOCKS[block].doubled || hit.face === inner) && mergedCell(touched) !== AIR;
  const { x, y, z } = isInto ? hit : placeBeyond(hit, hit.face);
  const cell = world.getBlock(x, y, z) === block ? mergedCell(world.getCell(x, y, z)) : AIR;
  return cell === AIR ? null : { x, y, z, cell };
}

/** Whether a block's shape in a cell would overlap a body. */
export function wouldBury(body: Body, x: number, y: number, z: number, shape: readonly Box[]): boolean {
  const reach = body.halfWidth - 1e-6;
  return shape.some(([x0, y0, z0, x1, y1, z1]) => {
    const acrossX = body.x + reach > x + x0 / 16 && body.x - reach < x + x1 / 16;
    const acrossZ = body.z + reach > z + z0 / 16 && body.z - reach < z + z1 / 16;
    return acrossX && acrossZ && body.y + 1e-6 < y + y1 / 16 && body.y + body.height > y + y0 / 16;
  });
}
