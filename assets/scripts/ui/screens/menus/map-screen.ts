import { TILES } from '../../../baked/tiles';
import { clamp } from '../../../core/numbers';
import type { Rect } from '../../../ports/platform';
import type { GameView } from '../../../protocol/views';
import type { Place } from '../../../voxel/coordinates';
import { CENTRE, LEFT, type Painter, SMALL, WHITE } from '../../drawing/painter';
import { COLORS, iconButton, paintPanel, type Screen } from '../../drawing/widgets';
import { inset, TARGET } from '../../layout';
import { fillIn } from '../../strings/strings';
import type { Menu, ScreenContext } from '../context';
import { paintFriendMarks } from '../friends/map-marks';

/** Blocks per pixel of the map, at each zoom. */
const MAP_SCALES = [1, 3, 8, 20];
/** Interface units per pixel of the map. */
const PIXEL = 3;
/** The scale bar is this many pixels long. */
const BAR = 25;
const PADDING = 8;

/** Huts within this many chunks of the player are marked. */
const HUT_REACH = 24;

/** A mark that is at least this many blocks above or below the player gets a label that says how far. */
const NOTABLE_HEIGHT = 3;

const LEGEND = [
  { tile: TILES.coin, name: 'hutMark' },
  { tile: TILES.bed, name: 'bedMark' },
  { tile: TILES.keepsake_top, name: 'bundleMark' },
] as const;

interface Mark {
  readonly x: number;
  readonly z: number;
  readonly tile: number;
  /** Blocks above the player's feet. Huts stand in the open, so theirs is left at 0. */
  readonly height: number;
}

function marksOf({ player: { movement, respawn }, landscape }: GameView): Mark[] {
  const feet = Math.floor(movement.body.y);
  const markOf = ({ x, y, z }: Place, tile: number): Mark => ({ x, z, tile, height: y - feet });
  const marks = respawn.keepsakes.map((place) => markOf(place, TILES.keepsake_top));
  if (respawn.bed) marks.unshift(markOf(respawn.bed, TILES.bed));
  const [cx, cz] = [Math.floor(movement.body.x) >> 4, Math.floor(movement.body.z) >> 4];
  for (let z = cz - HUT_REACH; z <= cz + HUT_REACH; z++) {
    for (let x = cx - HUT_REACH; x <= cx + HUT_REACH; x++) {
      const hut = landscape.hutIn(x, z);
      if (hut) marks.unshift({ x: hut.x, z: hut.z, tile: TILES.coin, height: 0 });
    }
  }
  return marks;
}

/** Paints the label under the mark at (x, y), or over it if the mark is at the bottom of the map. */
function paintHeight(painter: Painter, text: string, chart: Rect, x: number, y: number): void {
  const w = painter.textWidth(text, SMALL) + 10;
  const left = clamp(x - w / 2, chart.x, chart.x + chart.w - w);
  const top = y + 34 < chart.y + chart.h ? y + 16 : y - 34;
  painter.box({ x: left, y: top, w, h: 18 }, COLORS.paper, COLORS.ink, 1);
  painter.text(text, left + 5, top + 9, LEFT, COLORS.ink, SMALL);
}

export class MapMenu implements Menu<'map'> {
  /** An index into `MAP_SCALES`. */
  zoom = 2;

  back(context: ScreenContext): void {
    context.open('play');
  }

