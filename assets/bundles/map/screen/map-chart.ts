import { TILES } from '../../../scripts/baked/tiles';
import { clamp } from '../../../scripts/core/numbers';
import type { Rect } from '../../../scripts/ports/platform';
import { rgba } from '../../../scripts/render/sprite-batch';
import { type Painter, WHITE } from '../../../scripts/ui/drawing/painter';
import { COLORS, type Control, iconButton, type Screen } from '../../../scripts/ui/drawing/widgets';
import type { Chart, MapZoom, ScreenContext } from '../../../scripts/ui/screens/context';
import { WORLD_BORDER } from '../../../scripts/voxel/coordinates';
import type { TileCache } from '../tiles/tile-cache';
import { Viewport } from '../viewport';
import { paintFriendMarks } from './friend-marks';
import { Gestures } from './gestures';
import { paintCorners, paintGrid, paintRoute } from './map-furniture';
import { markCard } from './mark-card';
import { EDGE_MARGIN, MARK_RADIUS, paintMark, paintMarks, placeMarks } from './mark-painter';
import { type Mark, type MarkFinder, spotMark } from './marks';

/** A tap within this many interface units of a mark chooses it. */
const TAP_REACH = 22;
/** Pixels of a wheel's scrolling that halve or double the scale. */
const WHEEL_DOUBLING = 300;
/** The way home is shown across at most this share of the map. */
const ROUTE_SHARE = 0.6;
const ARROW = rgba(0x1f5fd0);

/** The map's screen, from when it is opened until it is shut. */
export class MapChart implements Chart {
  /** The column that has been tapped. Whatever is marked there has its card shown. */
  chosen: { readonly x: number; readonly z: number; readonly hasCardAtTop: boolean } | null = null;
  private readonly view: Viewport;
  private readonly gestures: Gestures;
  private marks: readonly Mark[] = [];
  private hasMoved = false;
  /** What the screen was last built from, and the tiles that it was last painted from. */
  private sources: readonly unknown[] = [];
  private paintedTiles = -1;

  constructor(
    private readonly context: ScreenContext,
    private readonly zoom: MapZoom,
    private readonly tiles: TileCache,
    private readonly finder: MarkFinder,
  ) {
    const { body } = context.game.player.movement;
    this.view = new Viewport(body.x, body.z, zoom);
    this.gestures = new Gestures(this.view, (x, y) => this.tap(x, y));
  }

  build(rect: Rect, buttons: readonly Rect[]): Omit<Screen, 'name'> {
    const { context, view, chosen } = this;
    view.rect = rect;
    this.tiles.show(view);
    this.sources = this.readSources();
    this.marks = this.finder.list(context);
    const mark =
      chosen &&
      (this.marks.find(({ x, z }) => x === chosen.x && z === chosen.z) ?? spotMark(chosen.x, chosen.z));
    const card = chosen && mark && markCard(context, mark, rect, chosen.hasCardAtTop);
    const { body } = context.game.player.movement;
    const controls = (card?.controls ?? []).concat(
      iconButton('wayHome', context.say('wayHome'), buttons[0], TILES.icon_home, () => this.showWayHome()),
      iconButton('whereAmI', context.say('whereAmI'), buttons[1], TILES.icon_locate, () =>
        view.glideTo(body.x, body.z),
      ),
      this.surface(rect),
    );
    const paint = (painter: Painter): void => {
      this.paint(painter, mark);
      card?.paint(painter);
    };
    return { controls, paint, update: (ms) => this.update(ms) };
  }

  update(ms: number): boolean {
    const { view, tiles } = this;
    if (this.readSources().some((source, i) => source !== this.sources[i])) this.context.setState(this, {});
    this.gestures.update(ms);
    const hasMoved = view.update(ms) || this.hasMoved;
    if (hasMoved) tiles.show(view);
    this.hasMoved = false;
    return hasMoved || tiles.version !== this.paintedTiles;
  }

  private readSources(): unknown[] {
    const { exploration, respawn } = this.context.game.player;
    return [this.finder.version, exploration.pins, exploration.guide, respawn.bed, respawn.keepsakes];
  }

  private surface(rect: Rect): Control {
    return {
      id: 'chart',
      text: this.context.say('map'),
      rect,
      paint: () => undefined,
      follow: (fingers): void => {
        this.gestures.follow(fingers);
        this.hasMoved = true;
      },
      scroll: (delta, x, y): void => {
        this.view.magnify(2 ** clamp(-delta / WHEEL_DOUBLING, -1, 1), x, y);
        this.hasMoved = true;
      },
    };
  }

  /** Chooses the nearest mark. With none near, it puts the card away, or else chooses the bare spot. */
  private tap(x: number, y: number): void {
    const { context, view } = this;
    let nearest: Mark | null = null;
    let reach = TAP_REACH;
    for (const placed of placeMarks(context, view, this.marks)) {
      const distance = Math.hypot(placed.x - x, placed.y - y);
      if (distance < reach) [nearest, reach] = [placed.mark, distance];
    }
    if (!nearest && this.chosen) return context.setState<MapChart>(this, { chosen: null });
    const [spotX, spotZ] = view
      .toWorld(x, y)
      .map((at) => clamp(Math.floor(at), -WORLD_BORDER, WORLD_BORDER - 1));
    const hasCardAtTop = y > view.rect.y + view.rect.h / 2 + MARK_RADIUS;
    context.setState<MapChart>(this, {
      chosen: { x: nearest?.x ?? spotX, z: nearest?.z ?? spotZ, hasCardAtTop },
    });
  }

  /** Sets the pointer for home, and brings both ends of the way into view. */
  private showWayHome(): void {
    const { context, view, zoom } = this;
    const { movement, exploration } = context.game.player;
    const [{ body }, { home }] = [movement, exploration];
    const fitting = Math.max(
      Math.abs(home.x - body.x) / view.rect.w,
      Math.abs(home.z - body.z) / view.rect.h,
    );
    zoom.setScale(Math.max(zoom.scale, fitting / ROUTE_SHARE));
    const isInView = fitting <= zoom.scale;
    view.glideTo(isInView ? (body.x + home.x) / 2 : body.x, isInView ? (body.z + home.z) / 2 : body.z);
    context.game.send({ type: 'setGuide', to: 'home' });
    const chosen = { x: Math.floor(home.x), z: Math.floor(home.z), hasCardAtTop: false };
    context.setState<MapChart>(this, { chosen });
  }

  private paint(painter: Painter, chosen: Mark | null): void {
    const { context, view, tiles } = this;
    const { movement, exploration } = context.game.player;
    const { body, yaw } = movement;
    const { destination } = exploration;
    this.paintedTiles = tiles.version;
    paintGrid(painter, view);
    tiles.paint(painter, view);
    paintCorners(painter, context, view);
    if (destination) paintRoute(painter, view, body, destination);

    const placed = placeMarks(
      context,
      view,
      chosen && !this.marks.includes(chosen) ? this.marks.concat(chosen) : this.marks,
    );
    paintMarks(painter, context, view.rect, placed);
    const lit = placed.find(({ mark }) => mark === chosen);
    if (lit) {
      painter.disc(TILES.disc, lit.x, lit.y, MARK_RADIUS + 7, COLORS.gold);
      paintMark(painter, lit.mark, lit.x, lit.y);
    }
    paintFriendMarks(painter, context, view);
    const [x, y] = view.toScreenOrEdge(body.x, body.z, EDGE_MARGIN);
    painter.turnedIcon(TILES.icon_arrow, x, y, 30, yaw, WHITE);
    painter.turnedIcon(TILES.icon_arrow, x, y, 22, yaw, ARROW);
  }
}
