/**
 * Plays a Wilds world from bare hands to the ending. It may look at any loaded block, and knows where the journal would
 * guide it, but acts only as a player can: it is given nothing, and never teleports.
 */
import type { Game } from '../../../assets/scripts/client/script/api';
import { distanceBetween, type Place } from '../../../assets/scripts/voxel/coordinates';
import { beatGuardian } from './fighter';
import { groundOf } from './ground';
import { FILLERS, FOODS, Hands, ROCKS, SWORDS } from './hands';
import { keyOf } from './path-search';
import { Traveller } from './traveller';

export const STAGES = [
  'wood',
  'stone',
  'food',
  'iron',
  'jade',
  'tomb',
  'clay_general',
  'nine_tails',
  'temple',
  'thunder_duke',
  'candle_dragon',
] as const;
export type Stage = (typeof STAGES)[number];

const LOGS = ['log', 'birch_log', 'pine_log'];
const GAME = ['boar', 'deer', 'goat', 'duck', 'hen'];
/** Blocks within which it looks for what it needs. */
const SIGHT = 44;

export class Campaign {
  /** The lowest health in each fight. */
  readonly closeCalls: Partial<Record<Stage, number>> = {};
  private readonly hands: Hands;
  private readonly traveller: Traveller;
  private readonly givenUp = new Set<string>();
  private altar: Place = { x: 0, y: 0, z: 0 };

  constructor(private readonly game: Game) {
    this.hands = new Hands(game);
    this.traveller = new Traveller(this.hands);
  }

  /** Plays one stage, after those before it. Gives its seconds of game time, or throws with what went wrong. */
  async play(stage: Stage): Promise<number> {
    const before = this.hands.seconds;
    if (stage === 'wood') await this.cutWood();
    else if (stage === 'stone') await this.quarry();
    else if (stage === 'food') await this.gatherFood();
    else if (stage === 'iron') await this.forgeIron();
    else if (stage === 'jade') await this.mineJade();
    else if (stage === 'tomb' || stage === 'temple') await this.findAltar(stage);
    else await this.challenge(stage);
    return this.hands.seconds - before;
  }

  private async cutWood(): Promise<void> {
    await this.mine(LOGS, LOGS, 14);
    this.make('wood_pick');
  }

  private async quarry(): Promise<void> {
    await this.mine(['stone', ...ROCKS], ROCKS, 20);
    this.make('stone_sword', 'furnace', 'wood_shield');
    this.wear('wood_shield');
  }

  /** Meat, as far as there is game near, and rice from wild grass for the rest. */
  private async gatherFood(): Promise<void> {
    const { hands } = this;
    for (let hunts = 0; hunts < 12 && hands.count('raw_meat') < 14; hunts++) await this.hunt();
    const lacking = 100 - 7 * hands.count('raw_meat');
    await this.mine(['tall_grass', 'ripe_rice'], ['rice'], 3 * Math.ceil(lacking / 5));
    while (this.game.craft('rice_ball'));
    await this.mine(['coal_ore'], ['coal'], 5);
    this.smelt('raw_meat');
  }

  private async forgeIron(): Promise<void> {
    await this.mine(['iron_ore'], ['iron_ore'], 21);
    this.smelt('iron_ore');
    this.make(
      'iron_pick',
      'iron_sword',
      'iron_sword',
      'iron_sword',
      'iron_helmet',
      'iron_armour',
      'iron_shield',
    );
    this.wear('iron_helmet', 'iron_armour', 'iron_shield');
  }

  /** A jade pick breaks a tomb's walls, which spares the bot its puzzles. */
  private async mineJade(): Promise<void> {
    await this.mine(['jade_ore'], ['jade'], 3);
    this.make('jade_pick');
  }

  private async findAltar(kind: 'tomb' | 'temple'): Promise<void> {
    const { game, hands } = this;
    const place = game.locate(kind) as Place;
    await this.mine(['stone', ...ROCKS], FILLERS, 60);
    await this.reach(place, kind, (feet) => distanceBetween(feet, place) < 6);
    await game.settle();
    const { x, y, z } = place;
    const [altar] = game
      .blocksIn(
        [x - 60, Math.max(0, y - 40), z - 60],
        [x + 60, Math.min(255, y + 60), z + 60],
        'guardian_altar',
      )
      .filter((each) => game.getState(each.x, each.y, each.z).realm === (kind === 'tomb' ? 'earth' : 'sky'));
    if (!altar) throw new Error(`The bot sees no altar from the ${kind} at ${keyOf(hands.feet)}.`);
    this.altar = altar;
    await this.standAtAltar();
  }

  private async challenge(guardian: Stage): Promise<void> {
    const { game, hands } = this;
    for (let waited = 0; game.player().health < 20 && waited < 90; waited++) {
      hands.lookAfterItself();
      hands.hold({}, 1000);
    }
    await this.standAtAltar();
    hands.wield(['elixir'], 4);
    hands.wield(FOODS, 2);
    // A sword may wear out in mid-fight.
    const swords = game
      .inventory()
      .flatMap((stack, slot) => (stack?.name === 'iron_sword' && slot > 8 ? slot : []));
    swords.forEach((slot, i) => hands.tap('bag', `slot.${slot}`, `slot.${5 + i}`, 'close'));
    hands.wield(SWORDS, 1);
    const { outcome, seconds, lowestHealth } = beatGuardian(game, this.altar, guardian);
    if (outcome !== 'won') throw new Error(`The fight with the ${guardian} ended as "${outcome}".`);
    hands.seconds += seconds;
    this.closeCalls[guardian] = lowestHealth;
  }

