import { EXPLORED_CELL_SHIFT } from '../protocol/exploration';
import type { Chart, Maps, MapZoom, ScreenContext } from '../ui/screens/context';
import type { Ui } from '../ui/ui';
import type { BundleExports } from './bundles/bundle-exports';
import type { BundleLoader } from './bundles/bundle-loader';
import type { MapLand, WorldMap } from './bundles/map-exports';
import type { ClientGame } from './client-game';
import type { ClientWorld } from './streaming/client-world';
import type { WorldManager } from './worlds/world-manager';

/** After this many seconds of play the map's bundle is fetched unasked, so that it is there when the network is not. */
const PREFETCH_SECONDS = 45;
/** A cell's coordinate is shifted by this to give its region's. */
const REGION_SHIFT = 8 - EXPLORED_CELL_SHIFT;

interface Mapped {
  readonly game: ClientGame;
  readonly clientWorld: ClientWorld;
  readonly worlds: WorldManager;
  readonly bundles: BundleLoader;
  readonly ui: Ui;
  readonly playTime: number;
}

/** Fetches the map's bundle, and keeps a map of the open world. */
export class MapService implements Maps {
  hasFailed = false;
  private bundle: BundleExports['map'] | null = null;
  /** The latest download, which may have ended. */
  private download: Promise<void> | null = null;
  private isDownloading = false;
  private map: WorldMap | null = null;

  constructor(private readonly session: Mapped) {
    session.clientWorld.far.builds.listeners.push((cx, cz) => this.map?.chunkChanged(cx, cz));
  }

  load(): void {
    if (this.bundle || this.isDownloading) return;
    this.isDownloading = true;
    this.hasFailed = false;
    this.download = new Promise<void>((resolve) =>
      this.session.bundles.load('map', (error, bundle) => {
        this.bundle = bundle ?? null;
        this.isDownloading = false;
        this.hasFailed = error !== null;
        this.session.ui.rebuild();
        resolve();
      }),
    );
  }

  openChart(context: ScreenContext, zoom: MapZoom): Chart | null {
    if (!this.bundle) return null;
    return (this.map ??= this.bundle.createMap(this.describeLand())).open(context, zoom);
  }

  screenChanged(): void {
    const { screens } = this.session.ui;
    if (screens.isLoading) this.map = null;
    else if (!screens.isAt('map')) this.map?.close();
  }

  /** Does one slice. False if there is none to do. */
  step(): boolean {
    if (!this.download && this.session.playTime > PREFETCH_SECONDS) this.load();
    return this.map?.step() ?? false;
  }

  /** For scripts: resolves once the map, if it is open, has been painted. */
  async finish(): Promise<void> {
    const { ui } = this.session;
    if (!ui.screens.isAt('map')) return;
    await this.download;
    // This builds the screen, which is when it says what it shows.
    ui.describe();
    this.map?.finish();
    ui.rebuild();
  }

  private describeLand(): MapLand {
    const { game, worlds, clientWorld } = this.session;
    const { landscape, player } = game;
    // An old world has no record of where its player went, but they have been wherever it holds changed chunks.
    const files = landscape.places ? undefined : worlds.current?.held.files;
    return {
      landscape,
      isExplored: (x, z) =>
        player.exploration.isExplored(x, z) ||
        files?.holdsRegion(x >> REGION_SHIFT, z >> REGION_SHIFT) === true,
      builtTops(cx, cz): Int32Array | null {
        clientWorld.far.open(cx >> 4, cz >> 4);
        return clientWorld.far.builds.topsOf(cx, cz);
      },
    };
  }
}
