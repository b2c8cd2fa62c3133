/** A room has all of its server's packs. A player needs the same version of each, and may have others besides. */
import CRC32 from 'crc-32';
import { BASE_PACK_NAME } from '../../../scripts/registry/checks/pack-errors';
import { Content } from '../../../scripts/registry/content';
import type { Pack } from '../../../scripts/registry/definitions/pack';
import { serverFault } from '../../../scripts/protocol/online/membership';
import type { PackMismatch } from '../../../scripts/protocol/online/server-api';

const CAUSES = {
  missing: 'The game lacks packs that the room has',
  different: 'The game and the room have different versions of packs',
  notOnServer: 'The server lacks packs that the world needs',
} as const;

export function packFault(packs: PackMismatch): Error {
  const kind = packs.problem === 'notOnServer' ? 'serverTooOld' : 'clientTooOld';
  return Object.assign(serverFault(kind, `${CAUSES[packs.problem]}: ${packs.names.join(', ')}.`), { packs });
}

export function packMismatchOf(error: unknown): PackMismatch | undefined {
  return (error as { packs?: PackMismatch } | null)?.packs;
}

const fingerprints = new WeakMap<Pack, number>();

/**
 * Sums up a pack's `version` and the data that both ends must agree on. Hooks are left out, since a minifier changes
 * their text, and so are words, art and land, which cannot put the two ends out of step.
 */
export function packFingerprint(pack: Pack): number {
  const known = fingerprints.get(pack);
  if (known !== undefined) return known;
  const {
    version,
    blocks = [],
    items = [],
    creatures = [],
    effects = [],
    recipes,
    trades,
    substitutes,
  } = pack;
  const outline = [
    version,
    blocks.map(({ name, states, form, passable, hardness, slots }) => [
      name,
      states,
      form,
      passable,
      hardness,
      slots,
    ]),
    items.map(({ name, tool, single, worn, glider }) => [name, tool, single, worn, glider]),
    creatures.map(({ kind, states, mount }) => [kind, states, mount]),
    effects.map(({ name, perks }) => [name, perks]),
    [recipes, trades, substitutes],
  ];
  const fingerprint = CRC32.str(JSON.stringify(outline)) >>> 0;
  fingerprints.set(pack, fingerprint);
  return fingerprint;
}

/** Throws unless a player with these packs can play in a room of `content`. */
export function checkPlayerPacks(
  content: Content,
  names: readonly string[],
  prints?: readonly number[],
): void {
  const missing = content.packNames.filter((name) => !names.includes(name));
  if (missing.length > 0) throw packFault({ problem: 'missing', names: missing });
  const different = content.packs
    .filter((pack) => prints && prints[names.indexOf(pack.name)] !== packFingerprint(pack))
    .map(({ name }) => name);
  // To a player, the base pack is the game itself.
  if (different.includes(BASE_PACK_NAME))
    throw serverFault('clientTooOld', 'The server has another base pack.');
  if (different.length > 0) throw packFault({ problem: 'different', names: different });
}

/** Throws unless a server with `content` has all of a world's packs. */
export function checkWorldPacks(content: Content, names: readonly string[]): void {
  const missing = names.filter((name) => !content.packNames.includes(name));
  if (missing.length > 0) throw packFault({ problem: 'notOnServer', names: missing });
}

/**
 * What a player has while in a room: its packs alone, in its order, since blocks and recipes are sent by number. If
 * the player lacks one, the server will say which.
 */
export function contentForRoom(own: Content, names: readonly string[]): Content {
  const packs = names.map((name) => own.packs[own.packNames.indexOf(name)]);
  if (names.join() === own.packNames.join() || !names.every((name) => own.packNames.includes(name)))
    return own;
  try {
    return new Content(packs);
  } catch {
    // The player's copy of one of them refers to a pack that the room lacks, so it cannot be the room's copy.
    throw packFault({ problem: 'different', names: names.filter((name) => name !== BASE_PACK_NAME) });
  }
}
