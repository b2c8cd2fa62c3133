/** Packs that are added in the Inspector, one of them the code in docs/first-block.md. */
import { transformSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { TILES } from '../../assets/scripts/baked/tiles';
import { sheetPlace } from '../../assets/scripts/render/textures/tile-sheet';
import { fromRoot, readJson } from '../../tools/paths';
import { firstBlock, PAD_PNG } from '../support/first-block';
import { around, isBlue, isRed, pixels, share } from '../support/pictures';
import { MIDDLE, useLab } from '../support/scenarios/lab';
import { encodePng } from '../support/textures';

const lab = useLab(true);

const WAV = readFileSync(fromRoot('assets/examples/moon/pound.wav'));
const ORANGE = [240, 120, 16];
const FILES = {
  'pad.png': PAD_PNG,
  'stripes.png': encodePng(32, { colorType: 2 }, (x) => (x % 2 ? [255, 0, 0] : [0, 0, 255])),
  'palette.png': encodePng(16, { colorType: 3, palette: [[0, 0, 0], ORANGE] }, () => [1]),
  'grey.png': encodePng(16, { colorType: 0 }, () => [90]),
  'deep.png': encodePng(16, { colorType: 6, depth: 16 }, () =>
    [...ORANGE, 255].flatMap((byte) => [byte, byte]),
  ),
  'interlaced.png': encodePng(32, { colorType: 2, isInterlaced: true }, () => ORANGE),
  'knock.wav': WAV,
};
const ASSETS = Object.entries(FILES).map(([path, content], i) => ({
  path,
  content,
  uuid: `7c1d5e2a-90b4-4f63-8a17-5b2c3d4e5f0${i}`,
}));

const KINDS = ['stripes', 'palette', 'grey', 'deep', 'interlaced'];
const SAMPLES = {
  name: 'samples',
  textures: {
    ...Object.fromEntries(KINDS.map((kind) => [`samples:${kind}`, `${kind}.png`])),
    grass_top: 'palette.png',
  },
  sounds: { 'samples:knock': 'knock.wav' },
  blocks: KINDS.map((kind) => ({
    name: `samples:${kind}`,
    label: { en: `${kind} 见本 みほん`, zh: kind },
    tiles: { side: `samples:${kind}` },
    hardness: 1,
    noise: 'samples:knock',
  })),
};

/** The text of a function that runs a TypeScript module, given the one object that holds all that it imports. */
function compile(source) {
  const tsconfigRaw = { compilerOptions: { experimentalDecorators: true } };
  const { code } = transformSync(source, { loader: 'ts', format: 'cjs', target: 'es2020', tsconfigRaw });
  return `((imports) => { const module = {}, require = () => imports; ${code}; return module.exports; })`;
}

/** Enters the main scene again with both components on GameRoot's node, and their files dragged onto their rows. */
async function addPacks({ cc, script }, { assets, samples }, defineSprings) {
  const { PackComponent } = await script('scripts/components/packs/PackComponent.ts');
  const { definePack } = await script('scripts/registry/pack-api.ts');
  const { SpringsPack } = defineSprings({ _decorator: cc._decorator, PackComponent, definePack });
  const Samples = cc._decorator.ccclass('Samples')(
    class extends PackComponent {
      pack = samples;
    },
  );
  const loaded = {};
  for (const { path, uuid } of assets)
    loaded[path] = await new Promise((resolve) =>
      cc.assetManager.loadAny(uuid, (_, asset) => resolve(asset.addRef())),
    );
  globalThis.fangcun = null;
  await new Promise((resolve) => cc.director.loadScene('main', resolve));
  // GameRoot starts in the next frame.
  const { node } = cc.director.getScene().getComponentInChildren('GameRoot');
  return [SpringsPack, Samples].map((type) => {
    const { textures, sounds } = node.addComponent(type);
    for (const row of textures) row.image = loaded[row.file];
    for (const row of sounds) row.clip = loaded[row.file];
    return [...textures, ...sounds].map(({ file }) => file);
  });
}

test.each(['cocos-wechat', 'cocos-web'])(
  'their PNGs are drawn, and their sounds played, on %s',
  async (target) => {
    const player = await lab.playFlat(target, { assets: ASSETS, query: 'mode=creative' });
    const { pack, component } = firstBlock();
    const springs = `(api) => ${compile(component)}({ ...api, ...${compile(pack)}(api) })`;
    const rows = await player.onEngine(
      new Function('scope', 'argument', `return (${addPacks})(scope, argument, ${springs})`) as never,
      { assets: ASSETS.map(({ path, uuid }) => ({ path, uuid })), samples: SAMPLES },
    );
    expect(rows).toEqual([['pad.png'], Object.keys(FILES).slice(1)]);
    await player.takeOver();
    const { game } = player;
    await game.teleport(0.5, 64, 0.5);
    await game.setTime(12);

    await game.setBlock(0, 65, -2, 'samples:stripes');
    const places = { palette: -4, grey: -2, deep: 2, interlaced: 4 };
    for (const [kind, x] of Object.entries(places)) await game.setBlock(x, 65, -5, `samples:${kind}`);
    await game.settle();
    await player.runEngine(50);
    const picture = await player.screenshot();
    const stripes = pixels(picture, { x: 300, y: 240, w: 244, h: 1 })
      .filter((pixel) => pixel[1] < 30)
      .map(isRed);
    expect(stripes.filter((red, i) => red !== stripes[i - 1])).toHaveLength(32);
    expect(share(picture, around({ x: 422, y: 240 }, 20), isBlue)).toBeCloseTo(0.5, 0);
    const isOrange = ([r, g, b]) => r > 1.5 * g && g > 2 * b;
    const isGrey = (pixel) => Math.max(...pixel) - Math.min(...pixel) < 15 && pixel[0] > 50 && pixel[0] < 100;
    for (const [kind, x] of Object.entries(places)) {
      const middle = around({ x: MIDDLE.x + x * 62, y: 202 }, 5);
      expect([kind, share(picture, middle, kind === 'grey' ? isGrey : isOrange)]).toEqual([kind, 1]);
    }
    // The grass is replaced, both as blocks and in the far view that the worker makes.
    expect(share(picture, { x: 240, y: 250, w: 60, h: 30 }, isOrange)).toBe(1);
    expect(share(picture, { x: 60, y: 198, w: 60, h: 3 }, ([r, g]) => r > g)).toBe(1);
    expect((await game.stats()).worker).toBe(true);

    await game.setBlock(5, 63, 5, 'springs:pad');
    await game.teleport(5.5, 64, 5.5);
    await player.run(500);
    expect((await game.player()).y).toBeGreaterThan(67);

    if (target !== 'cocos-wechat') return;
    await player.tap({ x: 600, y: 90 });
    await game.setBlock(5, 63, 5, 'samples:grey');
    await player.run(1200);
    expect(await player.phone('takeLog')).toContain(`sound file of ${WAV.length} bytes`);
  },
);

test('the editor’s preview gets the tiles that were painted on atlas.png, and an empty row is named', async () => {
  const sheet = PNG.sync.read(readFileSync(fromRoot('assets/textures/atlas.png')));
  const { x, y } = sheetPlace(TILES.bricks);
  sheet.data.set([...ORANGE, 255], (y * sheet.width + x) * 4);
  const { uuid } = readJson<{ uuid }>(fromRoot('assets/textures/atlas.png.meta'));
  const player = await lab.play('cocos-web', {
    assets: [{ path: 'painted.png', uuid, content: PNG.sync.write(sheet) }],
    query: 'preset=flat&seed=1&tier=low',
  });
  const { painted, refusal } = await player.onEngine(async ({ cc, script }, samples) => {
    const { loadPaintedTiles } = await script('scripts/components/packs/painted-atlas.ts');
    const { loadPacks } = await script('scripts/components/packs/load-packs.ts');
    const tiles: Map<string, { pixels }> = await new Promise(loadPaintedTiles as never);
    const node = Object.assign(new cc.Node('Extras'), { parent: cc.director.getScene() });
    Object.assign(node.addComponent('PackComponent'), { pack: samples });
    const error: Error = await new Promise((resolve) => loadPacks(node, resolve));
    return {
      painted: [...tiles].map(([name, tile]) => [name, ...tile.pixels.slice(0, 3)]),
      refusal: error.message,
    };
  }, SAMPLES);
  expect(painted).toEqual([['bricks', ...ORANGE]]);
  expect(player.problems.splice(0)).toEqual([expect.stringContaining('atlas.png has been painted (bricks)')]);
  expect(refusal).toMatch(/pack "samples".*"stripes.png".*on the node "Extras", is empty/);
});
