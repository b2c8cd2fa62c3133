/** What the rooms of a home hold. What matters most comes first in each list, since a small room drops the rest. */
import { bed, type Fixture, foldingScreen, type Furnishing, stack, store, under } from './furniture';

const chair = stack('armchair');
const teaTable = stack('table', 'tea_set');

/** Two chairs and a table, for a long bare wall. */
export const addSeats: Fixture = (spot) => {
  under('landscape', teaTable)(spot);
  spot.both((side) => chair(side.at([1, 0, 0])));
};

/** One room for a whole household. */
export const COTTAGE: Furnishing = {
  back: [under('landscape', stack('table', 'candle')), stack('bench'), stack('drawers')],
  left: [bed('blue'), store('cabinet', 'home'), stack('floor_cushion')],
  right: [stack('stove', 'steamer'), store('cupboard', 'pantry'), stack('water_jar')],
};

export const FARMHOUSE: Furnishing = {
  back: [stack('table', 'candle'), stack('bench'), stack('bench'), stack('thatch')],
  left: [bed('brown'), store('chest', 'farm'), stack('thatch', 'thatch_slab')],
  right: [stack('stove', 'steamer'), store('storage_jar', 'pantry'), stack('water_jar')],
};

/** The host's table and chairs stand against the back wall. */
export const PARLOUR: Furnishing = {
  back: [under('landscape', teaTable), chair, chair, stack('porcelain_vase'), stack('porcelain_vase')],
  left: [stack('stove', 'steamer'), store('cupboard', 'pantry'), stack('water_jar')],
  right: [stack('drawers', 'bonsai'), under('plum', chair), stack('low_table')],
  carpet: 'red',
  lantern: 'palace_lantern',
};

export const BEDROOM: Furnishing = {
  back: [under('plum', stack('drawers', 'bronze_mirror')), stack('drum_stool'), stack('floor_lamp')],
  left: [bed('red'), foldingScreen],
  right: [store('cabinet', 'home', 'cabinet'), stack('drawers', 'candle'), stack('porcelain_vase')],
  carpet: 'teal',
};

export const STUDY: Furnishing = {
  back: [under('bamboo', stack('desk', 'writing_set')), stack('bookcase', 'bookcase'), stack('floor_lamp')],
  left: [bed('teal'), stack('drawers', 'bonsai')],
  right: [store('bookcase', 'study', 'bookcase'), stack('desk', 'zither'), stack('floor_cushion')],
  middle: stack('go_table'),
  lantern: 'palace_lantern',
};

export const STOREROOM: Furnishing = {
  back: [stack('thatch', 'thatch'), stack('thatch'), stack('storage_jar'), stack('thatch', 'thatch_slab')],
  left: [store('chest', 'farm'), stack('thatch')],
  right: [store('storage_jar', 'pantry'), stack('thatch', 'thatch')],
};
