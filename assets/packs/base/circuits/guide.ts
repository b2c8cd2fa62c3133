import type { Label } from '../../../scripts/registry/pack-api';

/** What the guide says of each part, by its name. */
export const PART_GUIDE: Readonly<Record<string, Label>> = {
  wire: {
    en: 'Carries power any distance, up and down steps, and glows when live. Hold wire and drag from a part to lay a line.',
    zh: '把电送到任意远处，能上下一格，通电时发光。手持导线，从元件上拖动就能连续铺线。',
  },
  bridge: {
    en: 'Lets two wires cross without joining. Each runs straight through.',
    zh: '让两根导线交叉而互不相通，各自直行。',
  },
  busbar: {
    en: 'Wire as a whole block, live on all six sides. Stack it to carry power upwards, or to back a wall of lamps.',
    zh: '整块的导线，六面都通电。叠起来可以向上送电，也可以贴在灯墙背后。',
  },
  lever: {
    en: 'Tap to switch it on or off. It powers what it touches, and a door beside the wall that it hangs on.',
    zh: '点一下开，再点一下关。它给相邻的元件供电，装在门边的墙上也能开门。',
  },
  button: {
    en: 'Tap it for one second of power. It reaches what a lever does.',
    zh: '点一下，供电一秒。供电范围和拉杆相同。',
  },
  plate: { en: 'Gives power while you or a creature stands on it.', zh: '玩家或生物踩在上面时供电。' },
  daylight_sensor: {
    en: 'Gives power by day, unless it is roofed over. Follow it with an inverter for a night light.',
    zh: '白天且上方没有遮挡时供电。后面接一个非门，就是夜灯。',
  },
  battery: { en: 'Always gives power, on every side.', zh: '一直供电，每一面都可以接。' },
  clock: {
    en: 'On for a second, then off for a second. Tap it to change the time.',
    zh: '通一秒，断一秒。点它可以改变时长。',
  },
  inverter: {
    en: 'Gives power while its input has none. Power goes in at blue arrows and out at the orange one. Tap a gate to turn it.',
    zh: '输入没电时才供电。电从蓝色箭头进，从橙色箭头出。点它可以转向。',
  },
  and_gate: { en: 'Gives power while both of its sides have power.', zh: '左右两边都有电时才供电。' },
  or_gate: {
    en: 'Gives power while either side has power, and keeps the two apart.',
    zh: '左右任意一边有电就供电，两边互不串电。',
  },
  xor_gate: { en: 'Gives power while just one of its sides has power.', zh: '左右恰好一边有电时才供电。' },
  delay: {
    en: 'Passes on all that it is given, a little later. Tap it to set how much later.',
    zh: '把收到的信号原样推迟送出。点它可以设置推迟多久。',
  },
  memory: {
    en: 'Store: it copies the back while a side has power, and then keeps that. Flip: each pulse at the back switches it, and a side clears it. Tap to choose.',
    zh: '存储：侧面有电时记下背面的状态，断电后保持。翻转：背面每来一次电就切换，侧面有电则清零。点它切换模式。',
  },
  lamp: { en: 'Shines while it has power. Lamps do not pass power on.', zh: '有电就亮。电灯之间不会传电。' },
  powered_door: {
    en: 'Stands open while either half has power. Try a plate in front of it.',
    zh: '上下任意一半有电就打开。试试在门前放一块压力板。',
  },
  note_block: {
    en: 'Plays its note each time that power arrives. Tap to tune it, and chain delays for a tune.',
    zh: '每次通电时响一声。点它调音，用延时器串起来就是一首曲子。',
  },
  piston: {
    en: 'With power it pushes up to 12 blocks, and you. Chests and doors stop it. Tap to turn it.',
    zh: '通电时最多推动 12 个方块，也能推动你。箱子和门推不动。点它可以转向。',
  },
  grip_piston: {
    en: 'Pushes like a piston, and pulls one block back when the power stops.',
    zh: '和活塞一样能推，断电时还会拉回一个方块。',
  },
  powder_keg: {
    en: 'Power lights its fuse, and it blows up two seconds later. Stand back: it sets off other kegs.',
    zh: '通电后点燃引线，两秒后爆炸，还会引爆附近的火药桶。站远一点！',
  },
  chute: {
    en: 'Moves items from the container above, or dropped on it, to the one that it points at. From a furnace it takes only the product. Power stops it. Tap to turn it.',
    zh: '把上方容器里或丢在它上面的物品，送进它指向的容器。从熔炉只取成品。通电时暂停。点它可以转向。',
  },
  chest_sensor: {
    en: 'Gives power while the container behind it has anything, is half full, full or empty. Tap to choose. In a furnace it reads what is left to smelt.',
    zh: '背后的容器有物品、过半、满了或空了时供电，点它切换。装在熔炉上，只看还没烧的原料。',
  },
  tomb_seal: {
    en: 'Shuts the rooms of tombs. Power from below makes it crumble, with every seal stone that it touches.',
    zh: '封住墓室的石门。从下方通电后，它和相连的封门石会一起碎掉。',
  },
};
