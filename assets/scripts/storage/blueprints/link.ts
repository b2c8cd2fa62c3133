/** The query of a link or card: numbers, and a blueprint's code. docs/formats.md has its fields. */
import CRC32 from 'crc-32';
import { clamp } from '../../core/numbers';
import type { Work } from '../../core/work';
import type { Query } from '../../ports/sharing';
import type { Blueprint } from '../../protocol/blueprint';
import { DEFAULT_HEIGHT, type Height, WORLD_BORDER } from '../../voxel/coordinates';
import { DIGEST_MARK, isDigest } from '../../worldgen/digest';
import { Seed } from '../../worldgen/seed';
import { allowsHeight, type Preset, PRESETS, terrainOf, type WorldSpec } from '../../worldgen/world-spec';
import { fault, faultOf } from '../faults';
import { fromShareCode, LONGEST_LINK_CODE } from './share-code';

/** Version 2 adds the height. A link that does not need it is written as version 1, which every game can open. */
const VERSION = 2;
const STEPS = 100;

/** Each number of a spot, in the link's order, with its range. */
const RANGES = [
  ['x', -WORLD_BORDER, WORLD_BORDER],
  ['y', 0, 1024],
  ['z', -WORLD_BORDER, WORLD_BORDER],
  ['yaw', 0, 360],
  ['pitch', -90, 90],
  ['hour', 0, 24],
] as const;

export type Spot = Readonly<Record<(typeof RANGES)[number][0], number>>;

/** Land tables are too long for a link. Its world gets those of the game that opens it, as a rule the same game. */
interface Destination extends Omit<WorldSpec, 'packs' | 'land'> {
  readonly spot: Spot;
}

export interface Link extends Destination {
  /** The same for the same link, and for no other. */
  readonly id: string;
  readonly blueprint: Blueprint | null;
}

const checksumOf = (fields: readonly unknown[], code: string): string =>
  (CRC32.str(fields.join('_') + code) >>> 0).toString(16);

/** Cuts off the punctuation or Chinese words that chat apps take to be part of a link. No field of ours has any. */
function withoutTail(value: string): string {
  return value.trim().split(/[^\w-]|[_-]{1,3}$/, 1)[0];
}

/** `code` is a blueprint's, or empty. */
export function writeLink({ seed, preset, terrain, height, spot }: Destination, code: string): string {
  const digest = new Seed(seed).digest.slice(DIGEST_MARK.length);
  const numbers = RANGES.map(([name, least, most]) => Math.round(clamp(spot[name], least, most) * STEPS));
  const hasHeight = height !== DEFAULT_HEIGHT;
  const fields = [hasHeight ? 2 : 1, terrain, PRESETS.indexOf(preset), digest, ...numbers].concat(
    hasHeight ? height : [],
  );
  return `visit=${fields.join('_')}_${checksumOf(fields, code)}${code && `&build=${code}`}`;
}

/** Null if the query is no link of ours. Throws the fault `newer` or `damaged`. */
export function* readLink({ visit, build = '' }: Query): Work<Link | null> {
  if (visit === undefined) return null;
  const [id, code] = [withoutTail(visit), withoutTail(build)];
  const fields = id.split('_');
  const checksum = fields.pop();
  const [version, terrain, presetIndex, digest, ...numbers] = fields;
  if (/^\d{1,3}$/.test(version) && Number(version) > VERSION) throw fault('newer');
  if (checksum !== checksumOf(fields, code) || !['1', '2'].includes(version)) throw fault('damaged');
  const heightField = version === '2' ? (numbers.pop() ?? '') : String(DEFAULT_HEIGHT);
  if (![terrain, presetIndex, heightField].every((field) => /^\d{1,9}$/.test(field))) throw fault('damaged');
  const preset = PRESETS[Number(presetIndex)] as Preset | undefined;
  if (!preset || Number(terrain) > terrainOf(preset)) throw fault('newer');
  const height = Number(heightField) as Height;
  const seed = DIGEST_MARK + digest;
  if (Number(terrain) < terrainOf(preset) || !allowsHeight(preset, height)) throw fault('damaged');
  if (!isDigest(seed) || numbers.length !== RANGES.length || code.length > LONGEST_LINK_CODE)
    throw fault('damaged');

  const spot = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0, hour: 0 };
  RANGES.forEach(([name, least, most], i) => {
    spot[name] = /^-?\d{1,9}$/.test(numbers[i]) ? Number(numbers[i]) / STEPS : NaN;
    if (!(spot[name] >= least && spot[name] <= most)) throw fault('damaged');
  });
  try {
    return {
      id,
      seed,
      preset,
      terrain: Number(terrain),
      height,
      spot,
      blueprint: code === '' ? null : yield* fromShareCode(code),
    };
  } catch (error) {
    throw fault(faultOf(error) === 'newer' ? 'newer' : 'damaged');
  }
}
