import { Camera, Node, Vec3 } from 'cc';
import type { Session } from '../../client/session';
import { WorldCamera } from '../world/WorldCamera';
import type { SceneOrigin } from './scene-origin';

const DEGREES = 180 / Math.PI;

/**
 * Keeps a Cocos camera and the game's own alike, since the game's shaders bring their own matrix and other nodes must
 * line up with what they draw. The `GameRoot`'s camera follows the game's, and the game's follows a `WorldCamera`.
 */
export class CameraLink {
  /** The one that is drawing. */
  private camera: Camera | null = null;
  /** For a `GameRoot` that names no camera. */
  private spare: Camera | null = null;
  private leader: WorldCamera | null = null;
  private readonly place = new Vec3();
  private readonly axes = [new Vec3(), new Vec3(), new Vec3()];

  constructor(
    private readonly session: Session,
    private readonly origin: SceneOrigin,
    private readonly root: Node,
  ) {}

  get isLed(): boolean {
    return this.leader !== null;
  }

  /** Call before each frame, with the `GameRoot`'s camera. Only one camera is left on, or the world would be drawn twice. */
  choose(named: Camera | null): void {
    const leader = WorldCamera.active;
    this.session.parts.camera = leader ? (leader.movesByView ? 'free' : 'following') : 'own';
    if (leader !== null && leader === this.leader) return;
    this.leader = leader;
    const own = named?.isValid ? named : this.findSpare();
    const camera = leader?.getComponent(Camera) ?? own;
    if (camera === this.camera) return;
    const leaders = this.root.scene.getComponentsInChildren(WorldCamera);
    for (const other of leaders.map((each) => each.getComponent(Camera)).concat(own, this.camera))
      if (other?.isValid && other !== camera) other.enabled = false;
    camera.enabled = true;
    this.camera = camera;
  }

  /** Gives the game the pose of the `WorldCamera`, if there is one. */
  read(): void {
    const { camera, leader, origin, axes } = this;
    if (!leader || !camera) return;
    if (camera.projection !== Camera.ProjectionType.PERSPECTIVE)
      throw new Error(
        `The WorldCamera on "${camera.node.name}" needs a perspective camera. For a flat look, give it a small field of view from further off.`,
      );
    const { hostCamera, camera: drawn } = this.session.renderer;
    const { worldPosition, worldRotation } = camera.node;
    const isVertical = camera.fovAxis === Camera.FOVAxis.VERTICAL;
    hostCamera.fieldOfView = isVertical
      ? camera.fov
      : 2 * DEGREES * Math.atan(Math.tan(camera.fov / DEGREES / 2) / drawn.aspect);
    hostCamera.showsPlayer = leader.showsPlayer;
    hostCamera.place(
      this.place.set(worldPosition).add3f(origin.x, 0, origin.z),
      Vec3.transformQuat(axes[0], Vec3.RIGHT, worldRotation),
      Vec3.transformQuat(axes[1], Vec3.UP, worldRotation),
      Vec3.transformQuat(axes[2], Vec3.FORWARD, worldRotation),
    );
  }

  /** Either camera takes the game's near and far planes, without which their depths could not be compared. */
  write(): void {
    const { camera } = this;
    const pose = this.session.renderer.camera;
    if (!camera) return;
    if (camera.near !== pose.near) camera.near = pose.near;
    if (camera.far !== pose.far) camera.far = pose.far;
    if (this.leader) return;
    camera.node.setWorldPosition(pose.x, pose.y, pose.z);
    camera.node.setWorldRotationFromEuler(pose.pitch, pose.yaw, 0);
    if (camera.fovAxis !== Camera.FOVAxis.VERTICAL) camera.fovAxis = Camera.FOVAxis.VERTICAL;
    if (camera.fov !== pose.fieldOfView) camera.fov = pose.fieldOfView;
  }

  /** The camera that a new scene comes with, or else one made here. */
  private findSpare(): Camera {
    if (this.spare?.isValid) return this.spare;
    const { scene, layer } = this.root;
    const seesWorld = (camera: Camera): boolean =>
      camera.enabledInHierarchy &&
      (camera.visibility & layer) !== 0 &&
      camera.projection === Camera.ProjectionType.PERSPECTIVE &&
      !camera.targetTexture &&
      !camera.getComponent(WorldCamera);
    let spare = scene.getComponentsInChildren(Camera).find(seesWorld);
    if (!spare) {
      spare = new Node('Main Camera').addComponent(Camera);
      spare.visibility |= layer;
      scene.addChild(spare.node);
    }
    // The engine's skybox would be drawn over the game's sky.
    spare.clearFlags = Camera.ClearFlag.SOLID_COLOR;
    return (this.spare = spare);
  }
}
