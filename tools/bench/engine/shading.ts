/** Runs inside the mini-game. It draws the game's own triangles with other fragment shaders. */
import type { Material } from '../../../assets/scripts/ports/frame';
import { cc, context, findSession } from './stopwatch';

/** Each makes a fragment shader from a material's own. */
const SHADINGS = {
  real: ({ fragment }: Material): string => fragment,
  plain: ({ textures }: Material): string =>
    `void main() { OUT_COLOR = ${textures.length > 0 ? `texture2D(u_${textures[0]}, gl_FragCoord.xy / 512.0)` : 'vec4(1.0)'}; }`,
  // It adds one to a pixel for either the fragments that are kept or those that are discarded.
  counting: ({ fragment }: Material): string => `
uniform bool u_countsDiscarded;
bool isDiscarded = false;
${fragment.replace('void main()', 'void shade()').replaceAll('discard;', '{ isDiscarded = true; return; }')}
void main() {
  shade();
  if (isDiscarded != u_countsDiscarded) discard;
  OUT_COLOR = vec4(1.0 / 255.0);
}`,
};

export type Shading = keyof typeof SHADINGS;

const { layers } = findSession().renderer;
const originals = layers.map(({ material }) => material);

/** Draws a frame, and waits until the rasteriser has finished it. */
export function drawFrame(): void {
  const gl = context();
  const { framePacer } = globalThis as unknown as { framePacer: { isLive: boolean } };
  framePacer.isLive = true;
  cc.director.tick(0);
  framePacer.isLive = false;
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

/** A part makes its materials again when it is switched on. The first frame then compiles and uploads. */
export function useShading(shading: Shading): void {
  layers.forEach((layer, i) =>
    Object.assign(layer, { material: { ...originals[i], fragment: SHADINGS[shading](originals[i]) } }),
  );
  for (const part of cc.director.getScene()?.getComponentsInChildren('GamePart') ?? []) {
    part.enabled = false;
    part.enabled = true;
  }
  drawFrame();
}

/**
 * The mean number of fragments in a pixel that pass the depth test when their turn comes. Each draw is made twice, and
 * its discarded fragments go first, so those that the same draw would have hidden are counted too.
 */
export function countFragments(): number {
  const gl = context();
  const [draw, clear] = [gl.drawElements.bind(gl), gl.clear.bind(gl)];
  useShading('counting');
  gl.clear = (mask): void => {
    gl.clearColor(0, 0, 0, 1);
    clear(mask);
  };
  gl.drawElements = (...args): void => {
    const program = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram;
    const [writesDepth, blends] = [gl.getParameter(gl.DEPTH_WRITEMASK) as boolean, gl.isEnabled(gl.BLEND)];
    const factors = [gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA].map(
      (name) => gl.getParameter(name) as number,
    );
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE);
    for (const countsDiscarded of [true, false]) {
      gl.uniform1i(gl.getUniformLocation(program, 'u_countsDiscarded'), Number(countsDiscarded));
      gl.depthMask(writesDepth && !countsDiscarded);
      draw(...args);
    }
    // The engine remembers the state that it has set.
    gl.blendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
    if (!blends) gl.disable(gl.BLEND);
  };
  drawFrame();
  Object.assign(gl, { drawElements: draw, clear });
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const pixels = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  let fragments = 0;
  for (let i = 0; i < pixels.length; i += 4) fragments += pixels[i];
  return fragments / (width * height);
}
