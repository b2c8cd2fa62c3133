/**
 * Chooses our cell for a state of Minecraft's. A block with no counterpart is compared with every block in the
 * registry by shape, colour and material, so a new block of ours is used as soon as it is the best.
 */
import { blockId, BLOCKS, findBlock } from '../../../../scripts/registry/blocks/block-table';
import { AIR } from '../../../../scripts/registry/blocks/standard-blocks';
import { colorDistance, toOklab } from '../../oklab';
import { isWholeCube, type JavaState } from '../data/java-blocks';
import { type Candidate, listCandidates } from './candidates';
import { ourName } from './minecraft-names';
import { CellMatcher } from './nearest-cell';

/** What each difference costs. A wholly different shape costs 1. */
const COSTS = {
  /** From black to white. */
  color: 1.5,
  /** From nothing to an opaque cube, and from clear to opaque. */
  bulk: 0.6,
  opacity: 0.2,
  material: 0.1,
  /** Window glass for what is not, or the reverse. */
  glass: 0.8,
  /** An opaque cube for what has a shape of its own, or the reverse. */
  cubeness: 0.3,
  /** A solid block with a front, such as stairs, for one that has none. */
  front: 0.3,
  /** A block that lies along an axis, such as a log or a beam, for one that does not. */
  axis: 0.1,
  plant: 0.2,
  solidity: 0.3,
  /** It lets a body past where theirs let none, as a slab would in a fence. */
  gap: 0.6,
  lostLight: 0.3,
  addedLight: 0.7,
  /** It breaks without the right neighbour. */
  support: 0.03,
  /** A cube with a picture of its own, where a plain one would do. */
  pattern: 0.08,
  /** Smooth, dyed plaster or clay, where a stone or wood of that colour would have a grain. */
  dyed: 0.04,
  /** A model of one particular thing, such as a tea set, where a plain shape would do. */
  ornament: 0.25,
  /** It would reach out to a new neighbour, which theirs never did. */
  joining: 0.15,
  /** Its Minecraft counterpart is of another family, which tells logs from planks and leaves from glass. */
  otherFamily: 0.06,
};

/** The cost of leaving out what can be walked through. */
const LEAVING_OUT = 2.2;

/** Builders use these for their colour, which ours lack: their clay is grey, and ours is brown. */
const UNLIKE_NAMESAKES = ['clay'];

/** Gives all of the cost that does not depend on our block's state. */
function costsFor(theirs: JavaState): (candidate: Candidate) => number {
  const theirColor = toOklab(theirs.color);
  const isGlass = theirs.isSolid && theirs.opacity < 0.8 && theirs.material === 'other';
  const wrongForm = theirs.isPlant || isWholeCube(theirs) ? 'boxes' : 'cube';
  const hasFront = 'facing' in theirs.state;
  const hasAxis = hasFront || 'axis' in theirs.state;
  return (ours) => {
    const { block } = ours;
    const isKin = ours.kin.includes(theirs.family);
    return (
      COSTS.color * colorDistance(ours.color, theirColor) +
      COSTS.opacity * Math.abs(ours.opacity - theirs.opacity) +
      (ours.material === theirs.material ? 0 : COSTS.material) +
      (ours.isGlass === isGlass ? 0 : COSTS.glass) +
      ((block.form === 'plant') === theirs.isPlant ? 0 : COSTS.plant) +
      (ours.isObstacle === theirs.isSolid ? 0 : COSTS.solidity) +
      (theirs.glows && !block.mayGlow ? COSTS.lostLight : 0) +
      (ours.alwaysGlows && !theirs.glows ? COSTS.addedLight : 0) +
      (ours.hasFront && !hasFront ? COSTS.front : 0) +
      (ours.hasAxis && !hasAxis ? COSTS.axis : 0) +
      (block.support ? COSTS.support : 0) +
      (block.form === 'cube' && !block.standsForColor && !isKin ? COSTS.pattern : 0) +
      (block.family?.color ? COSTS.dyed : 0) +
      (block.model && !isKin && !block.joins ? COSTS.ornament : 0) +
      (block.joins && !isKin ? COSTS.joining : 0) +
      (isKin ? 0 : COSTS.otherFamily) +
      (block.form === wrongForm ? COSTS.cubeness : 0)
    );
  };
}

function rank(candidates: readonly Candidate[], theirs: JavaState): { ours: Candidate; cost: number }[] {
  const costOf = costsFor(theirs);
  return candidates
    .map((ours) => ({ ours, cost: costOf(ours) }))
    .sort((a, b) => a.cost - b.cost || a.ours.block.id - b.ours.block.id);
}

/** Any stairs become stairs, and any button a button. Null if we have no such kind of block. */
function chooseOfSameKind(theirs: JavaState, matcher: CellMatcher): number | null {
  const kin = listCandidates().filter(
    ({ block, kin, isSpecial }) =>
      (isSpecial || block.form === 'boxes' || block.form === 'leaves') && kin.includes(theirs.family),
  );
  // A family's own come first, or a grey door would become the one that only a circuit opens.
  const ofFamilies = kin.filter(({ block }) => block.family);
  const [best] = rank(ofFamilies.length > 0 ? ofFamilies : kin, theirs);
  return best ? matcher.sameStateOf(best.ours.block) : null;
}

function chooseByLooks(theirs: JavaState, matcher: CellMatcher): number {
  // Only what a body can get past is ever left out, and only if nothing of ours is anything like it.
  const mayGo = matcher.passages !== 0 && !theirs.isPlant;
  let best = { cell: AIR, cost: mayGo ? LEAVING_OUT + (theirs.isSolid ? COSTS.solidity : 0) : Infinity };
  const plain = listCandidates().filter(({ isSpecial }) => !isSpecial);
  for (const { ours, cost } of rank(plain, theirs)) {
    if (cost >= best.cost) break;
    const match = matcher.nearestOf(ours.block);
    if (!match) continue;
    const bulk = Math.abs(match.fill * ours.opacity - matcher.shape.fill * theirs.opacity);
    const gap = matcher.passages === 0 && match.passages !== 0 ? COSTS.gap : 0;
    const total = cost + match.distance + COSTS.bulk * bulk + gap;
    if (total < best.cost) best = { cell: match.cell, cost: total };
  }
  return best.cell;
}

export function chooseCell(theirs: JavaState): number {
  const matcher = new CellMatcher(theirs);
  // The names of items are in the same table, and are no blocks.
  const named = UNLIKE_NAMESAKES.includes(theirs.name) ? undefined : findBlock(ourName(theirs.name) ?? '');
  const counterpart = named === undefined ? null : matcher.sameStateOf(BLOCKS[named]);
  const cell =
    counterpart ??
    (theirs.boxes.length > 0 ? (chooseOfSameKind(theirs, matcher) ?? chooseByLooks(theirs, matcher)) : AIR);
  const { doubled } = BLOCKS[cell];
  if (doubled && theirs.state.type === 'double') return blockId(doubled);
  return cell === AIR && theirs.state.waterlogged === 'true' ? (findBlock('water') ?? AIR) : cell;
}
