/** The blocks of ours that may stand in for Minecraft's, with all that can be known of them beforehand. */
import { inSlices, UNWATCHED } from '../../../../scripts/core/slices';
import type { Work } from '../../../../scripts/core/work';
import { type Block, BLOCK_LIST } from '../../../../scripts/registry/blocks/block-table';
import { toOklab } from '../../oklab';
import { findJavaState, isWholeCube } from '../data/java-blocks';
import { passagesThrough } from '../data/shapes';
import type { Material } from '../data/table-types';
import { theirNames } from './minecraft-names';
import { posturesOf } from './nearest-cell';
import { materialOf, meanColor, opacityOf, passagesOf } from './our-looks';

export interface Candidate {
  readonly block: Block;
  /** In Oklab. */
  readonly color: readonly number[];
  readonly opacity: number;
  readonly material: Material;
  /** Unlike a carpet, it is in a body's way. */
  readonly isObstacle: boolean;
  readonly isGlass: boolean;
  readonly hasFront: boolean;
  readonly hasAxis: boolean;
  readonly alwaysGlows: boolean;
  /** The families of its counterparts in Minecraft. All blocks of one form share a list. */
  readonly kin: readonly number[];
  /** It does something, so it stands in for its kin and for nothing else, as our button does. */
  readonly isSpecial: boolean;
}

const OPEN_AIR = passagesThrough([]);

const kinByForm = new Map<string, number[]>();

function listKin({ name, form, family }: Block): number[] {
  const isShared = family !== undefined && family.form !== 'block';
  const kin = (isShared && kinByForm.get(family.form)) || [];
  if (isShared) kinByForm.set(family.form, kin);
  for (const theirs of theirNames(name)) {
    const java = findJavaState({ name: theirs, state: {} });
    if (!java || kin.includes(java.family)) continue;
    // The family of a plain cube or a flower says nothing of what it is.
    if (Object.keys(java.state).length > 0 || (form === 'boxes' && !isWholeCube(java))) kin.push(java.family);
  }
  return kin;
}

function describeCandidate(block: Block): Candidate {
  const { id, isPart, slots, bed, falls, support, onUpdate, writing, grade, group, states } = block;
  const isOre = group === 'ground' && grade !== undefined && !block.standsForColor;
  const acts = [slots, bed, falls, onUpdate, writing].some((trait) => trait !== undefined);
  const opens = states.some(({ name }) => name === 'open');
  const opacity = opacityOf(block);
  return {
    block,
    color: toOklab(meanColor(id)),
    opacity,
    material: materialOf(block),
    isObstacle: passagesOf(id) !== OPEN_AIR,
    isGlass: block.sound === 'glass' && opacity < 1,
    hasFront: block.isSolid && states.some(({ name }) => name === 'facing'),
    hasAxis: states.some(({ name }) => name === 'axis'),
    alwaysGlows: block.mayGlow && !states.some(({ name }) => name === 'lit'),
    kin: listKin(block),
    isSpecial:
      acts || opens || isPart || block.isClimbable || isOre || support === 'half' || support === 'water',
  };
}

/**
 * Not a block with a pack's prefix, since the world that is built in may lack that pack. Nor a part of something larger,
 * such as a ridge or a column, whose joins or corners Minecraft knows nothing of.
 */
function isCandidate({ name, group, storedState, joins, corners }: Block, kin: readonly number[]): boolean {
  const followsNeighbours = joins !== undefined || corners !== undefined;
  return group !== null && !storedState && !name.includes(':') && (!followsNeighbours || kin.length > 0);
}

const candidates: Candidate[] = [];
let blocksSeen = 0;

function considerNextBlock(): void {
  const block = BLOCK_LIST[blocksSeen++];
  if (!isCandidate(block, listKin(block))) return;
  candidates.push(describeCandidate(block));
  posturesOf(block);
}

/** Does in slices the work that the first `listCandidates` would do at once. */
export function prepareCandidates(): Work<void> {
  return inSlices(BLOCK_LIST.length - blocksSeen, 1, UNWATCHED, () => {
    if (blocksSeen < BLOCK_LIST.length) considerNextBlock();
  });
}

export function listCandidates(): readonly Candidate[] {
  while (blocksSeen < BLOCK_LIST.length) considerNextBlock();
  return candidates;
}
