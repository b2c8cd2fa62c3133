/**
 * An example pack, after the tale of the rabbit who pounds a mortar on the moon. Mine moonstone, or earn it by feeding a
 * rabbit; pound it with rice into mooncakes; and eat one to heal and leap. Its pictures and sound lie in this folder.
 */
import {
  type BlockDefinition,
  type CreatureDefinition,
  cube,
  definePack,
  flag,
  gives,
  item,
  type ItemDefinition,
  plant,
  steps,
  type StructureDefinition,
} from '../../scripts/registry/pack-api';

const RECIPE_HINT = { en: 'Put in 1 moonstone and 2 rice', zh: '放入 1 块月光石和 2 份稻谷' };

const ORE: BlockDefinition = {
  ...cube('moon:ore', 'Moonstone ore', '月光石矿', 4),
  ...gives(['moon:stone', 2]),
  group: 'ground',
  grade: 1,
  light: 5,
  creativeOnly: true,
};

const BRICKS = cube('moon:bricks', 'Moon bricks', '月砖', 3);

/** The machine. A change to what a block holds asks for its `onUpdate`, so it runs until something is lacking. */
const MORTAR: BlockDefinition = {
  ...cube('moon:mortar', 'Mortar', '玉臼', 2),
  group: 'home',
  form: 'boxes',
  shape: () => [
    [3, 0, 3, 13, 2, 13],
    [1, 2, 1, 15, 10, 15],
    [7, 10, 7, 9, 16, 9],
  ],
  states: [flag('lit')],
  tiles: ({ lit }) => ({ side: 'moon:mortar', top: lit ? 'moon:mortar_lit' : 'moon:mortar_top' }),
  light: 10,
  slots: 6,
  updateDelay: 2,
  onUse(block, player) {
    player.open(block);
    if (!block.state.lit) player.tell(RECIPE_HINT);
  },
  onUpdate(block) {
    const { contents, world, x, y, z } = block;
    if (!contents) return;
    const lit = contents.count('moon:stone') >= 1 && contents.count('rice') >= 2;
    block.setState({ lit });
    if (!lit) return;
    contents.take('moon:stone');
    contents.take('rice', 2);
    world.drop(x + 0.5, y + 1.1, z + 0.5, 'moon:cake');
    block.playSound('moon:pound');
  },
};

const CAKE: ItemDefinition = {
  ...item('moon:cake', 'Mooncake', '月饼'),
  onUseHeld(player) {
    player.useUpHeld();
    player.eat(6);
    player.heal(6);
    player.launch(0, 12, 0);
    player.playSound('eat');
  },
};

const RABBIT: CreatureDefinition = {
  kind: 'moon:rabbit',
  label: { en: 'Jade rabbit', zh: '玉兔' },
  temper: 'shy',
  halfWidth: 0.25,
  height: 0.7,
  health: 6,
  speed: 3.5,
  hops: true,
  voice: 'chitter',
  yields: [],
  habitat: { light: 'day', on: ['grass'], herd: 2 },
  model: [
    { box: [-3, 1, -3, 3, 7, 5], skin: 'moon:fur' },
    { box: [-3, 4, -7, 3, 10, -2], skin: 'moon:fur', front: 'moon:face' },
    { box: [-3, 10, -4, -1, 15, -3], skin: 'moon:fur', front: 'moon:ear' },
    { box: [1, 10, -4, 3, 15, -3], skin: 'moon:fur', front: 'moon:ear' },
    { box: [-1, 4, 5, 1, 6, 7], skin: 'moon:fur' },
    { box: [-3, 0, -4, 3, 1, -1], skin: 'moon:fur', swing: 1 },
    { box: [-4, 0, 1, 4, 2, 5], skin: 'moon:fur', swing: -1 },
  ],
  onUpdate(rabbit) {
    const { world, x, y, z } = rabbit;
    const friend = world.playersNear(x, y, z, 10).find(({ held }) => held === 'moon:osmanthus');
    // It goes half of the way each time, and so never ends up underfoot.
    if (friend && Math.abs(friend.x - x) + Math.abs(friend.z - z) > 3)
      rabbit.walkTo((x + friend.x) / 2, (z + friend.z) / 2);
  },
  onUse(player, world, rabbit) {
    if (player.held !== 'moon:osmanthus') return false;
    player.useUpHeld();
    player.did('moon:fed_rabbit');
    rabbit.launch(0, 7, 0);
    rabbit.playSound('chime');
    world.drop(rabbit.x, rabbit.y + 0.5, rabbit.z, 'moon:stone');
    return true;
  },
};

const SHRINE: StructureDefinition = {
  name: 'moon:shrine',
  size: [3, 7, 3],
  spacing: 128,
  on: ['grass', 'sand', 'snow'],
  chests: [
    {
      at: [0, 1, -2],
      loot: [
        ['moon:stone', 3],
        ['rice', 6],
        ['moon:cake', 1, 0.5],
      ],
    },
  ],
  draw(sketch) {
    sketch.fill([-3, 0, -3], [3, 0, 3], 'moon:bricks');
    sketch.fill([-3, 4, -3], [3, 4, 3], 'moon:brick_slab');
    sketch.fill([-2, 4, -2], [2, 4, 2], 'moon:bricks');
    sketch.fill([-1, 5, -1], [1, 5, 1], 'moon:bricks');
    sketch.put([0, 6, 0], 'lantern');
    sketch.put([0, 1, 0], 'moon:mortar');
    sketch.put([0, 1, -2], 'chest');
    sketch.symmetry = 'mirrored';
    sketch.fill([2, 1, 2], [2, 3, 2], 'lacquer');
  },
};

export const MOON_PACK = definePack({
  name: 'moon',
  textures: {
    'moon:ore': 'ore.png',
    'moon:bricks': 'bricks.png',
    'moon:mortar': 'mortar.png',
    'moon:mortar_top': 'mortar-top.png',
    'moon:mortar_lit': 'mortar-lit.png',
    'moon:osmanthus': 'osmanthus.png',
    'moon:stone': 'stone.png',
    'moon:cake': 'cake.png',
    'moon:fur': 'fur.png',
    'moon:face': 'face.png',
    'moon:ear': 'ear.png',
  },
  sounds: { 'moon:pound': 'pound.wav' },
  blocks: [
    ORE,
    BRICKS,
    ...steps('moon:brick', 'Moon brick', '月砖', BRICKS),
    MORTAR,
    plant('moon:osmanthus', 'Osmanthus', '桂花'),
  ],
  items: [item('moon:stone', 'Moonstone', '月光石'), CAKE],
  creatures: [RABBIT],
  recipes: [
    ['moon:mortar', 'moon:stone', '4 cobblestone', 'stick'],
    ['4 moon:bricks', 'moon:stone', '4 cobblestone'],
    ['2 moon:brick_slab', 'moon:bricks'],
    ['moon:brick_stairs', 'moon:bricks'],
  ],
  ores: [{ block: 'moon:ore', perChunk: 4, heights: [8, 44], size: 5 }],
  plants: [{ block: 'moon:osmanthus', perChunk: 0.7, clump: 4 }],
  structures: [SHRINE],
  goals: [
    {
      name: 'moon:feed',
      label: { en: 'Feed osmanthus to a jade rabbit', zh: '喂玉兔吃桂花' },
      item: 'moon:osmanthus',
      deed: 'moon:fed_rabbit',
    },
    { name: 'moon:bake', label: { en: 'Pound a mooncake', zh: '捣出一块月饼' }, item: 'moon:cake' },
  ],
  texts: [RECIPE_HINT],
});
