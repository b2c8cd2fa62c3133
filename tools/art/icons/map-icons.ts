/** The symbols of the map. A kind of place has the one named `place_` and its kind. */
import type { Tile } from '../canvas';
import { icon } from './interface';

export const MAP_ICONS: Readonly<Record<string, Tile>> = {
  icon_flag: icon(`
    xxxxx.....
    xxxxxxxxxx
    xxxxxxxxx.
    xxxxxxxx..
    xxxxxxxxx.
    xx...xxxxx
    xx........
    xx........
    xx........
    xx........`),
  icon_star: icon(`
    .....xx.....
    .....xx.....
    ....xxxx....
    xxxxxxxxxxxx
    .xxxxxxxxxx.
    ..xxxxxxxx..
    ...xxxxxx...
    ..xxxxxxxx..
    ..xxx..xxx..
    .xx......xx.`),
  icon_home: icon(`
    .....xx.....
    ....xxxx....
    ...xxxxxx...
    ..xxxxxxxx..
    .xxxxxxxxxx.
    xxxxxxxxxxxx
    ..xxxxxxxx..
    ..xxx..xxx..
    ..xxx..xxx..
    ..xxx..xxx..`),
  icon_locate: icon(`
    ......xx......
    ......xx......
    ....xxxxxx....
    ...xx....xx...
    ..xx......xx..
    ..x...xx...x..
    xxx..xxxx..xxx
    xxx..xxxx..xxx
    ..x...xx...x..
    ..xx......xx..
    ...xx....xx...
    ....xxxxxx....
    ......xx......
    ......xx......`),
  place_village: icon(`
    .......xxxxx..
    ......xxxxxxx.
    .....xxxxxxxxx
    ...........xx.
    ..xxxxxx...xx.
    .xxxxxxxx..xx.
    xxxxxxxxxx.xx.
    ...........xx.
    .xxxxxxxx.xxx.
    .xxx..xxx.xxx.
    .xxx..xxx.xxx.`),
  place_temple: icon(`
    ......xx......
    ..x..xxxx..x..
    ..xxxxxxxxxx..
    .....x..x.....
    x..xxxxxxxx..x
    xxxxxxxxxxxxxx
    .xxxxxxxxxxxx.
    ...x.x..x.x...
    ...x.x..x.x...
    ...x.x..x.x...
    .xxxxxxxxxxxx.`),
  place_tower: icon(`
    xx..xx..xx
    xxxxxxxxxx
    xxxxxxxxxx
    ..xxxxxx..
    ..xx..xx..
    ..xx..xx..
    ..xxxxxx..
    ..xxxxxx..
    .xxxxxxxx.
    .xxx..xxx.
    .xxx..xxx.
    .xxx..xxx.`),
  place_ruin: icon(`
    xxxxxxx.....
    xxxxxx......
    .xx.........
    .xx.........
    .xx......x..
    .xx......xx.
    .xx......xx.
    .xx..x...xx.
    .xx..xx..xx.
    xxxxxxxxxxxx`),
  place_wreck: icon(`
    .....xx.....
    .....xxxx...
    .....x......
    ....xxxxxx..
    ....x.......
    ....xxxxxx..
    xx..x.......
    xxxxxxx.xxxx
    .xxxxx.xxxx.
    ..xxxxx.xx..`),
  place_tomb: icon(`
    ....xxxx....
    ...xxxxxx...
    ..xxxxxxxx..
    ..xx....xx..
    ..xxxxxxxx..
    ..xx....xx..
    ..xxxxxxxx..
    ..xxxxxxxx..
    ............
    xxxxxxxxxxxx
    xxxxxxxxxxxx`),
  place_mine: icon(`
    xxxxxxxxxxxx
    xxxxxxxxxxxx
    .xx......xx.
    .xx.xxxx.xx.
    .xx......xx.
    .xx.xxxx.xx.
    .xx.xxxx.xx.
    .xx......xx.
    .xx.x..x.xx.
    .xx......xx.`),
};
