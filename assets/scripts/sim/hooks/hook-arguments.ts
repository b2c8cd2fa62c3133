/** A pack may be plain JavaScript. What a hook passes on to the player is checked here, where the error can name it. */
import * as v from 'valibot';
import { AIR } from '../../registry/blocks/standard-blocks';
import { hasSound } from '../../registry/checks/art-checks';
import { YIELDS } from '../../registry/checks/field-schemas';
import type { Content } from '../../registry/content';
import type { CreatureAccess, PlayerAccess } from '../../registry/definitions/access';
import { type Label, type Noise, NOISES, type Yield } from '../../registry/definitions/common';
import type { CreatureDefinition } from '../../registry/definitions/creature-definition';
import { isInsideBorder, type Place } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';

export function checkNoise({ packs }: Content, noise: Noise): Noise {
  if (hasSound(packs, noise)) return noise;
  throw new RangeError(
    `A sound is one of ${NOISES.join(', ')}, or of a pack's "sounds", not ${JSON.stringify(noise)}.`,
  );
}

/** Gives what the schema keeps of a value. `what` begins the error's sentence. */
export function checkFields<T>(what: string, schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const { issues, output } = v.safeParse(schema, value, { abortEarly: true });
  if (!issues) return output;
  throw new TypeError(`${what} has a bad "${v.getDotPath(issues[0]) ?? 'value'}". ${issues[0].message}.`);
}

export function checkLabel(text: Label): Label {
  if (typeof text?.en === 'string' && typeof text.zh === 'string') return text;
  throw new TypeError(`Words for the player are { en, zh }, not ${JSON.stringify(text)}.`);
}

/** In blocks a second. Any faster, and one step's collision would have to search too many cells. */
const FASTEST = 200;

export function checkSpeed(x: number, y: number, z: number): void {
  if (![x, y, z].every((speed) => Number.isFinite(speed) && Math.abs(speed) <= FASTEST))
    throw new RangeError(`A speed is at most ${FASTEST} blocks a second, unlike ${x}, ${y}, ${z}.`);
}

/** A count of items or points. The limit is more than a bag holds. */
export function checkAmount(amount: number): number {
  if (Number.isInteger(amount) && amount >= 0 && amount <= 4096) return amount;
  throw new RangeError(`An amount is a whole number from 0 to 4096, not ${String(amount)}.`);
}

export function checkSeconds(seconds: number): number {
  if (typeof seconds === 'number' && seconds >= 0 && seconds <= 3600) return seconds;
  throw new RangeError(`A time is from 0 to 3600 seconds, not ${String(seconds)}.`);
}

export function checkPoint(x: number, y: number, z: number): void {
  if (![x, y, z].every(Number.isFinite))
    throw new RangeError(`A point is three numbers, not ${x}, ${y}, ${z}.`);
}

/** The place of a block that a hook was given, or that `blockAt` found. */
export function checkBlock(world: World, block: Place): Place {
  const { x, y, z } = block ?? {};
  const isCell = [x, y, z].every(Number.isInteger) && y >= 0 && y < world.height && isInsideBorder(x, z);
  if (isCell) return { x, y, z };
  throw new TypeError('A block is one that the hook was given, or that world.blockAt() found.');
}

/** The id of a player or a creature that a hook was given or has found. Only a player's is text. */
export function checkPlayer(player: PlayerAccess): string {
  if (typeof player?.id === 'string') return player.id;
  throw new TypeError('A player is one that the hook was given, or that world.playersNear() found.');
}

export function checkCreature(creature: CreatureAccess): number {
  if (typeof creature?.id === 'number') return creature.id;
  throw new TypeError('A creature is one that the hook was given, or that the world found or spawned.');
}

/** In blocks, the longest reach of a search for creatures. */
const LONGEST_SEARCH = 64;

export function checkReach(reach: number, longest = LONGEST_SEARCH): number {
  if (typeof reach === 'number' && reach >= 0 && reach <= longest) return reach;
  throw new RangeError(`The reach is from 0 to ${longest}, not ${String(reach)}.`);
}

/** The id of an item that can be carried. */
export function checkItem(content: Content, name: string): number {
  const item = content.itemId(name);
  if (item === AIR) throw new RangeError('Air cannot be carried.');
  return item;
}

export function checkYields(content: Content, yields: readonly Yield[]): void {
  for (const [name] of checkFields('A list of yields', YIELDS, yields)) checkItem(content, name);
}

export function checkMissile(content: Content, kind: string): CreatureDefinition {
  const definition = content.creature(kind);
  if (definition.temper === 'missile') return definition;
  throw new RangeError(`Only a creature with the temper "missile" can be shot, unlike "${kind}".`);
}
