export { default as raycast } from 'fast-voxel-raycast';
export { Chunk } from 'noa-engine/src/lib/chunk.js';
export { Registry } from 'noa-engine/src/lib/registry.js';
export { TerrainMesher } from 'noa-engine/src/lib/terrainMesher.js';
export { default as sweep } from 'voxel-aabb-sweep';
