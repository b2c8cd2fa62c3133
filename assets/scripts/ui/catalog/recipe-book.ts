/** Which recipes to show, in what order, and how often each can be made. */
import type { GameView, InventoryView } from '../../protocol/views';
import { findItem, stackLimit } from '../../registry/items';
import type { Ingredient, Recipe } from '../../registry/recipes';

/** What a bag held at one moment. Counting it once makes judging hundreds of recipes cheap. */
export class Stock {
  private readonly counts = new Map<number, number>();

  constructor({ size, items, counts }: InventoryView) {
    for (let slot = 0; slot < size; slot++)
      this.counts.set(items[slot], this.countOf(items[slot]) + counts[slot]);
  }

  countOf(item: number): number {
    return this.counts.get(item) ?? 0;
  }

  supplyOf({ choices }: Ingredient): number {
    let supply = 0;
    for (let i = 0; i < choices.length; i++) supply += this.countOf(choices[i]);
    return supply;
  }

  /** The fraction of a recipe's ingredients that is there, from 0 to 1. */
  readiness({ takes }: Recipe): number {
    return takes.reduce((sum, each) => sum + Math.min(1, this.supplyOf(each) / each.count), 0) / takes.length;
  }

  /** How often a tap makes a recipe: as often as wanted, within the ingredients and one stack, and at least once. */
  timesFor({ gives, takes }: Recipe, wanted: number): number {
    const affordable = takes.map((each) => this.supplyOf(each) / each.count);
    return Math.max(1, Math.floor(Math.min(wanted, stackLimit(gives.item) / gives.count, ...affordable)));
  }
}

/**
 * The items of this goal and of the next, each followed by the parts that it lacks. The next is there because the
 * list stays as it is when this one is met.
 */
function goalItems({ content, player: { goals } }: GameView, stock: Stock): (number | undefined)[] {
  const items: (number | undefined)[] = [];
  for (const goal of goals.all.filter(({ name }) => !goals.done.includes(name)).slice(0, 2)) {
    const item = findItem(goal.item);
    const takes = content.recipes.find(({ gives }) => gives.item === item)?.takes ?? [];
    items.push(item, ...takes.filter((each) => stock.supplyOf(each) < each.count).map((each) => each.item));
  }
  return items;
}

/** It is sorted once, when the screen opens, so that cards do not move under the finger as the bag changes. */
export class RecipeBook {
  /** All that can be crafted: what the next goals need, then what can be made, then what nearly can. */
  readonly items: readonly number[];
  /** By item, its recipes, with the one that is nearest to being made first. */
  private readonly ways = new Map<number, Recipe[]>();

  constructor(game: GameView) {
    const stock = new Stock(game.player.inventory);
    // The first has the highest index, and any other item has −1.
    const wanted = Array.from(new Set(goalItems(game, stock))).reverse();
    const ranked = game.content.recipes.map((recipe, order) => ({
      recipe,
      order,
      rank: 2 * wanted.indexOf(recipe.gives.item) + stock.readiness(recipe),
    }));
    for (const { recipe } of ranked.sort((a, b) => b.rank - a.rank || a.order - b.order))
      this.ways.set(recipe.gives.item, (this.ways.get(recipe.gives.item) ?? []).concat(recipe));
    this.items = Array.from(this.ways.keys());
  }

  has(item: number): boolean {
    return this.ways.has(item);
  }

  /** The first recipe for an item that can be made now, or else the first. */
  recipeFor(item: number, stock: Stock): Recipe {
    const ways = this.ways.get(item) as Recipe[];
    return ways.find((recipe) => stock.readiness(recipe) === 1) ?? ways[0];
  }

  canMake(item: number, stock: Stock): boolean {
    return stock.readiness(this.recipeFor(item, stock)) === 1;
  }
}