  private standAtAltar(): Promise<void> {
    const { altar } = this;
    return this.reach(altar, 'altar', (feet) => feet.y === altar.y && distanceBetween(feet, altar) <= 2);
  }

  private async reach(target: Place, what: string, isReached: (feet: Place) => boolean): Promise<void> {
    if (!(await this.traveller.goTo(target, isReached, 40)))
      throw new Error(
        `The bot finds no way from ${keyOf(this.hands.feet)} to the ${what} at ${keyOf(target)}.`,
      );
  }

  /** Digs the nearest of some blocks until it has `count` of some items. */
  private async mine(blocks: readonly string[], items: readonly string[], count: number): Promise<void> {
    const { hands } = this;
    while (hands.count(...items) < count) {
      const cell = this.findNearest(blocks);
      const isBeside = ({ x, y, z }: Place): boolean =>
        Math.abs(cell.x - x) + Math.abs(cell.z - z) === 1 && cell.y >= y && cell.y <= y + 2;
      this.givenUp.add(keyOf(cell));
      if (!(await this.traveller.goTo(cell, isBeside, 3)) || !hands.dig(cell)) continue;
      hands.hold({}, 350);
    }
  }

  /** Of those that no water or lava touches. Height counts double, since it is slow to change. */
  private findNearest(blocks: readonly string[]): Place {
    const { game } = this;
    const { x, y, z } = this.hands.feet;
    const distance = (cell: Place): number => Math.hypot(cell.x - x, 2 * (cell.y - y), cell.z - z);
    const isDry = (cell: Place): boolean =>
      [
        [1, 0, 0],
        [-1, 0, 0],
        [0, 1, 0],
        [0, -1, 0],
        [0, 0, 1],
        [0, 0, -1],
      ].every(([dx, dy, dz]) =>
        ['open', 'solid'].includes(groundOf(game.getBlock(cell.x + dx, cell.y + dy, cell.z + dz)).kind),
      );
    for (const [reach, depth] of [
      [4, 4],
      [12, 10],
      [24, 24],
      [SIGHT, 120],
    ]) {
      const cell = blocks
        .flatMap((name) =>
          game.blocksIn(
            [x - reach, Math.max(2, y - depth), z - reach],
            [x + reach, Math.min(250, y + depth), z + reach],
            name,
          ),
        )
        .sort((a, b) => distance(a) - distance(b))
        .find((each) => !this.givenUp.has(keyOf(each)) && isDry(each));
      if (cell) return cell;
    }
    throw new Error(`The bot sees no ${blocks[0]} from ${x},${y},${z}.`);
  }

  private async hunt(): Promise<void> {
    const { game, hands } = this;
    const { id } = hands
      .creaturesWithin(SIGHT)
      .find((each) => GAME.includes(each.kind) && !this.givenUp.has(String(each.id))) ?? { id: 0 };
    this.givenUp.add(String(id));
    for (
      let tries = 0, prey = id ? game.creature(id) : null;
      prey && tries < 12;
      tries++, prey = game.creature(id)
    ) {
      const at = prey;
      if (!(await this.traveller.goTo(at, (feet) => distanceBetween(feet, at) < 2.5, 2))) return;
      hands.wield(SWORDS, 1);
      for (let near = game.creature(id); near && hands.aimAt(near); near = game.creature(id)) {
        game.hold({ dig: true });
        hands.hold({}, 400);
        if (game.creature(id)?.health === near.health) break;
        if (!game.creature(id))
          await this.traveller.goTo(near, (feet) => distanceBetween(feet, near) < 1.5, 1);
      }
    }
    hands.hold({}, 600);
  }

  /** Sets the furnace down beside it, waits for all of an item, and takes the furnace along. */
  private smelt(item: string): void {
    const { game, hands } = this;
    const count = hands.count(item);
    if (count === 0) return;
    const { x, y, z } = hands.feet;
    const spots = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ].map(([dx, dz]) => ({ x: x + dx, y, z: z + dz }));
    const spot = spots.find((each) => groundOf(game.getBlock(each.x, y - 1, each.z)).isFloor) ?? spots[0];
    for (const up of [1, 0]) hands.dig({ ...spot, y: y + up });
    hands.wield(['furnace'], 3);
    hands.use({ x: spot.x + 0.5, y: y - 0.01, z: spot.z + 0.5 });
    if (game.getBlock(spot.x, y, spot.z) !== 'furnace')
      throw new Error(`The furnace did not go down at ${keyOf(spot)}.`);
    hands.use({ x: spot.x + 0.5, y: y + 0.8, z: spot.z + 0.5 });
    hands.tap(`slot.${hands.slotOf(item)}`, `slot.${hands.slotOf('coal')}`, 'close');
    for (let second = 0; second <= 4 * count; second++) {
      hands.lookAfterItself();
      hands.hold({}, 1000);
    }
    // Breaking it spills what it holds.
    hands.dig(spot);
    hands.hold({}, 1500);
  }

  private make(...items: string[]): void {
    for (const item of items) if (!this.hands.craft(item)) throw new Error(`The bot cannot craft ${item}.`);
  }

  private wear(...items: string[]): void {
    for (const item of items)
      if (this.hands.wield([item], 3)) this.hands.use({ ...this.game.player(), y: 999 });
  }
}
