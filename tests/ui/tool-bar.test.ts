import { UNIFORM } from '../../assets/scripts/render/shaders/uniforms';
import { hesitate, middleOf, tapControls } from '../support/actions';
import { FRAME } from '../support/sessions';
import { openSharing } from '../support/sharing';
import { workshop } from '../support/workshop';

const overlap = (a, b) => a !== b && a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

describe.each([
  [568, 320],
  [667, 375],
  [844, 390],
  [390, 844],
  [320, 568],
])('on %i×%i', (width, height) => {
  test.each([
    ['select', 9],
    ['box', 5],
    ['replace', 5],
  ])('the bar of the %s tool and the mirror’s card cover no other control', async (tool, count) => {
    const { game, tap, take, session, run } = await workshop();
    session.game.send({ type: 'setMirror', plane: { x: 0, y: 63, z: 0, axis: 'x', at: 0 } });
    take(tool);
    tap(0, 63, -10);
    session.resize(width, height, 2);
    for (let i = 0; i < 8; i++) {
      const settings = {
        scheme: i & 1 ? 'crosshair' : 'tap',
        leftHanded: !!(i & 2),
        language: i & 4 ? 'zh' : 'en',
      } as const;
      session.ui.screens.change(settings);
      run(FRAME);
      const { controls } = game.ui();
      const added = controls.filter(({ id }) => /^(tool|mirror)/.test(id));
      const faults = added.flatMap((each) => [
        ...controls.filter((other) => overlap(each, other)).map(({ id }) => `${each.id} covers ${id}`),
        ...(each.x < 0 || each.y < 0 || each.x + each.w > width ? [`${each.id} is cut off`] : []),
      ]);
      expect([settings, added.length, faults]).toEqual([settings, count + 3, []]);
    }
  });
});

describe('the mirror', () => {
  async function mirrored() {
    const shop = await workshop();
    shop.take('mirror');
    shop.tap(0, 63, -10);
    await shop.press('commit');
    const card = () => shop.game.ui().controls.find(({ id }) => id === 'mirror')?.text;
    shop.session.ui.screens.change({ language: 'en' });
    return { ...shop, card };
  }

  test('says that it is on and how far it reaches, until one tap turns it off', async () => {
    const shop = await mirrored();
    const { game, card, take, session } = shop;
    expect(card()).toBe('Mirror is on: Both sides change');
    game.teleport(30.5, 78, 0.5);
    expect(card()).toBe('Mirror is on: Also 60 blocks away');
    take('select');
    expect(card()).toBe('Mirror is on: Not for this tool');
    tapControls(shop, 'mirror.off');
    expect([card(), session.game.player.toolbox.mirroring.plane]).toEqual([undefined, null]);
  });

  test('has a card that a banner does not cover on an upright phone', async () => {
    const { game, session, run } = await mirrored();
    session.resize(390, 844, 2);
    const text = jest.spyOn(session.ui.layers.panels, 'text');
    session.ui.notify('tooFar');
    run(FRAME);
    const [, , middle] = text.mock.calls.find(([line]) => line === 'Too far: move closer');
    const card = game.ui().controls.find(({ id }) => id === 'mirror');
    expect(middle - 15).toBeGreaterThanOrEqual(card.y + card.h);
  });

  test.each([
    ['hand', 12],
    ['raise', 20 + 20],
  ])('marks the other side of what the %s tool is aimed at', async (tool, lines) => {
    const { game, take, session, run } = await mirrored();
    const { layer } = session.renderer.ghost;
    take(tool);
    game.teleport(3.5, 66, -5.5);
    run(FRAME);
    const plane = layer.quadsDrawn;
    session.ui.screens.change({ scheme: 'crosshair' });
    run(2 * FRAME);
    expect(layer.quadsDrawn - plane).toBe(lines + 1);
  });
});

test('a ghost shows its back faces only while the eye is inside it', async () => {
  const { game, take, tap, session, run } = await workshop();
  const showsBackFaces = () => session.renderer.uniforms[UNIFORM.ghost + 3];
  take('hollow');
  tap(-3, 63, -12);
  tap(3, 63, -8);
  run(200);
  expect(showsBackFaces()).toBe(0);
  game.teleport(0.5, 64, -9.5);
  run(2 * FRAME);
  expect([showsBackFaces(), session.renderer.ghost.layer.material.cullBackFaces]).toEqual([1, false]);
});

test('a double tap on Keep stores one blueprint', async () => {
  const started = await openSharing();
  const { walk, game, input, run, session } = started;
  await walk('buildTools', 'tool.select');
  game.look(0, -45);
  game.hold({ use: true });
  run(50);
  game.hold({});
  hesitate(started);
  const keep = middleOf(game, 'tool.keep');
  for (let i = 0; i < 2; i++) {
    input.touch('down', 1, ...keep);
    input.touch('up', 1, ...keep);
    if (i === 0) run(100);
  }
  await game.settle();
  expect(session.sharing.loaded.catalog.own).toHaveLength(1);
});
