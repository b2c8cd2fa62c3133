/** A player's shot. A thumb is not exact, so it goes to the enemy that is nearest to the aim. */
import { hypot } from '../../core/exact-math';
import type { CreatureDefinition } from '../../registry/definitions/creature-definition';
import type { Place } from '../../voxel/coordinates';
import { castRay, distanceTo, type Ray, RayHit } from '../../voxel/raycast';
import { velocityTo } from '../entities/behaviour/missiles';
import type { Creature } from '../entities/creature';
import type { Avatar } from '../players/avatar';
import type { WorldSystems } from '../world-systems';

/** In blocks. */
const RANGE = 32;
/** An enemy is taken to be meant if the aim passes it by less than this share of its distance, which is 10°. */
const AIM_SLACK = 0.18;

export function shoot(systems: WorldSystems, player: Avatar, aim: Ray, missile: CreatureDefinition): void {
  const { creatures, access } = systems;
  const target = findEnemy(systems, aim) ?? findHuntable(systems, player, aim);
  const from = { x: aim.x, y: aim.y - 0.15, z: aim.z };
  const to = target ? leadOf(target, target.distanceTo(aim) / missile.speed) : endOf(systems, aim);
  const shot = creatures.find(access.spawn(from.x, from.y, from.z, missile.kind)?.id ?? 0);
  const damage = Math.max(0, (missile.damage ?? 0) + player.gear.perks.strength);
  const velocity = velocityTo(missile, from, to);
  player.gear.lowerShield();
  if (shot) creatures.missiles.launch(shot, { velocity, damage, player: player.id, target: target?.id ?? 0 });
}

function findEnemy({ creatures }: WorldSystems, aim: Ray): Creature | null {
  let best: Creature | null = null;
  let least = AIM_SLACK;
  for (const creature of creatures.near(
    aim.x + (aim.dx * RANGE) / 2,
    aim.z + (aim.dz * RANGE) / 2,
    RANGE / 2,
  )) {
    const { body, definition } = creature;
    const [x, y, z] = [body.x - aim.x, body.y + body.height / 2 - aim.y, body.z - aim.z];
    const along = x * aim.dx + y * aim.dy + z * aim.dz;
    if (definition.temper !== 'enemy' || along <= 0 || along > RANGE) continue;
    const miss =
      (hypot(x - aim.dx * along, y - aim.dy * along, z - aim.dz * along) - body.height / 2) / along;
    if (miss < least) [best, least] = [creature, miss];
  }
  return best;
}

/** Any other creature must be aimed at exactly, and be one that the player could strike. */
function findHuntable({ creatures, guard }: WorldSystems, player: Avatar, aim: Ray): Creature | null {
  const creature = creatures.pick(aim, RANGE, 0.4);
  if (creature?.definition.temper !== 'shy') return null;
  const { definition } = creature;
  const ask = (): boolean | undefined => definition.canStrike?.(creatures.accessTo(creature), player.access);
  return guard.hook(definition.kind, 'canStrike', ask) === false ? null : creature;
}

/** Where its middle will be, if it keeps on as it is going. */
function leadOf({ body, vx, vz }: Creature, seconds: number): Place {
  return { x: body.x + vx * seconds, y: body.y + body.height / 2, z: body.z + vz * seconds };
}

function endOf({ world }: WorldSystems, aim: Ray): Place {
  const hit = new RayHit();
  const along = castRay(world, aim, RANGE, hit) ? Math.max(2, distanceTo(world, aim, hit)) : RANGE;
  return { x: aim.x + aim.dx * along, y: aim.y + aim.dy * along, z: aim.z + aim.dz * along };
}
