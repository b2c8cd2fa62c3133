import { clamp } from '../../../scripts/core/numbers';
import type { Rect } from '../../../scripts/ports/platform';
import { POSE_FLAGS } from '../../../scripts/protocol/online/pose-flags';
import type { FriendView, OnlineView } from '../../../scripts/protocol/views';
import { IS_CLEAR } from '../../../scripts/registry/blocks/block-traits';
import type { Camera } from '../../../scripts/render/camera';
import type { SpriteBatch } from '../../../scripts/render/sprite-batch';
import { distanceBetween, type Place } from '../../../scripts/voxel/coordinates';
import { castRay, Ray, RayHit } from '../../../scripts/voxel/raycast';
import type { Font } from '../../../scripts/ui/drawing/font';
import type { Labels, Scene } from '../../../scripts/ui/drawing/labels';
import { Painter } from '../../../scripts/ui/drawing/painter';
import { nearestFree, overlaps } from '../../../scripts/ui/free-space';
import { contains, inset } from '../../../scripts/ui/layout';
import { BUTTONS } from '../../../scripts/ui/settings';
import { fillIn, type StringKey } from '../../../scripts/ui/strings/strings';
import type { ScreenContext } from '../../../scripts/ui/screens/context';
import type { Pin, Remark } from '../../../scripts/ui/screens/online/friend-activity';
import {
  NEWS_LINE,
  paintNews,
  paintPin,
  paintPinArrow,
  paintTag,
  roughDistance,
  type Size,
} from './label-art';

/** A friend who is further than this, in blocks, gets a marker with a portrait and a distance in place of a name. */
const NAME_SIGHT = 40;
/** No more friends than this get a label: first those who are speaking, and then the nearest. */
const MOST_LABELS = 10;
/** Blocks from a figure's feet to the bottom of its label, and to the middle of its head. */
const LABEL_HEIGHT = 2.1;
const HEAD_HEIGHT = 1.4;
/** The most blocks, such as glass or grass, that a line of sight is followed through. */
const MOST_CLEAR_BLOCKS = 8;
/** The news starts this far under the corner buttons, which leaves room for the goal or the mirror's card. */
const NEWS_DROP = 52;
/** The room that is left for the arrow beside a pin at the edge of the screen. */
const ARROW_ROOM = 22;

/** A label's quads, which are painted once and then copied to wherever it is in each frame. */
class Label implements Rect {
  quads: Int32Array = new Int32Array(0);
  /** Says what the quads show. It is null when they must be painted again. */
  key: unknown = null;
  x = 0;
  y = 0;
  w = 0;
  h = 0;
  /** For a friend: how far away they are, and whether a block hides them. */
  distance = 0;
  isHidden = false;
  /** Where its foot belongs, in interface units. */
  footX = 0;
  footY = 0;
}

/**
 * The layer of names, markers, pins and news. It follows the camera, so it is put together again in each frame, but
 * apart from the rest of the interface and from labels that are already painted.
 */
export class FriendLabels implements Labels {
  /** Paints single labels, and is never drawn. */
  private readonly sketcher: Painter;
  /** By the friend, pin or remark that each is of. */
  private labels = new WeakMap<object, Label>();
  /** Where this frame's labels are. */
  readonly placed: Rect[] = [];
  private frames = 0;
  private readonly ray = new Ray();
  private readonly hit = new RayHit();
  private readonly point = { x: 0.5, y: 0.5 };

  constructor(
    private readonly painter: Painter,
    font: Font,
    private readonly context: ScreenContext,
    /** Those of a race, which are labelled as friends are. */
    private readonly ghosts: () => readonly FriendView[] = () => [],
  ) {
    this.sketcher = new Painter('labels', font);
  }

  private get batch(): SpriteBatch {
    return this.painter.batch;
  }

  setScale(zoom: number, pixelRatio: number): void {
    this.painter.setScale(zoom, pixelRatio);
    this.sketcher.setScale(zoom, pixelRatio);
    this.forget();
  }

  /** Has every label painted again. */
  forget(): void {
    this.labels = new WeakMap();
  }

  build(scene: Scene, online: OnlineView): void {
    const { activity } = this.context;
    this.frames++;
    this.placed.length = 0;
    this.addNews(activity.news);
    for (const pin of activity.pins) this.addPin(scene, pin);
    this.addOwnSpeech(scene, online);
    this.addFriends(scene, online.friends.concat(this.ghosts()));
  }

