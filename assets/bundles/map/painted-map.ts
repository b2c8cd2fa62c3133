import type { MapLand, WorldMap } from '../../scripts/client/bundles/map-exports';
import type { Chart, MapZoom, ScreenContext } from '../../scripts/ui/screens/context';
import { MapChart } from './screen/map-chart';
import { MarkFinder } from './screen/marks';
import { TileCache } from './tiles/tile-cache';

/** The map of one world: what lasts from one opening of its screen to the next. */
export class PaintedMap implements WorldMap {
  private readonly tiles: TileCache;
  private readonly marks: MarkFinder;
  private chart: MapChart | null = null;

  constructor(land: MapLand) {
    this.tiles = new TileCache(land);
    this.marks = new MarkFinder(land.landscape);
  }

  open(context: ScreenContext, zoom: MapZoom): Chart {
    this.tiles.outdateAll();
    this.marks.search(context.game.player);
    return (this.chart = new MapChart(context, zoom, this.tiles, this.marks));
  }

  close(): void {
    this.chart = null;
    this.tiles.rest();
  }

  chunkChanged(cx: number, cz: number): void {
    if (this.chart) this.tiles.outdateChunk(cx, cz);
  }

  step(): boolean {
    return this.chart !== null && (this.marks.step() || this.tiles.step());
  }

  finish(): void {
    this.chart?.update(Infinity);
    while (this.step());
  }
}
