/** The items that were last used in creative mode. They are kept by name with the settings, for every world. */
import { findItem, ITEMS } from '../../../registry/items';
import { MOST_RECENT_ITEMS } from '../../settings';
import type { ScreenContext } from '../context';

/** Newest first, without those that this world's packs lack. */
export function recentItems({ settings, game }: ScreenContext): number[] {
  return settings.recentItems
    .map((name) => findItem(name) ?? -1)
    .filter((item) => game.content.palette.includes(item));
}

export function rememberTaken(context: ScreenContext, item: number, keep = true): void {
  const { name } = ITEMS[item];
  const others = context.settings.recentItems.filter((other) => other !== name);
  context.change({ recentItems: [name].concat(others).slice(0, MOST_RECENT_ITEMS) }, keep);
}

/** Placing a block must not wait for storage, so this is stored only with the next item that is taken. */
export function rememberPlaced(context: ScreenContext): void {
  const { game, settings } = context;
  const { held } = game.player.inventory;
  if (
    game.mode === 'creative' &&
    ITEMS[held].group !== null &&
    !settings.recentItems.includes(ITEMS[held].name)
  )
    rememberTaken(context, held, false);
}
