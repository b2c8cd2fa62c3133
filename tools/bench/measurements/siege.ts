import alea from 'alea';
import type { Session } from '../../../assets/scripts/client/session';
import { FULL_HEALTH } from '../../../assets/scripts/protocol/player-constants';
import { canStand } from '../../../assets/scripts/sim/entities/behaviour/footing';
import type { Place } from '../../../assets/scripts/voxel/coordinates';

const TRADES = ['farmer', 'smith', 'carpenter', 'herbalist', 'scholar'];
const ANIMALS = ['hen', 'dog', 'buffalo', 'cat', 'goat', 'duck', 'horse', 'boar', 'deer', 'panda'];
const ENEMIES = ['shade', 'wisp', 'paper_man', 'hill_imp', 'nian', 'shade'];
/** Blocks from the square within which they start. */
const REACH = 18;

/**
 * Fills a village up to 30 villagers, 40 animals and 12 enemies, each multiplied by `times`, as night falls. The player
 * stands in the square and turns. The script that it gives heals them, and replaces the enemies that die.
 */
export async function besiegeVillage(session: Session, times: number): Promise<(frame: number) => void> {
  const random = alea('siege');
  const { simulation, content, landscape, player } = session.game;
  const { creatures } = simulation.systems;
  const { movement, vitals } = player;
  const square = landscape.places?.nearest(
    'village',
    Math.floor(movement.body.x),
    Math.floor(movement.body.z),
  ) as Place;
  movement.teleport(square.x + 0.5, square.y, square.z + 0.5);
  await session.settle();
  const fillUp = (kinds: readonly string[], count: number): void => {
    let there = creatures.list.filter(({ definition }) => kinds.includes(definition.kind)).length;
    while (there < count) {
      const [x, y, z] = [REACH, 4, REACH].map((reach) => Math.round((random() * 2 - 1) * reach));
      const [atX, atY, atZ] = [square.x + x, square.y + y, square.z + z];
      if (canStand(simulation.world, atX, atY, atZ))
        creatures.spawn(content.creature(kinds[there++ % kinds.length]), atX + 0.5, atY, atZ + 0.5);
    }
  };
  simulation.environment.hour = 19;
  Object.defineProperty(vitals, 'isImmune', { value: false });
  fillUp(TRADES, 30 * times);
  fillUp(ANIMALS, 40 * times);
  fillUp(ENEMIES, 12 * times);
  return (frame) => {
    vitals.health = FULL_HEALTH;
    movement.look(frame, -8);
    if (frame % 120 === 119) fillUp(ENEMIES, 12 * times);
  };
}