  build(context: ScreenContext): Screen {
    const { layout } = context;
    const { body, yaw } = context.game.player.movement;
    const panel = layout.centre(700, 380);
    const inner = inset(panel, PADDING);
    const width = Math.floor((inner.w - TARGET - 4) / PIXEL);
    const height = Math.floor(inner.h / PIXEL);
    const chart = { x: inner.x, y: inner.y, w: width * PIXEL, h: height * PIXEL };
    const scale = MAP_SCALES[this.zoom];
    const picture = context.maps.pictureOf({
      x: Math.floor(body.x),
      z: Math.floor(body.z),
      width,
      height,
      scale,
    });

    const marks = picture ? marksOf(context.game) : [];
    const legend = LEGEND.filter(({ tile }) => marks.some((mark) => mark.tile === tile));

    const side = { x: inner.x + inner.w - TARGET, w: TARGET, h: TARGET };
    const zoom = (by: number) => (): void =>
      context.setState<MapMenu>(this, { zoom: clamp(this.zoom + by, 0, MAP_SCALES.length - 1) });
    const bottom = inner.y + inner.h;
    const controls = [
      iconButton('close', context.say('close'), { ...side, y: inner.y }, TILES.icon_close, () =>
        context.open('play'),
      ),
      iconButton('zoom.more', '+', { ...side, y: bottom - 2 * TARGET }, TILES.icon_plus, zoom(-1)),
      iconButton('zoom.less', '-', { ...side, y: bottom - TARGET }, TILES.icon_minus, zoom(1)),
    ];

    const paint = (painter: Painter): void => {
      const [middleX, middleY] = [chart.x + chart.w / 2, chart.y + chart.h / 2];
      paintPanel(painter, panel, layout.width, layout.height);
      if (!picture) return painter.text(context.say('working'), middleX, middleY, CENTRE, COLORS.faintInk);
      painter.picture(picture, picture, chart);
      // The legend is painted first, so that it never hides a mark.
      legend.forEach(({ tile, name }, i) => {
        const text = context.say(name);
        const w = painter.textWidth(text, SMALL) + 30;
        const [x, y] = [chart.x + chart.w - w, chart.y + chart.h - 22 * (i + 1)];
        painter.fill(x, y, w, 22, COLORS.paper);
        painter.icon(tile, x + 12, y + 11, 16);
        painter.text(text, x + 25, y + 11, LEFT, COLORS.ink, SMALL);
      });
      // What lies off the map is shown at its edge.
      const locate = ({ x, z }: Pick<Place, 'x' | 'z'>): [number, number] => {
        const [right, down] = [x - body.x, z - body.z].map((offset) => (offset / scale) * PIXEL);
        const shrink = Math.min(1, (chart.w / 2 - 12) / Math.abs(right), (chart.h / 2 - 12) / Math.abs(down));
        return [middleX + right * shrink, middleY + down * shrink];
      };
      for (const mark of marks) {
        const { tile, height } = mark;
        const [markX, markY] = locate(mark);
        painter.box({ x: markX - 10, y: markY - 10, w: 20, h: 20 }, COLORS.paper, COLORS.ink, 1);
        painter.icon(tile, markX, markY, 16);
        if (Math.abs(height) < NOTABLE_HEIGHT) continue;
        const text = fillIn(context.say(height < 0 ? 'blocksBelow' : 'blocksAbove'), Math.abs(height));
        paintHeight(painter, text, chart, markX, markY);
      }
      paintFriendMarks(painter, context, chart, locate);
      painter.turnedIcon(TILES.icon_arrow, middleX, middleY, 32, yaw, WHITE);
      painter.turnedIcon(TILES.icon_arrow, middleX, middleY, 24, yaw, COLORS.red);
      painter.shadowedText(context.say('north'), middleX, chart.y + 14, CENTRE);
      const place = `x ${Math.floor(body.x)}  y ${Math.floor(body.y)}  z ${Math.floor(body.z)}`;
      painter.fill(chart.x, chart.y, painter.textWidth(place, SMALL) + 16, 22, COLORS.smoke);
      painter.text(place, chart.x + 8, chart.y + 11, LEFT, WHITE, SMALL);
      const barY = chart.y + chart.h - 12;
      painter.box({ x: chart.x + 8, y: barY, w: BAR * PIXEL, h: 5 }, WHITE, COLORS.ink, 1);
      painter.shadowedText(
        fillIn(context.say('blockCount'), BAR * scale),
        chart.x + 8,
        barY - 10,
        LEFT,
        SMALL,
      );
    };
    return { name: 'map', controls, paint };
  }
}
