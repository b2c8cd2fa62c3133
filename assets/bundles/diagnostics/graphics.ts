import type { GraphicsContext } from '../../scripts/ports/diagnostics';

/** WebGL's numbers for them. */
const VENDOR = 0x1f00;
const RENDERER = 0x1f01;
const VERSION = 0x1f02;
const UNMASKED_VENDOR = 0x9245;
const UNMASKED_RENDERER = 0x9246;

/** The renderer, the vendor and the version. */
export function describeGraphics(gl: GraphicsContext): string[] {
  const isUnmasked = Boolean(gl.getExtension('WEBGL_debug_renderer_info'));
  const names = isUnmasked ? [UNMASKED_RENDERER, UNMASKED_VENDOR] : [RENDERER, VENDOR];
  return names.concat(VERSION).map((name) => String(gl.getParameter(name)));
}

/** The code of a call that has failed since this was last asked, or null. It waits for the GPU. */
export function takeGraphicsError(gl: GraphicsContext): string | null {
  const code = gl.getError();
  return code ? `0x${code.toString(16)}` : null;
}
