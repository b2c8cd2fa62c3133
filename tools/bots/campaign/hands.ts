/** What the bot does on the spot: its bag, crafting, digging, eating and defending itself. */
import type { CreatureInfo, Game, HeldInput } from '../../../assets/scripts/client/script/api';
import type { Place } from '../../../assets/scripts/voxel/coordinates';
import { BASE_PACK } from '../../../assets/packs/base/base-pack';
import { bearing } from './fighter';
import { groundOf } from './ground';

export const FRAME_MS = 50;
const EYE = 1.62;
/** The worst first, with the speed of each. */
const PICKS = [
  ['wood_pick', 2.4],
  ['stone_pick', 4],
  ['iron_pick', 6.5],
  ['jade_pick', 10],
] as const;
export const SWORDS = ['ancient_sword', 'jade_sword', 'iron_sword', 'stone_sword', 'wood_sword'];
export const FOODS = ['bun', 'roast_meat', 'rice_ball', 'peach'];
export const ROCKS = ['cobblestone', ...(BASE_PACK.substitutes?.cobblestone ?? [])];
export const FILLERS = ['dirt', ...ROCKS];
/** All else is thrown away when the bag is nearly full. */
const WORTH_KEEPING =
  /_(pick|sword|ingot|ore|meat|charm|seal|shield)$|log$|planks$|^(stick|coal|jade|rice|rice_ball|bun|peach|elixir|furnace)$/;
const ENEMIES = new Set(
  BASE_PACK.creatures?.filter(({ temper }) => temper === 'enemy').map(({ kind }) => kind),
);

export const middleOf = ({ x, y, z }: Place): Place => ({ x: x + 0.5, y: y + 0.5, z: z + 0.5 });

export class Hands {
  /** Of game time. */
  seconds = 0;

  constructor(readonly game: Game) {}

  /** The cell of its feet. On a slab that is the one above it. */
  get feet(): Place {
    const { x, y, z } = this.game.player();
    return { x: Math.floor(x), y: Math.ceil(y - 0.3), z: Math.floor(z) };
  }

  get bestPick(): { grade: number; speed: number } {
    const grade = PICKS.reduce((best, [name], i) => (this.count(name) > 0 ? i + 1 : best), 0);
    return { grade, speed: PICKS[grade - 1]?.[1] ?? 1 };
  }

  /** Holds the controls so for a time. Throws if the player dies. */
  hold(input: HeldInput, ms = FRAME_MS): void {
    this.game.hold(input);
    for (let left = ms; left > 0; left -= FRAME_MS) this.game.frame(FRAME_MS);
    this.seconds += ms / 1000;
    if (this.game.player().health === 0) throw new Error(`The bot died at ${JSON.stringify(this.feet)}.`);
  }

  face(point: Place): void {
    this.game.look(...bearing(this.game.player(), point));
  }

  /** A tap on a point. */
  use(point: Place): void {
    this.face(point);
    this.game.hold({ use: true });
    this.hold({});
  }

  count(...names: string[]): number {
    return this.game
      .inventory()
      .reduce((sum, stack) => sum + (stack && names.includes(stack.name) ? stack.count : 0), 0);
  }

  slotOf(name: string): number {
    return this.game.inventory().findIndex((stack) => stack?.name === name);
  }

  tap(...controls: string[]): void {
    for (const control of controls) this.game.tap(control);
  }

  /** Takes the first of these that it has in hand, by way of a slot of the hotbar if need be. False if it has none. */
  wield(names: readonly string[], via: number): boolean {
    const slot = names.map((name) => this.slotOf(name)).find((each) => each >= 0);
    if (slot === undefined) return false;
    if (slot !== via) this.tap('bag', `slot.${slot}`, `slot.${via}`, 'close');
    this.game.select(via);
    return true;
  }

  /** Makes any planks and sticks that it needs first. False if something else is lacking. */
  craft(name: string): boolean {
    const { game } = this;
    const planks = ['planks', 'birch_planks', 'pine_planks'];
    while (this.count(...planks) < 8 && planks.some((each) => game.craft(each)));
    while (this.count('stick') < 4 && game.craft('stick'));
    return game.craft(name);
  }

  /** It uses the cheapest pick that will do, and makes a stone one when it has none. False if the block stays. */
  dig(cell: Place): boolean {
    const { game } = this;
    const ground = (): ReturnType<typeof groundOf> => groundOf(game.getBlock(cell.x, cell.y, cell.z));
    const isThere = (): boolean => !['air', 'water'].includes(game.getBlock(cell.x, cell.y, cell.z) ?? 'air');
    for (let frames = 0; isThere() && frames < 300; frames++) {
      if (this.count('stone_pick') === 0 && this.count(...ROCKS) >= 3) this.craft('stone_pick');
      const picks = PICKS.slice(Math.max(ground().grade, this.count('stone_pick') > 0 ? 2 : 1) - 1).map(
        ([name]) => name,
      );
      if (!ground().suitsPick || !this.wield(picks, 0)) game.select(7);
      this.face(middleOf(cell));
      this.hold({ dig: true });
      if (frames % 10 === 9) this.defend();
    }
    game.hold({});
    return !isThere();
  }

  /** Eats, fights whatever is upon it, and makes room in the bag. */
  lookAfterItself(): void {
    const { game } = this;
    this.defend();
    const { food, health } = game.player();
    if (food <= (health < 20 ? 13 : 8) && this.wield(FOODS, 2)) this.use({ ...game.player(), y: 999 });
    if (game.ui().screen !== 'play') this.tap('close');
    const bag = game.inventory();
    if (bag.filter((stack) => stack === null).length >= 3) return;
    let fillers = 0;
    bag.forEach((stack, slot) => {
      const isSpare =
        stack &&
        (FILLERS.includes(stack.name) ? (fillers += stack.count) > 200 : !WORTH_KEEPING.test(stack.name));
      if (isSpare) this.tap('bag', `slot.${slot}`, 'drop', 'close');
    });
  }

  creaturesWithin(reach: number): CreatureInfo[] {
    const { x, y, z } = this.game.player();
    const distance = (other: Place): number => Math.hypot(other.x - x, other.y - y, other.z - z);
    return this.game
      .creaturesIn([x - reach, Math.max(0, y - reach), z - reach], [x + reach, y + reach, z + reach])
      .filter((each) => distance(each) <= reach)
      .sort((a, b) => distance(a) - distance(b));
  }

  /** Faces a creature, and tells whether a blow would reach it. */
  aimAt(creature: CreatureInfo): boolean {
    const { x, y, z } = this.game.player();
    const height = BASE_PACK.creatures?.find(({ kind }) => kind === creature.kind)?.height ?? 1;
    const middle = { ...creature, y: creature.y + height / 2 };
    const hit = this.game.raycast([x, y + EYE, z], [middle.x - x, middle.y - y - EYE + 1e-6, middle.z - z], {
      reach: 4.3,
    });
    this.face(middle);
    return hit !== null && (hit.creature !== null || groundOf(hit.block?.name).kind === 'open');
  }

  /** It stands its ground, and holds its blows while an enemy warns, so that the shield is up. */
  private defend(): void {
    const { game } = this;
    for (let blows = 0; blows < 60; blows++) {
      const enemy = this.creaturesWithin(4.5).find((each) => ENEMIES.has(each.kind) && this.aimAt(each));
      if (!enemy) return;
      this.wield(enemy.kind === 'stone_spirit' ? PICKS.map(([name]) => name).reverse() : SWORDS, 1);
      game.hold({ use: !game.creature(enemy.id)?.isWarning });
      this.hold({}, 350);
    }
  }
}
