/** The form that every Minecraft format is read into: cells that index a palette of modern Java block states. */
import { blueprintIndex, type BlueprintSize } from '../../../scripts/protocol/blueprint';
import { joinName, type NamedState } from '../../../scripts/storage/blueprints/cell-names';
import { refuse } from '../../../scripts/storage/exchange/build-faults';
import type { ReadFormat } from '../../../scripts/storage/exchange/imported';
import { checkSides } from '../../../scripts/storage/exchange/limits';
import type { BlockState } from '../../../scripts/registry/definitions/common';

/** Minecraft has about half as many block states. */
export const LARGEST_PALETTE = 0x10000;

export interface TheirStack {
  readonly slot: number;
  readonly id: string;
  readonly count: number;
}

/** What a block holds beside its state. */
export interface BlockData {
  readonly items: readonly TheirStack[];
  /** A sign's two sides, with a line break between lines. They are unscreened words of a stranger. */
  readonly frontText: string;
  readonly backText: string;
  /** A bed's or a banner's, as the old data value of that wool, in the formats that keep it here. */
  readonly dye: number | null;
  /** The names of what else it holds, such as a banner's `patterns`. */
  readonly extras: readonly string[];
}

/** In their text, the section sign starts a code for a colour or a style. */
export function withoutStyles(text: string): string {
  return text.replace(/\u00a7./g, '');
}

export class MinecraftBuild implements BlueprintSize {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** The first is air. A state may lack properties, and its name may be a mod's. */
  readonly palette: NamedState[] = [];
  /** Places in the palette, in the order of a blueprint's cells. */
  readonly cells: Uint16Array;
  /** By the index of its cell. */
  readonly blockData = new Map<number, BlockData>();
  /** In a file that we wrote, the exact blueprint. */
  ownBytes: Uint8Array | null = null;
  /** In a file that we wrote, what each of our blocks was written as, by our name. Older files do not say. */
  readonly ownNames = new Map<string, string>();
  private readonly places = new Map<string, number>();

  constructor(
    readonly format: ReadFormat,
    [width, height, depth]: readonly number[],
  ) {
    checkSides({ width, height, depth });
    this.width = width;
    this.height = height;
    this.depth = depth;
    this.cells = new Uint16Array(width * height * depth);
    this.placeOf({ name: 'minecraft:air', state: {} });
  }

  /** Adds the state to the palette if it is new. */
  placeOf(named: NamedState): number {
    const key = joinName(named.name, named.state as BlockState);
    const known = this.places.get(key);
    if (known !== undefined) return known;
    if (this.palette.length === LARGEST_PALETTE) throw refuse({ code: 'tooManyParts' });
    this.places.set(key, this.palette.length);
    return this.palette.push(named) - 1;
  }

  /** −1 outside the build. */
  indexOf(x: number, y: number, z: number): number {
    const isInside = x >= 0 && y >= 0 && z >= 0 && x < this.width && y < this.height && z < this.depth;
    return isInside ? blueprintIndex(this, x, y, z) : -1;
  }

  /** Changes some properties of the block in a cell. */
  change(index: number, changes: NamedState['state']): void {
    const { name, state } = this.palette[this.cells[index]];
    this.cells[index] = this.placeOf({ name, state: { ...state, ...changes } });
  }
}
