import { _decorator, Component, warn } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { clamp } from '../../core/numbers';
import { messageOf } from '../../registry/checks/pack-errors';
import { Content } from '../../registry/content';
import { buildAtlas } from '../../render/textures/atlas-builder';
import { PRESETS } from '../../worldgen/world-spec';
import { GameRoot } from '../GameRoot';
import { loadPacks, type LoadedPacks, packComponentsUnder } from '../packs/load-packs';
import { buildPreviewLand } from './preview-land';
import { PreviewView } from './preview-view';

const { ccclass, disallowMultiple, executeInEditMode, menu, property, requireComponent } = _decorator;

const LARGEST_RADIUS = 4;
/** With no seed the game would choose one at random, and the preview would change at each edit. */
const SAMPLE_SEED = '3';

/**
 * Shows the land round the spawn in the editor's scene view, for the seed, preset and packs of the `GameRoot` on its
 * node. The land is never saved into the scene. In play and in a build, it does nothing.
 */
@ccclass('WorldPreview')
@menu('Fangcun/WorldPreview')
@disallowMultiple
@executeInEditMode
@requireComponent(GameRoot)
export class WorldPreview extends Component {
  @property({ tooltip: 'Chunks to each side of the spawn', range: [0, LARGEST_RADIUS, 1], slide: true })
  radius = 2;

  private _view: PreviewView | null = null;
  /** All that the view was asked to be made from, as text. */
  private _recipe = '';

  /** The editor calls this only when it repaints the scene view, as it does after any property has changed. */
  protected override update(): void {
    if (!EDITOR_NOT_IN_PREVIEW) return;
    const root = this.getComponent(GameRoot) as GameRoot;
    const recipe = JSON.stringify([root.seed, root.preset, this.radius, this.describePacks()]);
    if (recipe === this._recipe) return;
    this._recipe = recipe;
    loadPacks(this.node, (error, loaded) => {
      // Reading the packs' files may take some frames, in which the properties can change again.
      if (!this.isValid || recipe !== this._recipe) return;
      this.clear();
      try {
        if (!loaded) throw error as Error;
        this._view = this.createView(root, loaded);
      } catch (thrown) {
        warn(`The world cannot be previewed. ${messageOf(thrown)}`);
      }
      repaint();
    });
  }

  protected override onDisable(): void {
    this.clear();
    this._recipe = '';
  }

  private createView({ seed, preset }: GameRoot, { packs, media }: LoadedPacks): PreviewView {
    const content = new Content(packs);
    // The meshes and the atlas both need the tiles that making the content has registered.
    const atlas = buildAtlas(media.textures);
    const radius = clamp(Math.round(this.radius), 0, LARGEST_RADIUS);
    const land = buildPreviewLand(content, seed.trim() || SAMPLE_SEED, PRESETS[preset], radius);
    return new PreviewView(land, atlas, this.node);
  }

  private describePacks(): unknown[] {
    return packComponentsUnder(this.node).map((each) => [
      each.uuid,
      each.enabledInHierarchy,
      each.textures.map(({ image }) => image?.uuid),
      each.sounds.map(({ clip }) => clip?.uuid),
    ]);
  }

  private clear(): void {
    this._view?.destroy();
    this._view = null;
  }
}

/** The editor's own components ask for a repaint this way, through a global that only the editor has. */
declare const cce: { Engine: { repaintInEditMode(): void } };

function repaint(): void {
  cce.Engine.repaintInEditMode();
}
