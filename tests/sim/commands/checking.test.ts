import fc from 'fast-check';
import { emptyBlueprint } from '../../../assets/scripts/protocol/blueprint';
import { checkCommand, COMMAND_TYPES } from '../../../assets/scripts/protocol/commands';
import { blockId } from '../../../assets/scripts/registry/blocks/block-table';
import type { Mode } from '../../../assets/scripts/registry/definitions/common';
import { ChunkCodec } from '../../../assets/scripts/storage/worlds/chunk-codec';
import { HeadlessWorld } from '../../support/headless';
import { square } from '../../support/worlds';
import { anyCommand, commandOf, damagedCommand } from './arbitraries';

const BUILDER_COMMANDS = [
  'setBlock',
  'fill',
  'paste',
  'copy',
  'teleport',
  'give',
  'spawn',
  'setTime',
  'setWeather',
  'hurt',
  'setHealth',
  'undo',
  'redo',
];
const MEMBER_COMMANDS = [
  'sendStack',
  'throwStack',
  'craft',
  'trade',
  'adjustPart',
  'writeSign',
  'quickStack',
  'choose',
  'nameCreature',
  'placeBlock',
  'setPlan',
];
const OWNER_COMMANDS = ['setRules', 'setMode'];
const CREATIVE_COMMANDS = [
  'takeFromPalette',
  'chooseTool',
  'useTool',
  'adjustTool',
  'holdRelief',
  'readSelection',
  'buildShape',
  'pasteBuild',
  'moveBuild',
  'stampRelief',
  'dab',
];
/** What the JavaScript engine says when the code trips over a value, as opposed to refusing it. */
const ACCIDENT =
  /Cannot (read|convert|mix|destructure)|is not (a function|iterable|defined)|Invalid (typed )?array/;

/** All that a command could change. The chunks round the origin are the only ones in which it may have written. */
function stateOf({ simulation }, { player }) {
  const { intent, toolbox, history, canMove, canBuild, movement } = player;
  const codec = new ChunkCodec(simulation.world.height);
  // An operation that was taken back asks for the water round it to be checked again, which changes nothing.
  const contentsOf = (chunk) => ({
    ...simulation.contents.describe(chunk),
    updates: [],
    time: undefined,
    updateActor: undefined,
    time: undefined,
  });
  const chunks = square(-1, 0).map(([cx, cz]) => simulation.world.chunkAt(cx, cz));
  return JSON.stringify([
    simulation.describe(),
    [
      intent,
      toolbox.version,
      history.done.length,
      history.undone.length,
      canMove,
      canBuild,
      movement.autoJump,
    ],
    chunks.map((chunk) => chunk && Buffer.from(codec.encode(chunk, contentsOf(chunk))).toString('hex')),
  ]);
}

test.each(['creative', 'survival'])(
  'in %s mode any command is applied, or refused with a cause and no change, and the world can still be saved',
  (mode) => {
    const [applied, refused] = [new Set(), new Set()];
    const script = fc.array(fc.oneof({ weight: 3, arbitrary: anyCommand }, damagedCommand), {
      minLength: 60,
      maxLength: 60,
    });
    fc.assert(
      fc.property(script, (commands) => {
        const world = HeadlessWorld.create({ mode });
        const ann = world.join('ann', 0);
        // This one keeps the origin loaded wherever the other goes.
        world.join('bo', 20);
        for (const command of commands) {
          const before = stateOf(world, ann);
          const reply = ann.start(command);
          world.settle();
          expect(reply.count).toBe(1);
          (reply.error ? refused : applied).add(command?.type);
          if (reply.error) {
            expect(reply.error.message).toMatch(/\w+ .*\.$/s);
            expect(reply.error.message).not.toMatch(ACCIDENT);
            expect(stateOf(world, ann) === before).toBe(true);
          }
          // The simulation throws from here if any rule does.
          world.run(0.1);
          world.simulation.setMode(mode as Mode);
        }
        // A save is JSON, which has no −0.
        const saved = JSON.parse(JSON.stringify(ann.player.describe()));
        const reopened = world.reopen();
        reopened.join('bo');
        expect(reopened.join('ann').player.describe()).toEqual({
          ...saved,
          yaw: expect.closeTo(saved.yaw, 9),
        });
      }),
      { numRuns: 20, endOnFailure: true },
    );
    // This world has no course to stand on. tests/courses has one.
    const isAllowed = (type) =>
      type !== 'standAt' && (mode === 'creative' || !CREATIVE_COMMANDS.includes(type));
    expect(COMMAND_TYPES.filter((type) => isAllowed(type) !== applied.has(type))).toEqual([]);
    expect(refused.size).toBeGreaterThan(20);
  },
);

