import { CCObject, Node } from 'cc';
import type { Bitmap, Layer } from '../../ports/frame';
import { Camera } from '../../render/camera';
import { UNIFORM, Uniforms } from '../../render/shaders/uniforms';
import { Sky } from '../../render/sky/sky';
import { writeAtlasUniforms } from '../../render/textures/atlas-builder';
import type { Spawn } from '../../worldgen/spawn';
import { LayerRenderer } from '../rendering/layer-renderer';
import { Textures } from '../rendering/textures';
import type { PreviewLand } from './preview-land';

/**
 * The game's shaders bring their own matrix, which would have to follow the editor's camera in every frame. This
 * swaps it for the matrix of whichever camera is drawing, so the uniforms are written only once.
 */
const ENGINE_CAMERA = `
#if __VERSION__ >= 300
layout(std140) uniform CCCamera { mat4 cc_matView, cc_matViewInv, cc_matProj, cc_matProjInv, cc_matViewProj; };
#else
uniform mat4 cc_matViewProj;
#endif
#define u_projection (cc_matViewProj * mat4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, u_eye.xyz, 1))
`;

const HOUR = 10;
/** In blocks. Fog and fading begin beyond this, so the preview has none. */
const FAR = 1e5;
/** Water reflects the sky as it would to an eye this many blocks above the spawn. */
const EYE_HEIGHT = 200;

function createUniforms({ x, y, z }: Spawn, atlas: Bitmap): Float32Array {
  const uniforms = new Uniforms();
  const sky = new Sky();
  const shadowWeights = new Float32Array(3);
  sky.tunables.haze = 0;
  const camera = Object.assign(new Camera(), { x, y: y + EYE_HEIGHT, z, sight: FAR });
  camera.writeUniforms(uniforms, 0);
  sky.writeUniforms(uniforms, camera, {
    hour: HOUR,
    underwater: false,
    inLava: false,
    detailDistance: FAR,
    shadowWeights,
  });
  writeAtlasUniforms(uniforms, atlas);
  // A screen this fine makes the shaders choose the sharpest mip level, however far off the real camera is.
  uniforms.set(UNIFORM.screen, FAR, FAR, FAR, FAR);
  return uniforms.values;
}

/** Shows a preview's land under a node that the editor neither lists nor saves. */
export class PreviewView {
  private readonly node = new Node('World preview');
  /** It is listed, so that a double click on it takes the editor's camera to the land. */
  private readonly marker = new Node('Spawn (preview)');
  private readonly textures: Textures;
  private readonly renderers: LayerRenderer[];

  constructor({ layers, spawn }: PreviewLand, atlas: Bitmap, parent: Node) {
    const { node, marker } = this;
    marker.hideFlags |= CCObject.Flags.DontSave | CCObject.Flags.LockedInEditor;
    marker.setPosition(spawn.x, spawn.y, spawn.z);
    marker.parent = parent;
    node.hideFlags |= CCObject.Flags.DontSave | CCObject.Flags.HideInHierarchy;
    node.layer = parent.layer;
    node.parent = parent;
    this.textures = new Textures({ atlas });
    const uniforms = createUniforms(spawn, atlas);
    this.renderers = layers.map(({ name, material, meshes, version, draws, drawCount }: Layer) => {
      const vertex = ENGINE_CAMERA + material.vertex;
      const forEditor = { ...material, name: `${material.name}-preview`, vertex };
      const renderer = new LayerRenderer(
        { name, material: forEditor, meshes, version, draws, drawCount },
        node,
        this.textures,
      );
      renderer.draw(uniforms);
      return renderer;
    });
    this.textures.upload();
  }

  destroy(): void {
    for (const renderer of this.renderers) renderer.destroy();
    this.textures.destroy();
    // When the whole scene goes, the nodes have gone first.
    for (const node of [this.node, this.marker]) if (node.isValid) node.destroy();
  }
}
