import { definePack } from '../../assets/scripts/registry/pack-api';

/** The example in docs/pack-places.md. */
export const MILL_PACK = definePack({
  name: 'mill',
  pieces: [
    {
      name: 'mill:granary',
      pools: ['mill:stores'],
      size: [3, 5, 2],
      draw(sketch) {
        sketch.fill([-3, 0, -2], [3, 4, 2], 'planks');
        sketch.fill([-2, 1, -1], [2, 3, 1], 'air');
        sketch.fill([0, 1, 2], [0, 2, 2], 'air');
        sketch.put([2, 1, -1], 'chest');
        sketch.mark([2, 1, -1], 'loot', 'mill:grain');
      },
    },
  ],
  places: [
    {
      name: 'mill:lone_store',
      kind: 'mill:store',
      layout: 'scatter',
      spacing: 160,
      biomes: ['grassland', 'forest'],
      pools: { main: 'mill:stores' },
      names: [[{ en: 'Old Granary', zh: '老粮仓' }]],
    },
  ],
  loot: { 'mill:grain': [['rice', [8, 16]]] },
});
