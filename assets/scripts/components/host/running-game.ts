import { type Camera, type Node, screen, sys } from 'cc';
import { ScreenWatcher } from '../../client/screen-watcher';
import type { Session } from '../../client/session';
import { readScreenSize } from '../../platform/wechat/wechat-screen';
import type { ScreenSize } from '../../ports/platform';
import { EngineInput } from '../engine-input';
import { GamePart } from '../GamePart';
import { PlayerController } from '../PlayerController';
import { Textures } from '../rendering/textures';
import { VoxelWorld } from '../world/VoxelWorld';
import { CameraLink } from './camera-link';
import { EngineWindow } from './engine-window';
import { SceneOrigin } from './scene-origin';

function readEngineScreenSize(): ScreenSize {
  const { windowSize, devicePixelRatio: pixelRatio } = screen;
  return { width: windowSize.width / pixelRatio, height: windowSize.height / pixelRatio, pixelRatio };
}

/** A session in a scene. Each frame has two halves, with the updates of the scene's other components between them. */
export class RunningGame {
  private readonly window = new EngineWindow();
  private readonly screenWatcher: ScreenWatcher;
  private readonly input: EngineInput;
  private readonly textures: Textures;
  private readonly parts: readonly GamePart[];
  private readonly playerNode: Node | null;
  private readonly origin: SceneOrigin;
  private readonly cameras: CameraLink;
  private readonly world = VoxelWorld.find();

  /** The parts of the game are the components at and under `root`. */
  constructor(
    readonly session: Session,
    root: Node,
  ) {
    // On WeChat the engine gives a cached size, which it stops refreshing after a few seconds.
    const isWeChat = sys.platform === sys.Platform.WECHAT_GAME;
    this.screenWatcher = new ScreenWatcher(session, isWeChat ? readScreenSize : readEngineScreenSize);
    this.input = new EngineInput(session.ui.input, () => this.window.setFrameRate(session.frameRate.full));
    this.textures = new Textures(session.renderer.textures);
    this.parts = root.getComponentsInChildren(GamePart as unknown as new () => GamePart);
    this.playerNode = this.parts.find((part) => part instanceof PlayerController)?.node ?? null;
    this.origin = new SceneOrigin(root, this.playerNode ? [this.playerNode] : []);
    this.cameras = new CameraLink(session, this.origin, root);
    this.world?.connect(session);
  }

  /** Runs the rules, and moves the nodes that follow them. `camera` is the `GameRoot`'s. */
  update(seconds: number, camera: Camera | null): void {
    const { session, parts, cameras } = this;
    const world = this.world?.isValid ? this.world : null;
    this.input.flush();
    cameras.choose(camera);
    cameras.read();
    session.parts.switchAllOff();
    for (const part of parts) if (part.isValid && part.enabledInHierarchy) part.prepare(session);
    world?.prepare(session);
    session.tick(seconds * 1000);
    this.origin.follow(session.renderer.camera);
    this.placePlayer();
    cameras.write();
    world?.announce(session);
  }

  /** Hands the frame to the engine, once a `WorldCamera` can move no more. */
  present(): void {
    const { session, parts, cameras, textures } = this;
    if (cameras.isLed) {
      cameras.read();
      session.drawLate();
      this.origin.follow(session.renderer.camera);
    }
    for (const part of parts)
      if (part.isValid && part.enabledInHierarchy) part.present(session.renderer, textures);
    textures.upload();
    this.window.match(session.renderer);
    this.window.setPointerLocked(session.ui.input.locked);
  }

  drawn(): void {
    this.session.frameDrawn(this.window.gl, () => this.window.read());
  }

  resized(): void {
    this.window.resized();
    this.screenWatcher.check();
  }

  checkContext(): void {
    if (this.window.isContextLost) this.session.saveAndRestart();
  }

  /** Resolves once the world has been stored, or that has failed, and it has been let go of. */
  stop(): Promise<void> {
    const { session } = this;
    if (this.world?.isValid) this.world.connect(null);
    this.screenWatcher.stop();
    this.input.dispose();
    this.textures.destroy();
    this.window.restore();
    session.platform.lockPointer(false);
    session.platform.keepScreenOn(false);
    return session.saveAndClose().catch((error: unknown) => {
      session.platform.warn(`The world could not be saved as its scene was left: ${String(error)}`);
      session.close();
    });
  }

  private placePlayer(): void {
    const { playerNode: node, origin } = this;
    const { renderer, game } = this.session;
    if (!node?.isValid || !game.isOpen) return;
    const { thirdPerson: figure } = renderer;
    figure.follow();
    node.setWorldPosition(figure.x - origin.x, figure.y, figure.z - origin.z);
    node.setWorldRotationFromEuler(0, game.player.movement.yaw, 0);
  }
}
