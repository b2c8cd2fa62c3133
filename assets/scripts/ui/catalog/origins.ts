/** Where an item comes from, and what it goes into, for the recipe book. */
import type { GameView } from '../../protocol/views';
import { countCombinations, readState } from '../../registry/blocks/flat-block';
import type { Content } from '../../registry/content';
import type { Label } from '../../registry/definitions/common';
import { ITEMS } from '../../registry/items';
import type { Recipe } from '../../registry/recipes';
import { fillIn, STRINGS } from '../strings/strings';

export interface Origin {
  readonly where: Label;
  /** What it takes, or what is dug. */
  readonly from: readonly { readonly item: number; readonly count: number }[];
}

/** Leaves out the places that this land lacks. */
export function originsOf(
  item: number,
  { content, landscape }: Pick<GameView, 'content' | 'landscape'>,
): Origin[] {
  const { name } = ITEMS[item];
  const origins: Origin[] = [];
  const addAll = (recipes: readonly Recipe[], where: Label): void => {
    for (const { gives, takes } of recipes) if (gives.item === item) origins.push({ where, from: takes });
  };
  const sources = content.sources.filter(({ place }) => !place || landscape.places?.kinds.includes(place));
  for (const source of sources) if (source.takes.length === 0) addAll([source], source.where);
  addAll(content.recipes, STRINGS.byCrafting);
  addAll(content.smelting, STRINGS.bySmelting);
  const dug = blocksYielding(name, content).map((block) => ({ item: block, count: 1 }));
  if (dug.length > 0) origins.push({ where: STRINGS.byDigging, from: dug });
  const prey = content.creatures.filter(
    ({ temper, yields }) => temper !== 'missile' && yields.some(([each]) => each === name),
  );
  const namesIn = (language: keyof Label, comma: string): string =>
    fillIn(STRINGS.byHunting[language], prey.map(({ label }) => label[language]).join(comma));
  if (prey.length > 0)
    origins.push({ where: { en: namesIn('en', ', '), zh: namesIn('zh', '、') }, from: [] });
  for (const source of sources) if (source.takes.length > 0) addAll([source], source.where);
  addAll(content.trades, STRINGS.byTrading);
  return origins;
}

/** What can be made of it, or had for it. */
export function usesFor(item: number, { recipes, smelting, sources }: Content): number[] {
  const made = recipes
    .concat(smelting, sources)
    .filter(({ takes }) => takes.some(({ choices }) => choices.includes(item)))
    .map(({ gives }) => gives.item);
  return Array.from(new Set(made));
}

/** By content, the name of each item that is dug out of another block, with those blocks. It is slow to work out. */
const yielders = new WeakMap<Content, Map<string, number[]>>();

function blocksYielding(name: string, content: Content): number[] {
  let known = yielders.get(content);
  if (!known) yielders.set(content, (known = findYielders(content)));
  return known.get(name) ?? [];
}

function findYielders(content: Content): Map<string, number[]> {
  const known = new Map<string, number[]>();
  for (const { blocks = [] } of content.packs) {
    for (const block of blocks) {
      const { yields, states = [] } = block;
      const given = new Set<string>();
      // Crops are ripe in their last state.
      for (const state of yields ? [0, countCombinations(block) - 1] : [])
        for (const [item] of yields?.(readState(states, state)) ?? [])
          if (item !== block.name) given.add(item);
      given.forEach((item) => known.set(item, (known.get(item) ?? []).concat(content.itemId(block.name))));
    }
  }
  return known;
}
