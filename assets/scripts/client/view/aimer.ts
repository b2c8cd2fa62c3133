import type { Intent, StrokeStart } from '../../protocol/intent';
import type { Ui } from '../../ui/ui';
import { Ray, type RayHit } from '../../voxel/raycast';
import type { ClientGame } from '../client-game';
import type { Parts } from '../parts';
import type { SceneRenderer } from '../scene-renderer';
import { aimAhead, faceAlong, steerByView } from './facing';

/** The last two are made later, so neither may be kept. */
interface Aimed {
  readonly parts: Parts;
  readonly game: ClientGame;
  readonly ui: Ui;
  readonly renderer: SceneRenderer;
}

/** Completes an intent with what depends on the camera: its aim, and under a free camera its heading. */
export class Aimer {
  constructor(
    private readonly intent: Intent,
    private readonly session: Aimed,
  ) {}

  /** Call once a frame, after the controls have written theirs. */
  writeIntent(isStill: boolean): void {
    const { intent } = this;
    const { parts, game, renderer } = this.session;
    if (parts.camera !== 'free' || !parts.player || isStill) return this.aim();
    const isWalking = intent.forward !== 0 || intent.right !== 0;
    renderer.placeCamera();
    steerByView(game, intent, renderer.camera.yaw);
    this.aim();
    if (intent.isBuilding && !isWalking) faceAlong(game, intent.aim);
  }

  findTarget(): RayHit | null {
    const { game, parts } = this.session;
    this.aim();
    if (parts.selector) game.aim();
    else game.targeting.target = null;
    return game.target;
  }

  /** Places the camera, as `findTarget` does, but casts no ray. */
  dropTarget(): void {
    this.session.renderer.placeCamera();
    this.session.game.targeting.target = null;
  }

  /** The coordinates are those of `Camera.aim`. */
  strokeAt(screenX: number, screenY: number): StrokeStart {
    const { game, renderer } = this.session;
    const { camera } = renderer;
    const ray = Object.assign(new Ray(), { x: camera.worldX, y: camera.y, z: camera.worldZ });
    renderer.aim(screenX, screenY, ray);
    return game.strokeAlong(ray);
  }

  private aim(): void {
    const { parts, game, ui, renderer } = this.session;
    renderer.placeCamera();
    // A free camera has no crosshair, so without a finger the player acts on what they face.
    if (parts.camera === 'free' && !ui.input.fingers.aimer) return aimAhead(game, this.intent.aim);
    renderer.aim(ui.aimX, ui.aimY, this.intent.aim);
    const { isThirdPerson, screenAim } = renderer;
    if (isThirdPerson && screenAim.isFaceHidden) ui.aimIsHidden(screenAim.isBlockHidden);
  }
}
