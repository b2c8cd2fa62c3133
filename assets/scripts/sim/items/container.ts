import type { Refusal } from '../../protocol/events';
import { FUEL_SLOT, INPUT_SLOT, OUTPUT_SLOT, SMELT_TIME } from '../../protocol/player-constants';
import type { ContainerView } from '../../protocol/views';
import { BLOCKS } from '../../registry/blocks/block-table';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { Content } from '../../registry/content';
import { ITEMS, stackLimit } from '../../registry/items';
import { Slots } from './slots';

/** What a chest, a furnace or a dead player's bundle holds. */
export class Container extends Slots implements ContainerView {
  /** For a furnace: how many more items its last fuel will smelt, and the seconds spent on the present item. */
  heat = 0;
  progress = 0;

  constructor(
    readonly block: number,
    readonly x: number,
    readonly y: number,
    readonly z: number,
    private readonly content: Content,
    private readonly onChange: (container: Container) => void,
  ) {
    super(BLOCKS[block].slots ?? 0);
  }

  /** What keeps a furnace from smelting what is in it, if anything does. */
  get blockage(): 'outputBlocked' | 'needsFuel' | null {
    const { items, counts } = this;
    const product = this.productOf(items[INPUT_SLOT]);
    if (product === AIR) return null;
    if (
      counts[OUTPUT_SLOT] > 0 &&
      (items[OUTPUT_SLOT] !== product || counts[OUTPUT_SLOT] >= stackLimit(product))
    )
      return 'outputBlocked';
    return this.heat + this.heatOf(items[FUEL_SLOT]) > 0 ? null : 'needsFuel';
  }

  get canSmelt(): boolean {
    return this.productOf(this.items[INPUT_SLOT]) !== AIR && this.blockage === null;
  }

  override explainRefusal(item: number, slot?: number): Refusal {
    if (!BLOCKS[this.block].smelts) return slot === undefined ? 'chestFull' : 'slotTaken';
    if (slot === undefined)
      return this.accepts(INPUT_SLOT, item) || this.accepts(FUEL_SLOT, item) ? 'slotTaken' : 'notForFurnace';
    if (this.accepts(slot, item)) return 'slotTaken';
    return slot === INPUT_SLOT ? 'notSmeltable' : slot === FUEL_SLOT ? 'notFuel' : 'outputOnly';
  }

  override accepts(slot: number, item: number): boolean {
    const { smelts, displaysOnly } = BLOCKS[this.block];
    if (!smelts) return super.accepts(slot, item) && (!displaysOnly || ITEMS[item].group === displaysOnly);
    return slot === INPUT_SLOT ? this.productOf(item) !== AIR : slot === FUEL_SLOT && this.heatOf(item) > 0;
  }

  /** Smelts for some whole seconds, and gives those that it had no use for. Fuel burns only while something smelts. */
  smeltFor(seconds: number): number {
    if (!this.canSmelt) {
      this.progress = 0;
      return seconds;
    }
    const { items, counts } = this;
    const product = this.productOf(items[INPUT_SLOT]);
    const heatOfEach = this.heatOf(items[FUEL_SLOT]);
    const most = Math.min(
      counts[INPUT_SLOT],
      stackLimit(product) - counts[OUTPUT_SLOT],
      this.heat + heatOfEach * counts[FUEL_SLOT],
    );
    const time = this.progress + seconds;
    const made = Math.min(most, Math.floor(time / SMELT_TIME));
    const left = time - made * SMELT_TIME;
    this.progress = made < most ? left : 0;
    this.version++;
    if (made > this.heat)
      this.heat += heatOfEach * this.take(FUEL_SLOT, Math.ceil((made - this.heat) / heatOfEach));
    this.heat -= made;
    if (made > 0) this.put(OUTPUT_SLOT, product, counts[OUTPUT_SLOT] + this.take(INPUT_SLOT, made));
    return made < most ? 0 : left;
  }

  protected override changed(): void {
    super.changed();
    this.onChange(this);
  }

  private productOf(item: number): number {
    return this.content.smelting.find(({ takes }) => takes[0].choices.includes(item))?.gives.item ?? AIR;
  }

  private heatOf(item: number): number {
    return this.content.fuels.find(({ choices }) => choices.includes(item))?.count ?? 0;
  }
}
