/** Single parts of the game, beside their peers. */
import { modeName, MODES, row, short, table, verdict } from '../report';
import { once, race } from '../runner';
import { LAND_NAMES, LANDS } from '../scenes';

export function meshing(): void {
  table(
    'Meshing a column',
    'Mode',
    'Ours, ms',
    'noa, ms',
    'Speed',
    'Budget',
    'Ours, KB',
    'noa, KB',
    'Budget',
  );
  for (const jit of MODES) {
    const least = jit ? 15 : 10;
    for (const terrain of ['game', 'reference'] as const) {
      const lightings = terrain === 'game' ? [false, true] : [true];
      const [noa, ...ours] = race(
        () => once(jit, 'meshNoa', terrain),
        ...lightings.map((lit) => () => once(jit, 'meshOurs', terrain, lit)),
      );
      for (const [i, lit] of lightings.entries()) {
        const { ms, kilobytes } = ours[i];
        const speed = [`${short(noa.ms / ms)}×`, verdict(`${least}×`, noa.ms / ms >= least)];
        const size = [kilobytes, noa.kilobytes, verdict('a third', kilobytes * 3 <= noa.kilobytes)];
        row(
          `${terrain} land, ${lit ? 'real light' : 'full sky'}`,
          modeName(jit),
          ms,
          noa.ms,
          ...speed,
          ...size,
        );
      }
    }
  }
}

export function generation(): void {
  table('Generating a column', 'Ours, ms', 'Per voxel, ms', 'Speed', 'Budget', 'Lighting it, ms');
  for (const [preset, jit] of LANDS.flatMap((land) => MODES.map((mode) => [land, mode] as const))) {
    const [ours, { ms }] = race(
      () => once(jit, 'generateOurs', false, preset),
      () => once(jit, preset === 'wilds' ? 'generateWildsPerVoxel' : 'generatePerVoxel'),
    );
    row(
      `${LAND_NAMES[preset]}, ${modeName(jit)}`,
      ours.ms,
      ms,
      `${short(ms / ours.ms)}×`,
      verdict('10×', ms / ours.ms >= 10),
      ours.withLight - ours.ms,
    );
  }
}

export function queries(): void {
  table('Through the octree', 'Mode', 'Ours, ns', 'Peer, ns', 'Speed', 'Budget', 'Outcome: ours, peer');
  const kinds = [
    ['short', '8-block ray', 1],
    ['long', '128-block open ray', 3],
    ['sweep', 'Player sweep', 2],
  ] as const;
  for (const [query, name, least] of kinds) {
    for (const jit of MODES) {
      const [ours, peer] = race(
        () => once(jit, 'queryOurs', query),
        () => once(jit, 'queryPeer', query),
      );
      const speed = peer.ns / ours.ns;
      const outcomes = `${short(ours.outcome)}, ${short(peer.outcome)}`;
      row(
        name,
        modeName(jit),
        ours.ns,
        peer.ns,
        `${short(speed)}×`,
        verdict(`${least}×`, speed >= least),
        outcomes,
      );
    }
  }
}