  private addFriends(scene: Scene, friends: readonly FriendView[]): void {
    const { activity, game, layout } = this.context;
    const shown: { friend: FriendView; label: Label; speech: StringKey | null }[] = [];
    for (let i = 0; i < friends.length; i++) {
      const friend = friends[i];
      const label = this.labelOf(friend);
      const isOnScreen = this.locate(scene.camera, friend, labelHeight(friend), label);
      if (!isOnScreen || label.footX < 0 || label.footX > layout.width || label.footY > layout.height)
        continue;
      if (label.footY < -layout.height / 2) continue;
      label.distance = distanceBetween(friend, game.player.movement.body);
      shown.push({ friend, label, speech: activity.speechOf(friend.profile.id) });
    }
    shown.sort(
      (a, b) => Number(a.speech === null) - Number(b.speech === null) || a.label.distance - b.label.distance,
    );
    for (let i = 0; i < shown.length && i < MOST_LABELS; i++) {
      const { friend, label, speech } = shown[i];
      // The lines of sight are shared out over frames, one in each.
      const isDue = label.key === null || this.frames % MOST_LABELS === i;
      if (isDue && label.distance <= NAME_SIGHT) label.isHidden = this.isHidden(scene, friend);
      this.paintFriend(friend, label, speech);
      this.placeClear(label, speech !== null);
    }
  }

  private paintFriend({ profile, flags }: FriendView, label: Label, speech: StringKey | null): void {
    const { context } = this;
    const isMarker = label.isHidden || label.distance > NAME_SIGHT;
    const isAway = (flags & POSE_FLAGS.away) !== 0;
    const distance = isMarker ? roughDistance(label.distance) : -1;
    const key = `${profile.look} ${distance} ${isAway} ${speech} ${profile.name}`;
    if (key === label.key) return;
    const notes = (isMarker ? [this.describe(distance)] : []).concat(isAway ? context.say('friendAway') : []);
    const look = isMarker ? profile.look : null;
    const tag = {
      name: profile.name,
      look,
      note: context.phrase(notes),
      speech: speech ? context.say(speech) : '',
    };
    this.paint(label, key, (painter) => paintTag(painter, tag));
  }

  private addOwnSpeech({ camera, own }: Scene, { self }: OnlineView): void {
    const speech = this.context.activity.speechOf(self.id);
    if (!own || !speech) return;
    const label = this.labelOf(own);
    if (!this.locate(camera, own, LABEL_HEIGHT, label)) return;
    const tag = { name: '', look: null, note: '', speech: this.context.say(speech) };
    this.paint(label, speech, (painter) => paintTag(painter, tag));
    this.placeClear(label, true);
  }

  /** A pin that is off the screen stays at its edge, with an arrow that says which way to turn. */
  private addPin({ camera }: Scene, pin: Pin): void {
    const { layout, game } = this.context;
    const label = this.labelOf(pin);
    const distance = roughDistance(distanceBetween(pin, game.player.movement.body));
    this.paint(label, distance, (painter) => paintPin(painter, pin.profile.name, this.describe(distance)));
    const isAhead = this.locate(camera, pin, 0, label);
    const { footX, footY } = label;
    if (isAhead && contains(layout.safe, footX, footY))
      return this.place(label, footX - label.w / 2, footY - label.h);

    const room = inset(layout.controlRoom, ARROW_ROOM);
    const right = isAhead
      ? footX - layout.width / 2
      : footX < layout.width / 2
        ? -layout.width
        : layout.width;
    const down = isAhead ? footY - layout.height / 2 : 0;
    const reach = 2 * Math.max(Math.abs(right) / (room.w - label.w), Math.abs(down) / (room.h - label.h));
    const { w, h } = label;
    const edge = {
      x: room.x + (room.w - w) / 2 + right / reach,
      y: room.y + (room.h - h) / 2 + down / reach,
      w,
      h,
    };
    const { x, y } =
      nearestFree(edge, room, this.placed.concat(BUTTONS.map((name) => layout.buttons[name]))) ?? edge;
    this.place(label, x, y);
    paintPinArrow(this.painter, x + w / 2, y + h, Math.atan2(-right, -down));
  }

