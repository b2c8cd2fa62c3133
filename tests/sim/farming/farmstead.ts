import { itemId } from '../../../assets/scripts/registry/items';
import { countStacks, HeadlessWorld } from '../../support/headless';

/** A flat survival world with no enemies or weather, and a player at (8.5, 64, 8.5), in the middle of a chunk. */
export class Farmstead {
  world = HeadlessWorld.create({ mode: 'survival' });
  bot = this.world.join('ann', 8, 8);

  constructor() {
    Object.assign(this.simulation.environment.rules, { peaceful: true, weather: false });
  }

  get simulation() {
    return this.world.simulation;
  }

  /** The last line that a hook has shown. */
  get told() {
    return this.world.events.findLast(({ type }) => type === 'text')?.text.en;
  }

  /** Puts an item in the hand, in place of what was there. */
  wield(name, count = 1) {
    const { inventory } = this.bot.player;
    inventory.put(inventory.selected, itemId(name), count);
  }

  /** Taps the top of the ground at (x, z). */
  tapGround(x, z) {
    this.bot.place(x, z);
  }

  stock(at, items) {
    const container = this.simulation.systems.containers.at(at[0], at[1], at[2]);
    for (const [name, count] of Object.entries<number>(items)) container.add(itemId(name), count);
  }

  held([x, y, z]: number[]) {
    return countStacks(this.simulation.systems.containers.at(x, y, z).describe());
  }

  /** Far enough to unload the farm. */
  leave() {
    this.bot.teleport(200.5, 64, 8.5);
  }

  comeBack() {
    this.bot.teleport(8.5, 64, 8.5);
  }

  /** Moves the world's time on, and nothing else. */
  skip(seconds) {
    this.simulation.environment['age'] += seconds * 60;
  }

  reopen() {
    this.world = this.world.reopen();
    this.bot = this.world.join('ann', 8, 8);
  }
}
