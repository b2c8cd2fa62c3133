/** The readers of PrismarineJS. Their stream library declares globals that jest.config.js injects, so Node's serves. */
jest.mock('readable-stream', () => jest.requireActual('node:stream'));

export * as pnbt from 'prismarine-nbt';
export { Schematic } from 'prismarine-schematic';
