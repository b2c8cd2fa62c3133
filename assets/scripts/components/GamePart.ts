import { _decorator, Component, Node } from 'cc';
import type { Session } from '../client/session';
import type { Frame, LayerName } from '../ports/frame';
import { LayerRenderer } from './rendering/layer-renderer';
import type { Textures } from './rendering/textures';

const { ccclass } = _decorator;

/** Copies a component's properties to the tunables of the same names. */
export function tune<T extends object>(tunables: T, properties: Readonly<T>): void {
  for (const key in tunables) tunables[key] = properties[key];
}

/**
 * A component that owns one part of the game. While it is enabled, `GameRoot` calls `prepare` before
 * each frame and `present` after it. Disabling or removing it switches that part off.
 */
@ccclass('GamePart')
export abstract class GamePart extends Component {
  private _renderers: LayerRenderer[] | null = null;
  /** Holds its meshes. It stands at the scene's root, so that moving this component's node does not move the land. */
  private _meshes: Node | null = null;

  /** Switches its part on and passes on its properties, which can therefore be changed during play. */
  abstract prepare(session: Session): void;

  /** The layers that it draws. */
  protected abstract layerNames(): readonly LayerName[];

  present(frame: Frame, textures: Textures): void {
    const renderers = (this._renderers ??= frame.layers
      .filter((layer) => this.layerNames().includes(layer.name))
      .map((layer) => new LayerRenderer(layer, (this._meshes ??= this.createHolder()), textures)));
    for (let i = 0; i < renderers.length; i++) renderers[i].draw(frame.uniforms);
  }

  protected override onDisable(): void {
    this._renderers?.forEach((renderer) => renderer.destroy());
    if (this._meshes?.isValid) this._meshes.destroy();
    this._renderers = this._meshes = null;
  }

  private createHolder(): Node {
    const holder = new Node(`${this.node.name} meshes`);
    holder.layer = this.node.layer;
    this.node.scene.addChild(holder);
    return holder;
  }
}
