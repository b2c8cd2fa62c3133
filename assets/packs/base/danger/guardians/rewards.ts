/**
 * Who has fought and beaten each guardian. Players remember that themselves, so it cannot be dropped or lost. A fight is
 * known by the id of its guardian.
 */

import type {
  Memories,
  Note,
  PlayerAccess,
  Point3,
  SourceDefinition,
  WorldAccess,
} from '../../../../scripts/registry/pack-api';
import type { Legend } from './legend';

/** A world remembers this many victories over each guardian, for those who were dead or away at the end. */
const KEPT_VICTORIES = 6;

export function victoriesOf(player: Pick<Memories, 'recall'>, kind: string): number {
  return Number(player.recall(`beaten.${kind}`) ?? 0);
}

function fightsWon(world: WorldAccess, kind: string): string[] {
  return String(world.recall(`beaten.${kind}`) ?? '').split(' ');
}

/** False unless the player took part in a fight that was won, and has not had the reward yet. */
export function collectReward(
  world: WorldAccess,
  player: PlayerAccess,
  { kind, spoils, prizes }: Legend,
): boolean {
  if (!fightsWon(world, kind).includes(String(player.recall(`fight.${kind}`)))) return false;
  const victories = victoriesOf(player, kind);
  player.remember(`fight.${kind}`, undefined);
  player.remember(`beaten.${kind}`, victories + 1);
  player.give(prizes[victories % prizes.length]);
  if (victories === 0) for (const [item, count] of spoils) player.give(item, count);
  player.did(`base:${kind}`);
  player.playSound('chime');
  return true;
}

export function joinFight(
  world: WorldAccess,
  player: PlayerAccess,
  legend: Legend,
  fight: number,
  altar: Point3,
): void {
  if (player.recall(`fight.${legend.kind}`) === fight) return;
  collectReward(world, player, legend);
  player.remember(`fight.${legend.kind}`, fight);
  player.remember(`altar.${legend.kind}`, `${Math.floor(altar.x)} ${Math.floor(altar.z)}`);
  player.tell(legend.about);
}

/** Rewards all who took part, however far off they have woken since. */
export function winFight(world: WorldAccess, legend: Legend, fight: number, { x, y, z }: Point3): void {
  const won = [String(fight)].concat(fightsWon(world, legend.kind));
  world.remember(`beaten.${legend.kind}`, won.slice(0, KEPT_VICTORIES).join(' '));
  for (const player of world.playersNear(x, y, z, Infinity)) collectReward(world, player, legend);
}

export function sayFarewell(player: PlayerAccess, { label, portrait, farewell, prizes, kind }: Legend): void {
  const item = prizes[(victoriesOf(player, kind) - 1) % prizes.length];
  player.talk({
    title: label,
    portrait,
    text: farewell,
    choices: [{ item, label: { en: 'Thank you', zh: '多谢' } }],
  });
}

/** Leads a player back to each altar where they have a fight to finish, or a reward waiting. */
export function unfinishedFights(player: Pick<Memories, 'recall'>, legends: readonly Legend[]): Note[] {
  return legends
    .filter(({ kind }) => player.recall(`fight.${kind}`) !== undefined)
    .map(({ kind, label, prizes }) => {
      const [x, z] = String(player.recall(`altar.${kind}`))
        .split(' ')
        .map(Number);
      return {
        text: { en: `Return to the altar of the ${label.en}`, zh: `回到${label.zh}的祭坛` },
        item: prizes[0],
        at: { x, z },
      };
    });
}

export function sourceOf({ label, spoils, prizes }: Legend): SourceDefinition {
  return {
    where: { en: `Beat the ${label.en}`, zh: `战胜${label.zh}` },
    rows: prizes.concat(spoils.map(([item, count = 1]) => `${count} ${item}`)).map((given) => [given]),
  };
}
