/** Whether pieces, rules and loot fit together. A pack's tables and a stored world's go through the same checks. */
import { volumeOf } from '../land-tables';
import { LAYOUT_NEEDS } from './layout-needs';
import { unpackPiece } from './piece-packing';
import type { PieceTable, PlaceOutline, PlaceTables } from './place-tables';

type Rule = PlaceOutline['rules'][number];

/** Limits for all that a world's packs add. */
const MOST_PIECES = 256;
const MOST_RULES = 32;
const MOST_MARKERS = 512;
/** A few letters can fill a whole box, so the length of the tables does not bound the work of unpacking them. */
const MOST_CELLS = 1 << 22;

/** Says what is wrong with tables that are added to `standard`, or gives null. */
export function findPlaceFault(added: PlaceTables, standard: PlaceOutline): string | null {
  if (added.pieces.length > MOST_PIECES || added.rules.length > MOST_RULES)
    return `Packs may add at most ${MOST_PIECES} pieces and ${MOST_RULES} rules for places`;
  if (added.pieces.reduce((cells, piece) => cells + volumeOf(piece), 0) > MOST_CELLS)
    return `The pieces that packs add have at most ${MOST_CELLS} cells together`;
  const pieces = standard.pieces.concat(added.pieces);
  const rules = standard.rules.concat(added.rules);
  const lootNames = standard.loot.concat(added.loot).map(([name]) => name);
  for (const piece of added.pieces) {
    const isRepeated = pieces.find(({ name }) => name === piece.name) !== piece;
    const fault = isRepeated
      ? 'is defined twice'
      : (cellFault(piece, added) ?? markerFault(piece, lootNames));
    if (fault) return `The piece "${piece.name}" ${fault}`;
  }
  for (const rule of rules) {
    const fault = siteFault(rule, rules) ?? poolFault(rule, pieces);
    if (fault) return `The place "${rule.name}" ${fault}`;
  }
  return null;
}

function cellFault({ cells, size, sink }: PieceTable, { blocks, states }: PlaceTables): string | null {
  if (sink > size[1]) return 'has a bad "sink". It cannot be more than its height';
  try {
    const { palette } = unpackPiece(cells, size);
    if (palette.every(([block, state]) => block < blocks.length && state < states.length)) return null;
  } catch {
    // The same answer serves for cells that cannot be read.
  }
  return 'has cells that do not fit its size or its palette';
}

function markerFault({ markers, size, sink }: PieceTable, lootNames: readonly string[]): string | null {
  if (markers.length > MOST_MARKERS) return `has more than ${MOST_MARKERS} marks and parts of circuits`;
  for (const [x, y, z, kind, value = ''] of markers) {
    const mark = `has a mark "${kind}" at [${x}, ${y}, ${z}]`;
    const isInside = Math.abs(x) <= size[0] && y >= 0 && y <= size[1] && Math.abs(z) <= size[2];
    if (!isInside || ![x, y, z].every(Number.isInteger))
      return `${mark}, which is not a cell within its size`;
    if (kind === 'entrance' && (y !== sink || z !== size[2]))
      return `${mark}, but an entrance has y = ${sink} and z = ${size[2]}`;
    if (kind === 'joint' && Math.abs(x) !== size[0] && z !== -size[2])
      return `${mark}, but a joint has x = ±${size[0]} or z = ${-size[2]}`;
    if (kind === 'loot' && !lootNames.includes(value)) return `${mark}, but no pack has the loot "${value}"`;
  }
  return null;
}

function siteFault(rule: Rule, rules: readonly Rule[]): string | null {
  if (rules.find(({ name }) => name === rule.name) !== rule) return 'is defined twice';
  const { layout, spacing } = rules.find(({ kind }) => kind === rule.kind) ?? rule;
  if (rule.layout !== layout || rule.spacing !== spacing)
    return `is a ${rule.kind}, so it must have the layout "${layout}" and the spacing ${spacing}`;
  const least = 2 * LAYOUT_NEEDS[layout].reach + 16;
  return spacing < least ? `has a bad "spacing". It must be at least ${least}, for this layout` : null;
}

function poolFault({ layout, pools }: Rule, pieces: PlaceOutline['pieces']): string | null {
  const { roles, mainRole } = LAYOUT_NEEDS[layout];
  const known = Object.keys(roles);
  if (!(mainRole in pools)) return `needs a pool for the role "${mainRole}"`;
  for (const [role, pool] of Object.entries(pools)) {
    if (!known.includes(role)) return `has the role "${role}", which is not one of ${known.join(', ')}`;
    const members = pieces.filter((piece) => piece.pools.includes(pool));
    if (members.length === 0) return `uses the pool "${pool}", which has no pieces`;
    const [reachX, reachZ] = roles[role];
    const large = members.find(({ size }) => size[0] > reachX || size[2] > reachZ);
    if (large)
      return `cannot use the piece "${large.name}" as its ${role}, which may reach ${reachX} along x and ${reachZ} along z`;
  }
  return null;
}
