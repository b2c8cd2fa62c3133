/** Crafting, smelting and barter, with their names looked up. */

import { isList, type RecipeRow } from './definitions/common';

interface Amount {
  readonly item: number;
  readonly count: number;
}

export interface Ingredient extends Amount {
  /** Any mix of these will do, and they are spent in this order. The first is `item`. */
  readonly choices: readonly number[];
}

export interface Recipe {
  readonly gives: Amount;
  readonly takes: readonly Ingredient[];
}

/** Gives an item's id, then the ids of those that may stand in for it. Undefined if there is no such item. */
type Choices = (name: string) => number[] | undefined;

/** Reads a name, with a number before it if more than one, as in `4 planks`. `row` is for the error. */
export function parseIngredient(text: string, choicesFor: Choices, row: unknown = text): Ingredient {
  const match = typeof text === 'string' && /^\s*(?:([1-9]\d?)\s+)?(\S+)\s*$/.exec(text);
  if (!match)
    throw new Error(`An amount is written as in "4 planks" or "stick", not as ${JSON.stringify(text)}.`);
  const choices = choicesFor(match[2]);
  if (!choices)
    throw new Error(`${JSON.stringify(row)} refers to the item "${match[2]}", which no pack defines.`);
  return { item: choices[0], count: Number(match[1] ?? 1), choices };
}

export function parseRecipe(row: RecipeRow, choicesFor: Choices): Recipe {
  if (!isList(row) || row.length < 2)
    throw new Error(`A recipe lists what it makes and then what it takes, unlike ${JSON.stringify(row)}.`);
  const [gives, ...takes] = row.map((text) => parseIngredient(text, choicesFor, row));
  return { gives, takes };
}
