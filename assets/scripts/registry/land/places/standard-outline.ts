import { OUTLINE_JSON } from '../../../baked/places';
import { unpackText } from '../../../core/packed-text';
import type { PlaceOutline } from './place-tables';

let outline: PlaceOutline | undefined;

/** The game's own places, which a pack's must fit in with. The whole of them is in the bundle `wilds`. */
export function standardOutline(): PlaceOutline {
  return (outline ??= JSON.parse(unpackText(OUTLINE_JSON)) as PlaceOutline);
}
