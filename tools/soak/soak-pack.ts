import { definePack } from '../../assets/scripts/registry/pack-api';

/** Nothing makes, uses up or harms these two, so a world must always hold as many as it was given. */
export const TOKEN = 'soak:token';
export const PONY = 'soak:pony';
export const PLATFORM = 'soak:platform';

const label = (text: string): { en: string; zh: string } => ({ en: text, zh: text });

export const SOAK_PACK = definePack({
  name: 'soak',
  items: [{ name: TOKEN, label: label('Token'), icon: 'coin', group: 'goods' }],
  creatures: [
    {
      kind: PONY,
      label: label('Pony'),
      temper: 'trader',
      halfWidth: 0.4,
      height: 1.2,
      health: 10,
      speed: 1,
      voice: 'hum',
      yields: [],
      mount: { seat: 1, speed: 8, waterSpeed: 2, draught: 0.8, jump: 1.3 },
      model: [{ box: [-5, 0, -10, 5, 18, 10], skin: 'tan_fur' }],
      onUse: (player, _, pony) => void player.ride(pony),
    },
  ],
  blueprints: [
    {
      id: PLATFORM,
      label: label('Platform'),
      size: [1, 1, 1],
      draw: (sketch) => sketch.fill([-1, 0, -1], [1, 0, 1], 'planks'),
    },
  ],
});
