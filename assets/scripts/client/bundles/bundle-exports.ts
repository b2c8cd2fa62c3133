/** All that the main scripts know of the bundles. To import a bundle's script would load it at the start. */
import type { OnProgress } from '../../core/slices';
import type { Work } from '../../core/work';
import type { BundleName } from '../../ports/bundles';
import type { Platform } from '../../ports/platform';
import type { Blueprint } from '../../protocol/blueprint';
import type { Content } from '../../registry/content';
import type { BuildFormat, ImportedBuild, WriteOptions } from '../../storage/exchange/imported';
import type { PackedWorld } from '../../storage/worlds/backup';
import type { MapLand, WorldMap } from './map-exports';
import type { LoadedOnline, OnlineOptions, OnlineSession } from './online-exports';

interface ExampleExports {
  readonly packExample: (name: string, date: number, content: Content) => Work<PackedWorld>;
}

export interface BundleExports {
  readonly importers: {
    readonly readBuild: (file: Uint8Array, onProgress: OnProgress) => Work<ImportedBuild>;
    readonly writeBuild: (
      blueprint: Blueprint,
      format: BuildFormat,
      onProgress: OnProgress,
      options?: WriteOptions,
    ) => Work<Uint8Array>;
  };
  readonly example: ExampleExports;
  readonly garden: ExampleExports;
  readonly map: { readonly createMap: (land: MapLand) => WorldMap };
  readonly online: {
    readonly startOnline: (
      platform: Platform,
      session: OnlineSession,
      options: OnlineOptions,
    ) => LoadedOnline;
  };
  /** It hands its generator to `worldgen` by itself. */
  readonly wilds: Record<string, never>;
}

const registered: { -readonly [Name in BundleName]?: BundleExports[Name] } = {};

/** A bundle's entry calls this as it runs, since neither Cocos nor WeChat hands back what a bundle exports. */
export function registerBundle<Name extends BundleName>(name: Name, offered: BundleExports[Name]): void {
  registered[name] = offered;
}

export function exportsOf<Name extends BundleName>(name: Name): BundleExports[Name] | undefined {
  return registered[name];
}
