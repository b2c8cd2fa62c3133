import { hypot, RADIANS_PER_DEGREE } from '../../core/exact-math';
import { FACE_NAMES } from '../../core/faces';
import { BLOCKS } from '../../registry/blocks/block-table';
import { describeCreatureState } from '../../registry/creature-states';
import { buildBounds } from '../../sim/commands/operator-handlers';
import type { Creature } from '../../sim/entities/creature';
import { distanceAlong } from '../../sim/interaction/aiming';
import { boundsBetween } from '../../voxel/bounds';
import { visitBlocksIn } from '../../voxel/box-query';
import { castRay, exactDistanceTo, Ray, RayHit } from '../../voxel/raycast';
import type { ClientGame } from '../client-game';
import type { BlockInfo, Corner, CreatureInfo, Game } from './api';
import { fields, finite, flag, placeOf, pointOf, shown, within } from './arguments';

/** In blocks. No tier loads chunks as far away as the longest. */
const DEFAULT_REACH = 64;
const LONGEST_REACH = 512;
/** The most blocks that `blocksIn` lists. */
const MOST_BLOCKS = 65536;
/** A script may ask for these in any world, though only `wilds` has them. */
const PLACE_KINDS = ['village', 'temple', 'tower', 'ruin', 'wreck', 'tomb', 'mine'];

function infoOf({ id, definition: { kind }, body: { x, y, z }, health }: Creature): CreatureInfo {
  return { id, kind, x, y, z, health };
}

function rayOf(origin: Corner, direction: Corner): Ray {
  const { x, y, z } = pointOf('direction', direction);
  const length = hypot(x, y, z);
  if (length === 0) throw new RangeError('direction must not be [0, 0, 0].');
  return Object.assign(new Ray(), pointOf('origin', origin), {
    dx: x / length,
    dy: y / length,
    dz: z / length,
  });
}

/** The part of the script API that looks for blocks, creatures and places. */
export function createQueryApi(
  game: ClientGame,
): Pick<Game, 'raycast' | 'blocksIn' | 'creaturesIn' | 'creature' | 'locate'> {
  return {
    raycast(origin, direction, options = {}) {
      const { world, systems } = game.simulation;
      const { reach = DEFAULT_REACH, creatures = true } = fields('options', options);
      const ray = rayOf(origin, direction);
      const hit = new RayHit();
      const isHit = within('reach', reach, 0, LONGEST_REACH) > 0 && castRay(world, ray, reach, hit);
      const blockDistance = isHit ? exactDistanceTo(world, ray, hit) : reach;
      const creature = flag('creatures', creatures) ? systems.creatures.pick(ray, blockDistance, 0) : null;
      if (!isHit && !creature) return null;
      const distance = creature ? distanceAlong(ray, creature.body, reach, 0) : blockDistance;
      const { x, y, z, block, face } = hit;
      return {
        distance,
        point: { x: ray.x + ray.dx * distance, y: ray.y + ray.dy * distance, z: ray.z + ray.dz * distance },
        block: creature ? null : { x, y, z, name: BLOCKS[block].name, face: FACE_NAMES[face] },
        creature: creature && infoOf(creature),
      };
    },

    blocksIn(from, to, name) {
      const bounds = buildBounds(placeOf('from', from), placeOf('to', to));
      const block = name === undefined ? null : game.content.blockId(name);
      const found: BlockInfo[] = [];
      visitBlocksIn(game.simulation.world, bounds, block, (x, y, z, cell) => {
        if (found.push({ x, y, z, name: BLOCKS[cell].name }) > MOST_BLOCKS)
          throw new RangeError(`The box holds more than ${MOST_BLOCKS} such blocks. Ask for a smaller one.`);
      });
      return found;
    },

    locate(kind) {
      const { places } = game.landscape;
      const present = places?.kinds ?? [];
      const known = PLACE_KINDS.concat(present.filter((each) => !PLACE_KINDS.includes(each)));
      if (!known.includes(kind))
        throw new Error(`A kind of place is one of ${known.join(', ')}, not ${shown(kind)}.`);
      const { body } = game.player.movement;
      const place = present.includes(kind) && places?.nearest(kind, Math.floor(body.x), Math.floor(body.z));
      return place ? { x: place.x, y: place.y, z: place.z } : null;
    },

    creature(id) {
      const found = game.simulation.systems.creatures.find(finite('id', id));
      if (!found) return null;
      return {
        ...infoOf(found),
        yaw: found.yaw / RADIANS_PER_DEGREE,
        state: describeCreatureState(found.definition, found.state),
        isWarning: found.warningTime > 0,
      };
    },

    creaturesIn(from, to) {
      const { west, east, bottom, top, north, south } = boundsBetween(
        pointOf('from', from),
        pointOf('to', to),
      );
      const { creatures } = game.simulation.systems;
      const reach = Math.max(east - west, south - north) / 2;
      // A wide box has more chunks to look through than the world has creatures.
      const candidates =
        reach > DEFAULT_REACH
          ? creatures.list
          : creatures.near((west + east) / 2, (north + south) / 2, reach);
      const overlaps = ({ body: { x, y, z, halfWidth, height } }: Creature): boolean =>
        x + halfWidth >= west &&
        x - halfWidth <= east &&
        z + halfWidth >= north &&
        z - halfWidth <= south &&
        y + height >= bottom &&
        y <= top;
      return candidates.filter(overlaps).map(infoOf);
    },
  };
}
