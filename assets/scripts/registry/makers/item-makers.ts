/** Makers for the common kinds of item. In each, `name` is both the item's name and its tile's. */

import type { TileName } from '../../baked/tiles';
import type { ItemDefinition } from '../definitions/item-definition';

export const NOT_HUNGRY = { en: 'You are not hungry', zh: '现在还不饿' };

/** Something that is only carried, as an ingredient is. */
export function item(name: TileName, en: string, zh: string): ItemDefinition {
  return { name, label: { en, zh }, icon: name, group: 'goods' };
}

/** A tap with it in hand eats it, for `points` of food out of 20. */
export function food(name: TileName, en: string, zh: string, points: number): ItemDefinition {
  return {
    ...item(name, en, zh),
    onUseHeld(player) {
      if (!player.eat(points)) return player.tell(NOT_HUNGRY);
      player.useUpHeld();
      player.playSound('eat');
    },
  };
}
