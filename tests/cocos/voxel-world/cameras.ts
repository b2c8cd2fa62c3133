import { around, isGreen, share } from '../../support/pictures';
import { HAND, MIDDLE } from '../../support/scenarios/lab';
import { isMagenta } from '../../support/stage';
import { game, heard, onStage, picture, player, standAt, tap } from './page';

/** The tests of `WorldCamera`. */
export function testCameras() {
  test('a camera from above is drawn from, walked by and aimed through, across a move of the origin', async () => {
    await standAt(159.5, 0.5);
    await onStage((stage) => {
      const { cc, add, paint, find, world, listen } = stage;
      listen(world.node, 'originMoved');
      paint(add('Post', [160.5, 64.5, -3.5], 'WorldAnchor'), '#ff00ff');
      add('Asleep', [150, 70, 3], 'WorldAnchor').active = false;
      // It looks straight down, with the east at the top of the screen.
      const eye = add('Eye', [0, 0, 0], 'WorldCamera');
      eye.setRotationFromEuler(-90, -90, 0);
      const { worldPosition: feet } = find('GameRoot/PlayerController');
      const follow = () =>
        eye.setWorldPosition(find('GameRoot/PlayerController').worldPosition.clone().add3f(0, 16, 0));
      eye.setWorldPosition(feet.x, feet.y + 16, feet.z);
      cc.director.on(cc.Director.EVENT_AFTER_UPDATE, follow, eye);
      eye.on(cc.Node.EventType.NODE_DESTROYED, () => cc.director.targetOff(eye));
    });
    await player.runEngine(35);
    const stick = await player.middleOf('stick');
    await player.down(1, stick);
    await player.move(1, { x: stick.x, y: stick.y - 50 });
    await player.runEngine(500);
    await player.up(1);
    await player.runEngine(300);
    const { x, z } = await game.player();
    expect([x > 161, z]).toEqual([true, expect.closeTo(0.5, 3)]);
    expect(await heard()).toEqual([{ event: 'originMoved', x: 256, y: 0, z: 0 }]);
    const places = await onStage(({ find, world }) =>
      ['Own/Asleep', 'Own/Post', 'GameRoot/PlayerController'].map(
        (path) => world.toWorld(find(path).worldPosition).x,
      ),
    );
    expect(places).toEqual([150, 160.5, expect.closeTo(x, 3)]);

    // At 45°, a block that is `depth` below the camera is this many pixels wide.
    const onScreen = (east, south, depth) => {
      const scale = 195 / (depth * Math.tan(Math.PI / 8));
      return { x: MIDDLE.x + (south - z) * scale, y: MIDDLE.y - (east - x) * scale };
    };
    const above = await picture();
    expect(share(above, around(onScreen(160.5, -3.5, 15), 12), isMagenta)).toBe(1);
    expect([share(above, HAND, isGreen) > 0.9, share(above, around(MIDDLE, 4), isGreen)]).toEqual([true, 0]);
    await tap(onScreen(163.5, 3.5, 16));
    expect(await game.getBlock(163, 64, 3)).not.toBe('air');

    await onStage(({ find, cc }) => {
      cc.director.targetOff(find('Own/Eye'));
      find('Own/Eye').translate(new cc.Vec3(0, 0, 400), cc.Node.NodeSpace.WORLD);
    });
    await player.runEngine(35);
    await game.settle();
    expect([await game.getBlock(161, 63, 400), await game.getBlock(163, 64, 3)]).toEqual([
      'grass',
      expect.any(String),
    ]);
    await onStage(({ find }) => void (find('Own/Eye').active = false));
    await player.runEngine(35);
    expect(await onStage(({ find, cc }) => find('Main Camera').getComponent(cc.Camera).enabled)).toBe(true);
  });

  test('in the engine’s own loop, a camera under the player’s node turns with them and is never a frame late', async () => {
    await onStage(({ add, find }) => {
      const eye = add('Eye', [0, 0, 0], 'WorldCamera');
      eye.getComponent('WorldCamera').movesByView = false;
      eye.parent = find('GameRoot/PlayerController');
      eye.setPosition(0, 3, 5);
    });
    await player.runEngine(20);
    await player.down(1, { x: 500, y: 150 });
    await player.move(1, { x: 600, y: 150 });
    await player.up(1);
    const { lags, yaw, walked } = await onStage(({ world, find, cc }) => {
      const { camera } = world.session.renderer;
      const eye = find('GameRoot/PlayerController/Eye');
      const from = world.playerPosition;
      world.script.pause(false);
      world.controls.hold({ forward: 1 });
      const lags = Array.from({ length: 20 }, () => {
        globalThis.engineScope.step(1 / 60);
        return cc.Vec3.distance(eye.worldPosition, camera);
      });
      world.controls.releaseAll();
      world.script.pause(true);
      eye.destroy();
      return { lags, yaw: camera.yaw, walked: cc.Vec3.distance(from, world.playerPosition) };
    });
    expect([Math.max(...lags), yaw, walked > 1]).toEqual([
      expect.closeTo(0, 6),
      expect.closeTo(-30, 3),
      true,
    ]);
  });
}
