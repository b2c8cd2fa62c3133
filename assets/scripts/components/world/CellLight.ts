import { _decorator, Color, Component, type Material, MeshRenderer, Vec3 } from 'cc';
import { VoxelWorld } from './VoxelWorld';

const { ccclass, disallowMultiple, menu, property } = _decorator;

/** A node that stands on a block, or has sunk into it by rounding, is lit by the cell above. In blocks. */
const LIFT = 0.05;

interface LitMaterial {
  readonly instance: Material;
  /** In full light. */
  readonly color: Color;
}

const place = new Vec3();
const light = new Color();

/**
 * Darkens the models at and under its node to the light of the cell that the node is in, as blocks are: at night, in
 * caves and by lamps. It suits unlit materials best. It finds the models each time that it is enabled.
 */
@ccclass('CellLight')
@menu('Fangcun/World/CellLight')
@disallowMultiple
export class CellLight extends Component {
  @property({ tooltip: 'The colour property of the materials that is multiplied by the light' })
  uniform = 'mainColor';

  @property({ tooltip: 'The least light, so that it shows in the dark', range: [0, 1, 0.05], slide: true })
  glow = 0;

  /** Null until the first frame after enabling. */
  private _materials: LitMaterial[] | null = null;
  private readonly _applied = new Color(255, 255, 255, 255);

  protected override onDisable(): void {
    this.apply(Color.WHITE);
    this._materials = null;
  }

  protected override lateUpdate(): void {
    const world = VoxelWorld.current;
    if (!world.isReady) return;
    this._materials ??= this.findMaterials();
    const least = Math.round(this.glow * 255);
    const { r, g, b } = world.lightAt(world.toWorld(this.node.worldPosition, place).add3f(0, LIFT, 0), light);
    this.apply(light.set(Math.max(r, least), Math.max(g, least), Math.max(b, least), 255));
  }

  private findMaterials(): LitMaterial[] {
    const { uniform } = this;
    const found: LitMaterial[] = [];
    for (const renderer of this.getComponentsInChildren(MeshRenderer)) {
      renderer.sharedMaterials.forEach((shared, i) => {
        const instance = shared?.passes[0].getHandle(uniform) ? renderer.getMaterialInstance(i) : null;
        const color = instance?.getProperty(uniform);
        if (instance)
          found.push({ instance, color: new Color(color instanceof Color ? color : Color.WHITE) });
      });
    }
    if (found.length === 0)
      VoxelWorld.current.session.platform.warn(
        `CellLight found no material with the property "${uniform}" at or under "${this.node.name}".`,
      );
    return found;
  }

  private apply(tint: Readonly<Color>): void {
    if (this._applied.equals(tint)) return;
    this._applied.set(tint);
    for (const { instance, color } of this._materials ?? []) {
      // The material keeps the colour that it is given. Once its renderer is destroyed it has no passes.
      const lit = color.clone().multiply(tint);
      if (instance.passes.length > 0) instance.setProperty(this.uniform, lit);
    }
  }
}
