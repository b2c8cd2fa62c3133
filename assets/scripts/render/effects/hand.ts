import { TILES } from '../../baked/tiles';
import { FACE_CORNERS, SOUTH } from '../../core/faces';
import { EMISSION } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import { iconTile, ITEMS } from '../../registry/items';
import { FACE_SHADE, shadeOfNormal } from '../box-faces';
import { itemQuads } from '../item-model';
import { lookAt } from '../players/looks';
import { HAND_MATERIAL, HAND_TAN } from '../shaders/sprites';
import { UNIFORM, type Uniforms } from '../shaders/uniforms';
import { litColor, SpriteBatch } from '../sprite-batch';

interface HandTunables {
  /** Seconds that one swing takes. */
  swingTime: number;
  /** How far the hand rises and falls at rest, in blocks. */
  breath: number;
}

export const HAND_DEFAULTS: Readonly<HandTunables> = { swingTime: 0.28, breath: 0.008 };

/** What the hand follows. */
export interface HandPose {
  /** An index into `LOOKS`, which gives the colours of the sleeve and the skin. */
  look: number;
  /** `AIR` for an empty hand. */
  held: number;
  /** While this is true, the hand keeps swinging. */
  digging: boolean;
  /** The camera's bob, in blocks. */
  swayX: number;
  swayY: number;
  /** The light cell at the eye. */
  light: number;
  aspect: number;
  /** From `animationClock`. */
  clock: number;
}

/** Seconds to lower one block out of sight, and as long again to raise the next. */
const SWAP_TIME = 0.09;
/** Blocks in front of the eye. On an upright phone it is further off, or it would fill half the width. */
const DISTANCE = 1;
const UPRIGHT_DISTANCE = 1.6;
/** The size at which a sixteenth of a block is drawn in the hand. */
const HELD_SCALE = 0.196 / 16;

/** The player's arm and the block in it, built in the camera's own space. */
export class Hand {
  readonly tunables: HandTunables = { ...HAND_DEFAULTS };
  readonly batch = new SpriteBatch('hand', HAND_MATERIAL, 32);
  private shown = AIR;
  /** 0 when raised, 1 when out of sight. */
  private lowered = 0;
  /** From 0 to 1 through a swing, and 1 at rest. */
  private swung = 1;
  /** What the batch was built for. */
  private builtFor = -1;
  private light = 0;
  private look = 0;
  /** The x, y and z axes of the piece being built. */
  private readonly axes = new Float64Array(9);

  swing(): void {
    if (this.swung > 0.5) this.swung = 0;
  }

  /** The shader moves it, so its quads are built only when the block or the light changes. */
  draw(seconds: number, pose: HandPose, uniforms: Uniforms): void {
    this.animate(seconds, pose);
    const arc = Math.sin(Math.sqrt(this.swung) * Math.PI);
    const lift = 0.05 * Math.sin(this.swung * 2 * Math.PI);
    const breath = Math.sin(pose.clock * 1.7) * this.tunables.breath;
    const distance = pose.aspect < 1 ? UPRIGHT_DISTANCE : DISTANCE;
    // On a wide phone it stays between the hotbar and the buttons, not out at the edge.
    const x = Math.min(pose.aspect, 2.1) * 0.46 * HAND_TAN * distance - 0.2 * arc + pose.swayX * 0.5;
    const y = -0.33 * distance + breath + lift + pose.swayY * 0.4 - 0.45 * distance * this.lowered;
    uniforms.set(UNIFORM.hand, x, y, -distance - 0.16 * arc, arc);

    this.light = pose.light | EMISSION[this.shown];
    this.look = pose.look;
    const appearance = (pose.look << 24) | (this.shown << 8) | this.light;
    if (appearance !== this.builtFor) this.build();
    this.builtFor = appearance;
    this.batch.draw();
  }

  private build(): void {
    this.batch.begin();
    this.turn(0.3, 0.72);
    this.addArm(this.shown === AIR ? -0.1 : 0.06);
    if (this.shown !== AIR) this.addHeld();
    this.batch.end();
  }

