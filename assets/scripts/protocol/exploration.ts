/** What a player's map holds: the land that they have seen, the places that they have found, and their pins. */
import * as v from 'valibot';
import { integerIn } from '../core/schemas';
import { type Place, WORLD_BORDER } from '../voxel/coordinates';

/** Land is explored in square cells of this many blocks, as a power of two. */
export const EXPLORED_CELL_SHIFT = 6;
/** Saves hold the cells in pages of 16×16, a bit for each. A page is 1,024 blocks across. */
export const PAGE_BYTES = 32;

/** These bound a player's share of a save to about 30 KB. */
export const MOST_EXPLORED_PAGES = 256;
export const MOST_FOUND_PLACES = 400;
export const MOST_PINS = 64;

/** Saves hold a pin's symbol by its place in this list, so add only at the end. */
export const PIN_SYMBOLS = ['flag', 'star', 'house', 'pick', 'bag', 'cross'] as const;

const COORDINATE = integerIn(-2 * WORLD_BORDER, 2 * WORLD_BORDER);
export const COLUMN_FIELDS = { x: COORDINATE, z: COORDINATE };
export const GUIDE_SCHEMA = v.nullable(v.union([v.literal('home'), v.object(COLUMN_FIELDS)]));

export const EXPLORATION_SCHEMA = v.looseObject({
  /** Each page's x and z, counted in pages, and its bits in base64. */
  explored: v.array(v.tuple([COORDINATE, COORDINATE, v.pipe(v.string(), v.regex(/^[A-Za-z0-9+/]{43}=$/))])),
  /** Each place's id, x and z, oldest first. The land gives its kind and its name. */
  found: v.array(v.tuple([v.string(), COORDINATE, COORDINATE])),
  pins: v.array(v.object({ ...COLUMN_FIELDS, symbol: integerIn(0, 255) })),
  /** Where the pointer leads during play. */
  guide: GUIDE_SCHEMA,
});

export type SavedExploration = v.InferOutput<typeof EXPLORATION_SCHEMA>;
export type ExploredPage = SavedExploration['explored'][number];
export type FoundPlace = SavedExploration['found'][number];
export type Pin = SavedExploration['pins'][number];
export type Guide = SavedExploration['guide'];

/** Each of these is replaced when it changes, and never changed in place. */
export interface MapMarks {
  readonly found: readonly FoundPlace[];
  readonly pins: readonly Pin[];
  readonly guide: Guide;
}

export interface ExplorationView extends MapMarks {
  /** The player's bed, or else the world's spawn. */
  readonly home: Place;
  /** Where `guide` leads. */
  readonly destination: Pick<Place, 'x' | 'z'> | null;
  /** The coordinates are those of a cell. */
  isExplored(cellX: number, cellZ: number): boolean;
}
