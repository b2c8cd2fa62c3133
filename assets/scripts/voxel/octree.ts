import { IS_TANGIBLE } from '../registry/blocks/block-traits';
import { MOST_SECTIONS } from './coordinates';
import type { SectionStack } from './sections';

export const OCTREE_BYTES = MOST_SECTIONS * 9;

/** By its number: the words of a section from an octant's first to its leaf's. An octant is twice as far from the root's. */
const CHILD_WORDS = [0, 1, 16, 17, 256, 257, 272, 273];

/**
 * Records which parts of a chunk hold anything that can be hit, so that rays and collision can skip the rest. Each 16³
 * section is a root with eight 8³ octants, and each octant has eight 4³ leaves. A node is one byte with a bit for each
 * occupied child, numbered y·4 + z·2 + x. There are thus no node objects, and an edit rewrites at most two bytes.
 */
export class Octree {
  /** Room for sixteen roots, then the octants of each in turn. */
  readonly nodes = new Uint8Array(OCTREE_BYTES);

  /**
   * Descends to the largest empty node around a cell and returns its side less one: 15, 7 or 3.
   * Returns 0 if the cell's leaf is occupied. Only the low four bits of x and z are read.
   */
  emptySpan(x: number, y: number, z: number): number {
    const nodes = this.nodes;
    if (nodes[y >> 4] === 0) return 15;
    const leaves = nodes[16 + (((y >> 1) & 124) | ((z >> 2) & 2) | ((x >> 3) & 1))];
    if (leaves === 0) return 7;
    return (leaves >> ((y & 4) | ((z >> 1) & 2) | ((x >> 2) & 1))) & 1 ? 0 : 3;
  }

  build(blocks: SectionStack): void {
    for (let level = 0; level < blocks.count; level++) this.buildSection(blocks, level);
  }

  buildSection(blocks: SectionStack, level: number): void {
    const { nodes } = this;
    const { bytes, words } = blocks.sections[level];
    const isUniform = blocks.isUniform(level, bytes[0]);
    let octants = 0;
    for (let octant = 0; octant < 8; octant++) {
      let leaves = isUniform && IS_TANGIBLE[bytes[0]] ? 255 : 0;
      for (let leaf = 0; leaf < 8 && !isUniform; leaf++) {
        const first = 2 * CHILD_WORDS[octant] + CHILD_WORDS[leaf];
        if (IS_TANGIBLE[bytes[first << 2]] || isLeafOccupied(words, first)) leaves |= 1 << leaf;
      }
      nodes[16 + level * 8 + octant] = leaves;
      if (leaves !== 0) octants |= 1 << octant;
    }
    nodes[level] = octants;
  }

  /** Call after the cell at `index` has changed. */
  update(blocks: SectionStack, index: number): void {
    const x = index & 12;
    const y = (index >> 8) & 252;
    const z = (index >> 4) & 12;
    const first = ((y & 15) << 6) | (z << 2) | (x >> 2);
    this.mark(x, y, z, isLeafOccupied(blocks.sections[y >> 4].words, first));
  }

  private mark(x: number, y: number, z: number, occupied: boolean): void {
    const nodes = this.nodes;
    const octant = ((y >> 1) & 124) | ((z >> 2) & 2) | (x >> 3);
    const leafBit = 1 << ((y & 4) | ((z >> 1) & 2) | ((x >> 2) & 1));
    const leaves = occupied ? nodes[16 + octant] | leafBit : nodes[16 + octant] & ~leafBit;
    nodes[16 + octant] = leaves;
    if (leaves === 0) nodes[y >> 4] &= ~(1 << (octant & 7));
    else nodes[y >> 4] |= 1 << (octant & 7);
  }
}

/** `first` is the word at the leaf's lowest corner. It is read as sixteen words, each a row of four cells. */
function isLeafOccupied(words: Int32Array, first: number): boolean {
  for (let layer = first; layer < first + 256; layer += 64) {
    if ((words[layer] | words[layer + 4] | words[layer + 8] | words[layer + 12]) === 0) continue;
    for (let row = layer; row < layer + 16; row += 4) {
      const word = words[row];
      if (
        word !== 0 &&
        (IS_TANGIBLE[word & 255] ||
          IS_TANGIBLE[(word >> 8) & 255] ||
          IS_TANGIBLE[(word >> 16) & 255] ||
          IS_TANGIBLE[word >>> 24])
      ) {
        return true;
      }
    }
  }
  return false;
}
