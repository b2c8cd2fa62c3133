/** Gathers the packs of a scene, and reads the assets that were dragged onto their components. */
import { assetManager, js, type Node } from 'cc';
import { EDITOR, PREVIEW } from 'cc/env';
import { GAME_PACKS } from '../../../packs/game-packs';
import { loadPackMedia, type PackMedia } from '../../client/pack-media';
import { neverFull, type Reply, replyWith } from '../../ports/files';
import type { PackFiles } from '../../ports/pack-files';
import type { Pack } from '../../registry/definitions/pack';
import { readImageAsset } from './engine-images';
import { PackComponent } from './PackComponent';
import { loadPaintedTiles } from './painted-atlas';

export interface LoadedPacks {
  /** Those of game-packs.ts come first. */
  readonly packs: readonly Pack[];
  readonly media: PackMedia;
}

function filesOf(components: readonly PackComponent[]): PackFiles {
  const componentOf = (name: string): PackComponent | undefined =>
    components.find(({ pack }) => pack.name === name);
  const missing = (component: PackComponent | undefined): Error =>
    new Error(
      component
        ? `its row in ${js.getClassName(component)}, on the node "${component.node.name}", is empty. Drag the file there in the Inspector.`
        : 'the scene has no PackComponent for this pack. Add one under GameRoot, and drag the file onto it.',
    );
  return {
    readPicture(pack, file, reply): void {
      const component = componentOf(pack);
      const image = component?.textures.find((row) => row.file === file)?.image;
      if (image) replyWith(reply, neverFull, () => readImageAsset(image));
      else reply(missing(component));
    },
    readBytes(pack, file, reply): void {
      const component = componentOf(pack);
      const clip = component?.sounds.find((row) => row.file === file)?.clip;
      // The game mixes all of its sounds itself, so it needs the clip's file and not the engine's player.
      if (clip) assetManager.loadAny({ url: clip.nativeUrl, ext: '.bin' }, reply);
      else reply(missing(component));
    },
  };
}

/** The engine finds subclasses, though its types refuse an abstract class. */
export function packComponentsUnder(root: Node): PackComponent[] {
  return root.getComponentsInChildren(PackComponent as unknown as new () => PackComponent);
}

/** For the enabled PackComponents at and under a node. It replies at once unless it must wait for a file. */
export function loadPacks(root: Node, reply: Reply<LoadedPacks>): void {
  const components = packComponentsUnder(root).filter(
    ({ enabled, node }) => enabled && node.activeInHierarchy,
  );
  const empty = components.find(({ pack }) => !pack);
  if (empty) return reply(new Error(`${js.getClassName(empty)} extends PackComponent, but sets no "pack".`));
  // A pack in game-packs.ts has a component too, if it has files.
  const packs = Array.from(new Set(GAME_PACKS.concat(components.map(({ pack }) => pack))));
  loadPackMedia(packs, filesOf(components), (error, media) => {
    if (!media) return reply(error);
    if (!PREVIEW && !EDITOR) return reply(null, { packs, media });
    loadPaintedTiles((textures) => {
      media.textures.forEach((texture, name) => textures.set(name, texture));
      reply(null, { packs, media: { ...media, textures } });
    });
  });
}
