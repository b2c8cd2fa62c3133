/**
 * Chooses our cell for a state of Minecraft's. A block with no counterpart is compared with every block in the
 * registry by shape, colour and material, so a new block of ours is used as soon as it is the best.
 */
import {
  type Block,
  BLOCK_LIST,
  blockId,
  BLOCKS,
  findBlock,
} from '../../../../scripts/registry/blocks/block-table';
import { AIR } from '../../../../scripts/registry/blocks/standard-blocks';
import { colorDistance, toOklab } from '../../oklab';
import { findJavaState, type JavaState } from '../data/java-blocks';
import { ourName, theirNames } from './minecraft-names';
import { CellMatcher } from './nearest-cell';
import { materialOf, meanColor, opacityOf } from './our-looks';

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
  /** Its Minecraft counterpart is of another family, which tells logs from planks and leaves from glass. */
  otherFamily: 0.06,
};

interface Candidate {
  readonly block: Block;
  readonly color: readonly number[];
  /** Those of its counterparts in Minecraft. A plain cube's says nothing, and is left out. */
  readonly families: readonly number[];
  /** It does something, so it stands in for all blocks of those families and no others, as our button does. */
  readonly isSpecial: boolean;
}

function describeCandidate(block: Block): Candidate {
  const { id, name, isPart, slots, bed, falls, support, onUpdate, grade, group, standsForColor } = block;
  const counterparts = theirNames(name).map((theirs) => findJavaState({ name: theirs, state: {} }));
  const families = counterparts.map((java) =>
    java && Object.keys(java.state).length > 0 ? java.family : -1,
  );
  const isOre = group === 'ground' && grade !== undefined && !standsForColor;
  const acts = [slots, bed, falls, onUpdate].some((trait) => trait !== undefined);
  const isSpecial = acts || isPart || isOre || support === 'half';
  return { block, color: toOklab(meanColor(id)), families, isSpecial };
}

const candidates: Candidate[] = [];
let blocksSeen = 0;

/** Blocks with a pack's prefix are left out, since the world that is built in may lack that pack. */
function listCandidates(): readonly Candidate[] {
  for (const block of BLOCK_LIST.slice(blocksSeen))
    if (block.group !== null && !block.storedState && !block.name.includes(':'))
      candidates.push(describeCandidate(block));
  blocksSeen = BLOCK_LIST.length;
  return candidates;
}

/** All of the cost that does not depend on our block's state. */
function blockCost({ block, color, families }: Candidate, theirs: JavaState, theirColor: number[]): number {
  const isGlass = theirs.isSolid && theirs.opacity < 0.8 && theirs.material === 'other';
  const isShaped = !theirs.isPlant && theirs.boxes.join() !== '0,0,0,16,16,16';
  const hasFront = block.isSolid && block.states.some(({ name }) => name === 'facing');
  const isKin = families.includes(theirs.family);
  const glows = block.mayGlow && !block.states.some(({ name }) => name === 'lit');
  return (
    COSTS.color * colorDistance(color, theirColor) +
    COSTS.opacity * Math.abs(opacityOf(block) - theirs.opacity) +
    (materialOf(block) === theirs.material ? 0 : COSTS.material) +
    ((block.sound === 'glass' && opacityOf(block) < 1) === isGlass ? 0 : COSTS.glass) +
    ((block.form === 'plant') === theirs.isPlant ? 0 : COSTS.plant) +
    (block.isSolid === theirs.isSolid ? 0 : COSTS.solidity) +
    (theirs.glows && !block.mayGlow ? COSTS.lostLight : 0) +
    (glows && !theirs.glows ? COSTS.addedLight : 0) +
    (hasFront && !('facing' in theirs.state) ? COSTS.front : 0) +
    (block.support ? COSTS.support : 0) +
    (block.form === 'cube' && !block.standsForColor && !isKin ? COSTS.pattern : 0) +
    (isKin ? 0 : COSTS.otherFamily) +
    (block.form === (isShaped ? 'cube' : 'boxes') ? COSTS.cubeness : 0)
  );
}

function chooseStandIn(theirs: JavaState, matcher: CellMatcher): number {
  const color = toOklab(theirs.color);
  const sameJob = listCandidates().filter(
    ({ isSpecial, families }) => isSpecial && families.includes(theirs.family),
  );
  const ranked = (sameJob.length > 0 ? sameJob : listCandidates().filter(({ isSpecial }) => !isSpecial))
    .map((candidate) => ({ block: candidate.block, cost: blockCost(candidate, theirs, color) }))
    .sort((a, b) => a.cost - b.cost || a.block.id - b.block.id);

  // Only what a body can get past is ever left out, and only if nothing of ours is anything like it.
  const mayGo = matcher.passages !== 0 && !theirs.isPlant && sameJob.length === 0;
  let best = { cell: AIR, cost: mayGo ? 1 + (theirs.isSolid ? COSTS.solidity : 0) + COSTS.plant : Infinity };
  for (const { block, cost } of ranked) {
    if (cost >= best.cost) break;
    const match = matcher.nearestOf(block);
    if (!match) continue;
    const bulk = Math.abs(match.fill * opacityOf(block) - matcher.shape.fill * theirs.opacity);
    const gap = matcher.passages === 0 && match.passages !== 0 ? COSTS.gap : 0;
    const total = cost + match.distance + COSTS.bulk * bulk + gap;
    if (total < best.cost) best = { cell: match.cell, cost: total };
  }
  return best.cell;
}

export function chooseCell(theirs: JavaState): number {
  const matcher = new CellMatcher(theirs);
  // The names of items are in the same table, and are no blocks.
  const named = findBlock(ourName(theirs.name) ?? '');
  const doubled = named !== undefined && theirs.state.type === 'double' && BLOCKS[named].doubled;
  const counterpart = doubled ? blockId(doubled) : named;
  const match = counterpart === undefined ? null : matcher.nearestOf(BLOCKS[counterpart]);
  if (match) return match.cell;
  const cell = theirs.boxes.length > 0 ? chooseStandIn(theirs, matcher) : AIR;
  return cell === AIR && theirs.state.waterlogged === 'true' ? (findBlock('water') ?? AIR) : cell;
}
