/** The icons of the creative bag and of crafting. */
import { icon } from './interface';

export const BAG_ICONS = {
  icon_search: icon(`
    ..xxxxx.....
    .xxxxxxx....
    xxx...xxx...
    xx.....xx...
    xx.....xx...
    xx.....xx...
    xxx...xxx...
    .xxxxxxxx...
    ..xxxxxxxx..
    ........xxx.
    .........xxx
    ..........xx`),
  icon_recent: icon(`
    ...xxxxxx...
    ..xx....xx..
    .x...xx...x.
    xx...xx...xx
    x....xx....x
    x....xxxx..x
    x....xxxx..x
    x..........x
    xx........xx
    .x........x.
    ..xx....xx..
    ...xxxxxx...`),
};
