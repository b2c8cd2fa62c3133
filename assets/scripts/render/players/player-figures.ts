import { FACE_YAWS } from '../../core/faces';
import { POSE_FLAGS } from '../../protocol/online/pose-flags';
import type { FriendView } from '../../protocol/views';
import { frontOf, propertyOf } from '../../registry/blocks/block-states';
import { EMISSION } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { World } from '../../voxel/world';
import type { Camera } from '../camera';
import { DrawLayer, type QuadBuffer } from '../layer';
import { PLAYER_MATERIAL } from '../shaders/players';
import { Animator, type FigureState } from './animator';
import { type Look, lookAt } from './looks';
import {
  cloudModel,
  FEET_UNIT,
  type HeldModel,
  heldModel,
  LEAN_UNIT,
  type LookModel,
  lookModel,
  type Piece,
  PLAYER_FORMAT,
} from './models';
import { JOINTS } from './solids';

/** Blocks within which a figure is drawn. Further off it would be only a few pixels, and its marker stands for it. */
export const FIGURE_SIGHT = 96;
/** Blocks within which a held icon has thickness. */
const DETAIL_SIGHT = 20;
/** A figure whose head is within this many blocks of the camera is left out, since it would fill the screen. */
const TOO_CLOSE = 0.7;
/** Of 255. A ghost is as faint as can be within `IN_THE_WAY` blocks, so that the racer behind it can see. */
const [FAINT, GHOSTLY] = [255, 100];
const IN_THE_WAY = 2;
const HEAD_HEIGHT = 1.45;
const TURN_UNITS = 65536 / (2 * Math.PI);
const CLOUD_JOINT = JOINTS.indexOf('cloud');
const WORDS_PER_QUAD = PLAYER_FORMAT.stride;

/** The player's own figure, for a view from outside. */
export interface OwnFigure extends FigureState {
  readonly look: number;
  /** It is in the way of the aim, so it is drawn see-through. */
  readonly isFaint: boolean;
}

/** Draws all players in one call. Each vertex carries its figure's place and its joint's angles. */
export class PlayerFigures {
  readonly layer = new DrawLayer('players', PLAYER_MATERIAL);
  readonly own = new Animator();
  private readonly animators = new WeakMap<FriendView, Animator>();
  private animatorCount = 0;
  private readonly looks = new Map<Look, LookModel>();
  private readonly heldModels: (HeldModel | undefined)[] = [];
  private cloud: Piece | null = null;
  /** Nothing is allocated until there is a figure to draw. */
  private buffer: QuadBuffer | null = null;
  /** The pieces in the buffer and their first words, so that only one that has changed or moved is copied again. */
  private readonly pieces: Piece[] = [];
  private readonly starts: number[] = [];
  /** How many more looks may be built in this frame. Without JIT each takes a few milliseconds. */
  private modelsLeft = 0;
  private count = 0;
  private end = 0;
  /** The words 0, 1 and 3 of the figure that is being added. */
  private place = 0;
  private heading = 0;
  private state = 0;

  constructor(private readonly world: World) {}

  animatorOf(friend: FriendView): Animator {
    let animator = this.animators.get(friend);
    if (!animator) this.animators.set(friend, (animator = new Animator(++this.animatorCount * 1.7)));
    return animator;
  }

  /** `ghosts` are drawn see-through. */
  draw(
    camera: Camera,
    friends: readonly FriendView[],
    own: OwnFigure | null,
    seconds: number,
    ghosts: readonly FriendView[] = [],
  ): void {
    this.count = this.end = 0;
    this.modelsLeft = seconds > 0 ? 1 : Infinity;
    if (!own || !this.add(camera, own, own.look, this.own, own.isFaint ? FAINT : 0, seconds))
      this.own.skip(seconds);
    for (let i = 0; i < friends.length + ghosts.length; i++) {
      const isGhost = i >= friends.length;
      const friend = isGhost ? ghosts[i - friends.length] : friends[i];
      const animator = this.animatorOf(friend);
      if (!this.add(camera, friend, friend.profile.look, animator, isGhost ? GHOSTLY : 0, seconds))
        animator.skip(seconds);
    }
    // The vertices of any later pieces may have been partly overwritten, so those are forgotten.
    this.pieces.length = this.count;
    if (this.end === 0 || !this.buffer) return;
    this.buffer.commit(this.end / WORDS_PER_QUAD);
    this.layer.draw(this.buffer, 0, this.end / WORDS_PER_QUAD);
  }

