import { readBuild, writeBuild } from '../../assets/bundles/importers/builds';
import { finish } from '../../assets/scripts/core/finish';
import { emptyBlueprint } from '../../assets/scripts/protocol/blueprint';
import { cellNamed } from '../../assets/scripts/registry/blocks/block-states';
import { ClearSource, Pasting, UPRIGHT } from '../../assets/scripts/sim/edits/pasting';
import { decodeBlueprint, encodeBlueprint } from '../../assets/scripts/storage/blueprints/blueprint-codec';
import { Bounds } from '../../assets/scripts/voxel/bounds';
import { play } from '../support/sessions';

/** Two memories, each with a lamp in front, of which only the first has been set. */
function latches() {
  const blueprint = emptyBlueprint(3, 1, 2);
  const [memory, lamp] = [cellNamed('memory', { facing: '+z' }), cellNamed('lamp')];
  blueprint.cells.set([memory, 0, memory, lamp, 0, lamp]);
  blueprint.memories.set(0, 1);
  return blueprint;
}

async function workshop() {
  const { game, session, run } = await play({ mode: 'creative' });
  const apply = async (...edits) => {
    session.game.player.editor.build(edits);
    await game.settle();
    run(1000);
  };
  const { circuits } = session.game.simulation.systems;
  const exported = (x, z) => game.exportBuild([x, 64, z], [x + 2, 64, z + 1], 'schem');
  const copy = async (x, z) => finish(readBuild(await exported(x, z))).blueprint;
  return { game, run, apply, copy, exported, isLive: (x, z) => circuits.isLive(x, 64, z) };
}

test('memories go through blueprint bytes and a .schem', () => {
  expect(finish(decodeBlueprint(finish(encodeBlueprint(latches()))))).toEqual(latches());
  expect(finish(readBuild(finish(writeBuild(latches(), 'schem')))).blueprint).toEqual(latches());
});

test('a circuit keeps what it remembers when it is pasted, copied, turned and moved', async () => {
  const { apply, copy, isLive } = await workshop();
  await apply(new Pasting(latches(), { x: 4, y: 64, z: 15 }, UPRIGHT));
  expect([isLive(4, 16), isLive(6, 16)]).toEqual([true, false]);

  const copied = await copy(4, 15);
  expect([...copied.memories].filter(([index]) => index < 3)).toEqual([[0, 1]]);
  const moved = new Pasting(copied, { x: 4, y: 64, z: 15 }, { turns: 0, isFlipped: true });
  await apply(moved, new ClearSource(new Bounds().set(4, 64, 15, 6, 64, 16), moved));
  expect([isLive(4, 16), isLive(6, 16)]).toEqual([false, true]);

  await apply(new Pasting(copied, { x: 10, y: 64, z: 4 }, { turns: 2, isFlipped: false }));
  expect([isLive(10, 4), isLive(12, 4)]).toEqual([false, true]);
});

test('and when it is pasted into land that is not loaded', async () => {
  const { game, run, copy, isLive } = await workshop();
  await game.importBuild(finish(writeBuild(latches(), 'schem')), 5000, 64, 0);
  expect((await copy(5000, 0)).memories.get(0)).toBe(1);
  game.teleport(5000, 64, 5);
  await game.settle();
  run(1000);
  expect([isLive(5000, 1), isLive(5002, 1)]).toEqual([true, false]);
});