test('checking a damaged command either passes it or says what is wrong', () => {
  fc.assert(
    fc.property(damagedCommand, (command) => {
      try {
        checkCommand(command);
      } catch (error) {
        expect(error.message).toMatch(/^(A command's type is one of|The command "\w+" has a bad "[\w.]+")/);
      }
    }),
    { numRuns: 3000 },
  );
});

test.each([
  [{ type: 'select', slot: 9 }, '"select" has a bad "slot"'],
  [{ type: 'moveStack', from: { slot: 0, at: { x: 0.5, y: 0, z: 0 } }, to: { slot: 1 } }, 'bad "from.at.x"'],
  [{ type: 'look', yaw: NaN, pitch: 0 }, 'bad "yaw"'],
  [{ type: 'input', forward: 0, right: 0, held: 0, pressed: 0, aim: [0, 0, 0] }, 'length 1'],
  [{ type: 'toString' }, 'type is one of'],
  [{ type: 'holdRelief', picture: { width: 1, height: 1, greys: new Float32Array(1) } }, 'grey picture'],
  ...['', 'A b', 'air'].map((name) => {
    const contents = new Map([[0, [{ slot: 0, name, count: 1, wear: 0 }]]]);
    return [
      { type: 'holdBlueprint', blueprint: { ...emptyBlueprint(1, 1, 1), contents }, toPaste: true },
      'a blueprint',
    ];
  }),
])('%j is refused', (command, cause) => {
  expect(() => checkCommand(command)).toThrow(cause as string);
});

test.each([
  ['creative', 'builder', OWNER_COMMANDS],
  ['survival', 'builder', [...OWNER_COMMANDS, ...BUILDER_COMMANDS, ...CREATIVE_COMMANDS]],
  ['creative', 'visitor', [...OWNER_COMMANDS, ...BUILDER_COMMANDS, ...CREATIVE_COMMANDS, ...MEMBER_COMMANDS]],
] as const)('in %s mode a %s is refused exactly %j', (mode, role, forbidden: readonly string[]) => {
  const world = HeadlessWorld.create({ mode });
  const guest = world.join('guest');
  world.simulation.setRole(guest.player, role);
  const isWellFormed = (command) => !/has a bad/.test(guest.start(command).error?.message);
  const isForbidden = (command) => {
    const before = stateOf(world, guest);
    const { error } = guest.start(command);
    world.settle();
    const isDenied = /^Only the owner|^A visitor cannot|^The command "\w+" needs creative mode/.test(
      error?.message,
    );
    return isDenied && stateOf(world, guest) === before;
  };
  // Whether a visitor may send these depends on their fields.
  const varying = role === 'visitor' ? ['moveStack', 'sortStacks', 'holdBlueprint', 'setMirror'] : [];
  for (const type of COMMAND_TYPES.filter((each) => !varying.includes(each))) {
    const answers = fc.sample(commandOf(type), 8).filter(isWellFormed).map(isForbidden);
    expect([type, [...new Set(answers)]]).toEqual([type, [forbidden.includes(type)]]);
  }
});

test('a held blueprint with a cell that is no block fails when it is pasted, and is taken back', () => {
  const world = HeadlessWorld.create();
  const guest = world.join('guest');
  const blueprint = emptyBlueprint(1, 20, 1);
  blueprint.cells.fill(blockId('bricks'))[19] = 0xffff;
  guest.send({ type: 'holdBlueprint', blueprint, toPaste: true });
  guest.place(3, 3);
  expect(() => guest.send({ type: 'useTool', action: 'commit' })).toThrow('65535, which is no block');
  expect([world.block(3, 64, 3), guest.player.history.canUndo]).toEqual(['air', false]);
});

test('in survival mode nobody flies or pastes', () => {
  const world = HeadlessWorld.create({ mode: 'survival' });
  const guest = world.join('guest');
  expect(() => guest.send({ type: 'fly', on: true })).toThrow('creative');
  expect(() =>
    guest.send({ type: 'holdBlueprint', blueprint: emptyBlueprint(1, 1, 1), toPaste: true }),
  ).toThrow('creative');
  guest.hold({ flyPressed: true });
  world.run(0.1);
  expect([guest.player.movement.flying, guest.player.toolbox.tool]).toEqual([false, 'hand']);
});

test('chests, parts and traders are out of a distant player’s reach', () => {
  const world = HeadlessWorld.create({ mode: 'survival' });
  const ann = world.join('ann', 0);
  ann.give('jade', 5);
  ann.give('gold_ingot');
  ann.setBlock([40, 64, 0], 'chest');
  ann.setBlock([41, 64, 0], 'delay');
  const before = stateOf(world, ann) + JSON.stringify(world.state(41, 64, 0));
  ann.send({ type: 'sendStack', from: { slot: 0 }, to: { x: 40, y: 64, z: 0 } });
  ann.send({ type: 'adjustPart', at: { x: 41, y: 64, z: 0 }, change: 'more' });
  ann.send({ type: 'trade', trade: 3 });
  expect(stateOf(world, ann) + JSON.stringify(world.state(41, 64, 0))).toBe(before);
  expect(world.events).toEqual(Array(3).fill({ type: 'message', message: 'tooFar', to: 'ann' }));
});