  private addNews(news: readonly Remark[]): void {
    const { context } = this;
    const { pause } = context.layout;
    for (let i = 0; i < news.length; i++) {
      const remark = news[i];
      const label = this.labelOf(remark);
      this.paint(label, remark, (painter) => paintNews(painter, remark.profile, context.say(remark.text)));
      this.place(label, pause.x, pause.y + pause.h + NEWS_DROP + i * NEWS_LINE);
    }
  }

  private describe(distance: number): string {
    return fillIn(this.context.say('blocksAway'), distance);
  }

  private labelOf(subject: object): Label {
    let label = this.labels.get(subject);
    if (!label) this.labels.set(subject, (label = new Label()));
    return label;
  }

  private paint(label: Label, key: unknown, paint: (painter: Painter) => Size): void {
    if (key === label.key) return;
    const { sketcher } = this;
    sketcher.batch.begin();
    ({ w: label.w, h: label.h } = paint(sketcher));
    label.quads = sketcher.batch.copy();
    label.key = key;
  }

  /** Sets the label's foot to the point `height` blocks above a place. Returns false if that is behind the camera. */
  private locate(camera: Camera, { x, y, z }: Place, height: number, label: Label): boolean {
    const { point } = this;
    const { width, height: screenHeight } = this.context.layout;
    const isAhead = camera.project(x, y + height, z, point);
    label.footX = ((1 + point.x) * width) / 2;
    label.footY = ((1 - point.y) * screenHeight) / 2;
    return isAhead;
  }

  /** A label that would cover another goes just above that. If it still would, only a needed one is moved further. */
  private placeClear(label: Label, isNeeded: boolean): void {
    const { placed } = this;
    const { safe } = this.context.layout;
    const { w, h } = label;
    const rect = {
      x: clamp(label.footX - w / 2, safe.x, safe.x + safe.w - w),
      y: Math.max(safe.y, label.footY - h),
      w,
      h,
    };
    const covered = placed.find((other) => overlaps(rect, other));
    if (covered) rect.y = Math.max(safe.y, covered.y - h - 1);
    const free =
      covered && placed.some((other) => overlaps(rect, other))
        ? isNeeded && nearestFree(rect, safe, placed)
        : rect;
    if (free) this.place(label, free.x, free.y);
  }

  /** `x` and `y` are its top left corner. */
  private place(label: Label, x: number, y: number): void {
    label.x = x;
    label.y = y;
    this.placed.push(label);
    this.painter.stamp(label.quads, x + label.w / 2, y + label.h);
  }

  /** Whether a block that cannot be seen through lies between the camera and a friend's head. */
  private isHidden({ camera, world }: Scene, friend: FriendView): boolean {
    const { ray, hit } = this;
    const [east, up, south] = [
      friend.x - camera.worldX,
      friend.y + HEAD_HEIGHT - camera.y,
      friend.z - camera.worldZ,
    ];
    const length = Math.hypot(east, up, south);
    ray.dx = east / length;
    ray.dy = up / length;
    ray.dz = south / length;
    for (let passed = 0, from = 0; passed < MOST_CLEAR_BLOCKS && from < length - 1; passed++) {
      ray.x = camera.worldX + ray.dx * from;
      ray.y = camera.y + ray.dy * from;
      ray.z = camera.worldZ + ray.dz * from;
      if (!castRay(world, ray, length - from, hit)) return false;
      if (!IS_CLEAR[hit.block]) return true;
      from += distanceOut(ray, hit) + 0.01;
    }
    return false;
  }
}

/** Blocks along a ray to where it leaves a cell. */
function distanceOut(ray: Ray, cell: Place): number {
  const along = (origin: number, low: number, direction: number): number =>
    direction === 0 ? Infinity : (low + Number(direction > 0) - origin) / direction;
  return Math.min(along(ray.x, cell.x, ray.dx), along(ray.y, cell.y, ray.dy), along(ray.z, cell.z, ray.dz));
}

/** A figure that sits or lies has its label lower down. */
function labelHeight({ flags }: FriendView): number {
  return (
    LABEL_HEIGHT -
    (flags & POSE_FLAGS.dead ? 1.1 : flags & (POSE_FLAGS.away | POSE_FLAGS.sneaking) ? 0.25 : 0)
  );
}
