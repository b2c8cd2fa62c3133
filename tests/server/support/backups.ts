import { finish } from '../../../assets/scripts/core/finish';
import { concatBytes, seal } from '../../../assets/scripts/storage/record';
import { readBackup, writeBackup } from '../../../assets/scripts/storage/worlds/backup';
import { ByteWriter } from '../../../assets/scripts/core/bytes/byte-writer';

export const savedPlayer = (id, changes = {}) => ({
  ...{ id, x: 0.5, y: 64, z: 0.5, yaw: 0, pitch: 0, flying: false, fallen: 0, health: 1, food: 1, breath: 1 },
  ...{ selected: 0, stacks: [], bed: null, keepsakes: [], goals: [], ...changes },
});

/** A chunk of one block throughout. `padding` is stored beside its contents, to make it as large as a test needs. */
export function chunkOf(
  cx,
  cz,
  { name = 'stone', state = {}, padding = '', drops = [], creatures = [], texts = undefined } = {},
) {
  const life = { containers: [], updates: [], drops, creatures, parts: [], padding, texts };
  const header = Buffer.from(JSON.stringify({ cx, cz, palette: [{ name, state }], life }));
  const runs = new ByteWriter().varint(0).varint(16 * 16 * 128);
  const record = finish(seal('chunk', concatBytes([header, new Uint8Array(1), runs.drain()])));
  return { cx, cz, record, landmarks: [1, 2, 3, 4] };
}

export function backupFile(changes = {}, chunks = [chunkOf(5, -7)]) {
  const state = {
    ...{ name: 'Typed title', seed: 'typed seed', preset: 'flat', terrain: 1, height: 128, packs: ['base'] },
    ...{ mode: 'creative', requires: [], playedAt: 1, hour: 8, spawn: { x: 0.5, y: 64, z: 0.5 }, rules: {} },
    ...{ nextEntityId: 1, players: [savedPlayer('owner')], ...changes },
  };
  return finish(writeBackup({ state, chunks } as Parameters<typeof writeBackup>[0]));
}

export const openBackup = (file) => finish(readBackup(file));

/** A chunk as the fake room's `commit` takes it. */
export const plainChunk = (cx, cz, name) => {
  const chunk = chunkOf(cx, cz, { name });
  return { ...chunk, record: [...chunk.record] };
};