  private animate(seconds: number, { held, digging }: HandPose): void {
    this.swung = Math.min(1, this.swung + seconds / this.tunables.swingTime);
    if (digging && this.swung === 1) this.swung = 0;
    this.lowered += (held === this.shown ? -seconds : seconds) / SWAP_TIME;
    if (this.lowered >= 1) this.shown = held;
    this.lowered = Math.max(0, Math.min(1, this.lowered));
  }

  /** The arm runs back along z from its knuckles at `tip`, far enough that a swing does not show its end. */
  private addArm(tip: number): void {
    for (let face = 0; face < 6; face++) {
      this.useArmTile(TILES.skin, 6, 2);
      this.addFace(face, 0, -0.03, tip + 0.1, 0.062, 0.062, 0.1);
      this.useArmTile(TILES.cuff, 6, 1);
      this.addFace(face, 0, -0.03, tip + 0.225, 0.074, 0.074, 0.025);
      this.useArmTile(TILES.sleeve, 8, 0);
      this.addFace(face, 0, -0.03, tip + 0.55, 0.07, 0.07, 0.3);
    }
  }

  /** The first look has tiles of its own for the arm. The others have squares along the bottom of their collar's tile. */
  private useArmTile(tile: number, size: number, square: number): void {
    if (this.look === 0) this.batch.useTile(tile, 0, 0, size, size);
    else this.batch.useTile(TILES[`collar_${lookAt(this.look).name}`], 4 * square, 12, 4, 4);
  }

  private addHeld(): void {
    const icon = iconTile(this.shown);
    if (icon >= 0) {
      // A tool is drawn mirrored, so that it leans towards the middle of the view, with its handle in the hand.
      const isTool = ITEMS[this.shown].tool !== undefined;
      this.turn(-0.35, 0);
      this.batch.useTile(icon);
      if (isTool) this.addFace(SOUTH, -0.1, 0.14, 0.02, -0.2, 0.2, 0, 1);
      else this.addFace(SOUTH, 0.01, 0.1, 0.02, 0.15, 0.15, 0, 1);
      return;
    }
    this.turn(0.2, 0.16);
    for (const { corners, uvs, tile, normal } of itemQuads(this.shown)) {
      this.batch.color = litColor(this.light, shadeOfNormal(normal) * 0.7 + 0.3);
      corners.forEach(([x, y, z], i) => {
        this.batch.useTilePoint(tile, uvs[i][0], uvs[i][1]);
        this.addCorner((x - 8) * HELD_SCALE, (y - 8) * HELD_SCALE + 0.05, (z - 8) * HELD_SCALE - 0.02);
      });
    }
  }

  /**
   * Sets `axes` for the next piece: its far end is tipped up by `pitch`, and then it is turned by `yaw`. In radians.
   */
  private turn(yaw: number, pitch: number): void {
    const { axes } = this;
    const sinYaw = Math.sin(yaw);
    const cosYaw = Math.cos(yaw);
    const sinPitch = Math.sin(pitch);
    const cosPitch = Math.cos(pitch);
    axes[0] = cosYaw;
    axes[2] = -sinYaw;
    axes[3] = sinYaw * sinPitch;
    axes[4] = cosPitch;
    axes[5] = cosYaw * sinPitch;
    axes[6] = sinYaw * cosPitch;
    axes[7] = -sinPitch;
    axes[8] = cosYaw * cosPitch;
  }

  /** One face of a box, given by its middle and its half sizes in the model's space. */
  private addFace(
    face: number,
    x: number,
    y: number,
    z: number,
    halfX: number,
    halfY: number,
    halfZ: number,
    shade = FACE_SHADE[face] * 0.7 + 0.3,
  ): void {
    this.batch.color = litColor(this.light, shade);
    for (let i = 0; i < 4; i++) {
      const corner = FACE_CORNERS[face][i];
      this.addCorner(
        corner[0] ? x + halfX : x - halfX,
        corner[1] ? y + halfY : y - halfY,
        corner[2] ? z + halfZ : z - halfZ,
      );
    }
  }

  private addCorner(x: number, y: number, z: number): void {
    const { axes } = this;
    this.batch.addCorner(
      axes[0] * x + axes[3] * y + axes[6] * z,
      axes[4] * y + axes[7] * z,
      axes[2] * x + axes[5] * y + axes[8] * z,
    );
  }
}