  /** Returns false if the figure is out of view, or must wait a frame for its model. */
  private add(
    camera: Camera,
    figure: FigureState,
    look: number,
    animator: Animator,
    faintness: number,
    seconds: number,
  ): boolean {
    const x = figure.x - camera.worldX;
    const y = figure.y - camera.y;
    const z = figure.z - camera.worldZ;
    const distance = Math.sqrt(x * x + (y + HEAD_HEIGHT) * (y + HEAD_HEIGHT) + z * z);
    if (distance > FIGURE_SIGHT || distance < TOO_CLOSE || !camera.frustum.seesFigure(x | 0, y | 0, z | 0))
      return false;
    const model = this.modelOf(lookAt(look));
    if (!model) return false;
    animator.update(figure, seconds, this.seatYawOf(figure));

    const { held, flags } = figure;
    const light = this.world.getLight(Math.floor(figure.x), Math.floor(figure.y + 1), Math.floor(figure.z));
    const lamp = Math.max(light & 15, EMISSION[held]);
    this.place = (x * FEET_UNIT + 32768.5) | ((z * FEET_UNIT + 32768.5) << 16);
    this.heading = ((y + animator.lift) * FEET_UNIT + 32768.5) | ((animator.bodyYaw * TURN_UNITS) << 16);
    this.state =
      (light & 0xf0) |
      lamp |
      ((animator.hurt * 255) << 16) |
      ((faintness > 0 && distance < IN_THE_WAY ? FAINT : faintness) << 24);

    const { body, head, headWithShutEyes } = model;
    for (let i = 0; i < body.length; i++) this.addPiece(body[i], animator);
    this.addPiece(animator.areEyesShut ? headWithShutEyes : head, animator);
    if (held !== AIR && (flags & POSE_FLAGS.dead) === 0) {
      const { near, far } = (this.heldModels[held] ??= heldModel(held));
      this.addPiece(distance < DETAIL_SIGHT ? near : far, animator);
    }
    if (flags & POSE_FLAGS.flying) this.addPiece((this.cloud ??= cloudModel()), animator);
    return true;
  }

  /** The way that its seat faces. Undefined if it is not seated, or the seat has no front. */
  private seatYawOf({ x, y, z, flags }: FigureState): number | undefined {
    if ((flags & POSE_FLAGS.seated) === 0) return undefined;
    const seat = this.world.getCell(Math.floor(x), Math.ceil(y) - 1, Math.floor(z));
    return propertyOf(seat, 'facing') === undefined ? undefined : FACE_YAWS[frontOf(seat)];
  }

  private modelOf(look: Look): LookModel | undefined {
    if (!this.looks.has(look) && this.modelsLeft-- > 0) this.looks.set(look, lookModel(look));
    return this.looks.get(look);
  }

  private addPiece(piece: Piece, { angles, lean }: Animator): void {
    const { place, heading } = this;
    const { joint } = piece;
    const start = this.end;
    const end = (this.end = start + piece.words.length);
    const words = this.reserve(end);
    const slot = this.count++;
    if (this.pieces[slot] !== piece || this.starts[slot] !== start) {
      words.set(piece.words, start);
      this.pieces[slot] = piece;
      this.starts[slot] = start;
    }
    const turns = ((angles[2 * joint] * TURN_UNITS) & 65535) | ((angles[2 * joint + 1] * TURN_UNITS) << 16);
    const state = this.state | ((joint === CLOUD_JOINT ? 128 : lean * LEAN_UNIT + 128.5) << 8);
    if (words[start] !== place) spread(words, start, end, place);
    if (words[start + 1] !== heading) spread(words, start + 1, end, heading);
    if (words[start + 2] !== turns) spread(words, start + 2, end, turns);
    if (words[start + 3] !== state) spread(words, start + 3, end, state);
  }

  /** The buffer's words, of which there are then at least this many. */
  private reserve(length: number): Int32Array {
    const old = this.buffer;
    if (old && old.words.length >= length) return old.words;
    const { words } = (this.buffer = this.layer.take(length / WORDS_PER_QUAD));
    if (!old) return words;
    words.set(old.words);
    this.layer.give(old);
    this.layer.trim();
    return words;
  }
}

/** Writes one word of every vertex, a quad at a time. */
function spread(words: Int32Array, start: number, end: number, word: number): void {
  for (let i = start; i < end; i += 28) words[i] = words[i + 7] = words[i + 14] = words[i + 21] = word;
}
