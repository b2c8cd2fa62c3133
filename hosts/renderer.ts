import * as twgl from 'twgl.js';
import type { Frame, Layer, Material } from '../assets/scripts/ports/frame';
import { MAX_MESH_QUADS } from '../assets/scripts/ports/frame';
import {
  INDICES_PER_QUAD,
  MeshMirror,
  quadIndices,
  type GpuMesh,
} from '../assets/scripts/render/mesh-mirror';
import { assembleProgram } from '../assets/scripts/render/shaders/program';
import { UNIFORM, UNIFORM_MEMBERS } from '../assets/scripts/render/shaders/uniforms';
import { rowsChangedSince } from '../assets/scripts/render/textures/changed-rows';

const DRAW_OFFSET = 'uniform vec3 u_drawOffset;\n#define DRAW_OFFSET u_drawOffset';

interface VertexBuffer extends GpuMesh {
  readonly buffer: WebGLBuffer;
}

interface LayerState {
  readonly layer: Layer;
  readonly program: twgl.ProgramInfo;
  readonly drawOffset: WebGLUniformLocation | null;
  readonly mirror: MeshMirror<VertexBuffer>;
}

/** Draws a frame's layers with WebGL 1. */
export class Renderer {
  private readonly layers: readonly LayerState[];
  /** Views into the frame's uniforms, and its textures, by their names in GLSL. */
  private readonly uniforms: Record<string, Float32Array | WebGLTexture> = {};

  private readonly textureVersions: Record<string, number> = {};

  constructor(
    private readonly gl: WebGLRenderingContext,
    private readonly frame: Frame,
  ) {
    // Spares twgl from switching on every extension, some of which warn or are missing on phones.
    twgl.setDefaults({ addExtensionsToContext: false });
    Object.values(UNIFORM).forEach((offset, i) => {
      const { name, type } = UNIFORM_MEMBERS[i];
      this.uniforms[name] = frame.uniforms.subarray(offset, offset + (type === 'mat4' ? 16 : 4));
    });
    twgl.createBufferFromTypedArray(gl, quadIndices(MAX_MESH_QUADS), gl.ELEMENT_ARRAY_BUFFER);
    this.layers = frame.layers.map((layer) => {
      const program = this.compile(layer.material);
      const drawOffset = gl.getUniformLocation(program.program, 'u_drawOffset');
      const mirror = new MeshMirror(() => this.createBuffer());
      return { layer, program, drawOffset, mirror };
    });
    gl.depthFunc(gl.LEQUAL);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
  }

  draw(): void {
    const { gl, frame } = this;
    this.uploadTextures();
    gl.viewport(0, 0, frame.bufferWidth, frame.bufferHeight);
    gl.depthMask(true);
    gl.clearColor(0, 0, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    for (const state of this.layers) {
      state.mirror.sync(state.layer);
      if (state.layer.drawCount > 0) this.drawLayer(state);
    }
  }

  private uploadTextures(): void {
    const { gl } = this;
    for (const [name, bitmap] of Object.entries(this.frame.textures)) {
      const { width, height, version, isSmooth } = bitmap;
      const uploaded = this.textureVersions[name] ?? -1;
      if (uploaded === version) continue;
      this.textureVersions[name] = version;
      const [minMag, wrap] = isSmooth ? [gl.LINEAR, gl.REPEAT] : [gl.NEAREST, gl.CLAMP_TO_EDGE];
      const texture = (this.uniforms[`u_${name}`] ??= twgl.createTexture(gl, {
        width,
        height,
        minMag,
        wrap,
        auto: false,
      }));
      const { first, count, pixels } = rowsChangedSince(bitmap, uploaded);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, first, width, count, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    }
  }

  private drawLayer({ layer, program, drawOffset, mirror }: LayerState): void {
    const { gl } = this;
    const { blend, depth, cullBackFaces, format } = layer.material;
    gl.useProgram(program.program);
    twgl.setUniforms(program, this.uniforms);
    this.enable(gl.BLEND, blend);
    this.enable(gl.DEPTH_TEST, depth !== 'off');
    this.enable(gl.CULL_FACE, cullBackFaces);
    gl.depthMask(depth === 'write');

    const { attributes, stride } = format;
    for (let i = 0; i < attributes.length; i++) gl.enableVertexAttribArray(i);
    for (let d = 0; d < layer.drawCount; d++) {
      const { mesh, firstQuad, quadCount, x, z } = layer.draws[d];
      gl.bindBuffer(gl.ARRAY_BUFFER, mirror.get(mesh).buffer);
      for (let i = 0; i < attributes.length; i++) {
        const { type, size, offset } = attributes[i];
        const glType =
          type === 'float32' ? gl.FLOAT : type === 'uint16' ? gl.UNSIGNED_SHORT : gl.UNSIGNED_BYTE;
        gl.vertexAttribPointer(i, size, glType, type === 'unorm8', stride, offset);
      }
      gl.uniform3f(drawOffset, x, 0, z);
      gl.drawElements(
        gl.TRIANGLES,
        quadCount * INDICES_PER_QUAD,
        gl.UNSIGNED_SHORT,
        firstQuad * INDICES_PER_QUAD * 2,
      );
    }
    for (let i = 1; i < attributes.length; i++) gl.disableVertexAttribArray(i);
  }

  private compile(material: Material): twgl.ProgramInfo {
    const { vertex, fragment } = assembleProgram(material, 1, DRAW_OFFSET);
    const errors: string[] = [];
    const attribLocations: Record<string, number> = {};
    material.format.attributes.forEach(({ name }, i) => (attribLocations[name] = i));
    const errorCallback = (message: string): void => void errors.push(message);
    const program = twgl.createProgramInfo(this.gl, [vertex, fragment], { attribLocations, errorCallback });
    if (!program)
      throw new Error(`This device cannot compile the "${material.name}" shader.\n${errors.join('\n')}`);
    return program;
  }

  private createBuffer(): VertexBuffer {
    const { gl } = this;
    const buffer = gl.createBuffer();
    return {
      buffer,
      upload(vertices): void {
        gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
        gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.DYNAMIC_DRAW);
      },
      destroy: () => gl.deleteBuffer(buffer),
    };
  }

  private enable(capability: number, on: boolean): void {
    if (on) this.gl.enable(capability);
    else this.gl.disable(capability);
  }
}
