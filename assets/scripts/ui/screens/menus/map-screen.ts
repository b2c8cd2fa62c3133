import { TILES } from '../../../baked/tiles';
import { clamp } from '../../../core/numbers';
import type { Rect } from '../../../ports/platform';
import { rgba } from '../../../render/sprite-batch';
import { CENTRE, type Painter } from '../../drawing/painter';
import { button, COLORS, type Control, iconButton, paintPanel, type Screen } from '../../drawing/widgets';
import { inset, TARGET } from '../../layout';
import type { Chart, MapZoom, Menu, ScreenContext } from '../context';
import { partOf } from '../sheet';

/** Blocks to an interface unit. */
const CLOSEST = 1 / 8;
const FURTHEST = 8;
/** The largest panel, in interface units. */
const LONG_SIDE = 820;
const SHORT_SIDE = 460;
const PADDING = 7;
const BUTTONS = 5;
const SILK = rgba(0x56897f);

/** The buttons stand in a column beside the chart, or on an upright phone in a row under it. */
function layOut({ layout }: ScreenContext): { panel: Rect; chart: Rect; buttons: Rect[] } {
  const { isUpright } = layout;
  const panel = isUpright ? layout.centre(SHORT_SIDE, LONG_SIDE) : layout.centre(LONG_SIDE, SHORT_SIDE);
  const inner = inset(panel, PADDING);
  const chart = isUpright ? { ...inner, h: inner.h - TARGET - 4 } : { ...inner, w: inner.w - TARGET - 4 };
  const buttons = Array.from({ length: BUTTONS }, (_, i): Rect => {
    if (isUpright) return partOf({ ...inner, y: inner.y + inner.h - TARGET, h: TARGET }, i, BUTTONS);
    const y = i === 0 ? inner.y : inner.y + inner.h - (BUTTONS - i) * TARGET;
    return { x: inner.x + inner.w - TARGET, y, w: TARGET, h: TARGET };
  });
  return { panel, chart, buttons };
}

/** The frame of the map, which works at once. The chart in it comes from a bundle. */
export class MapMenu implements Menu<'map'>, MapZoom {
  scale = 1;
  private chart: Chart | null = null;

  setScale(scale: number): void {
    this.scale = clamp(scale, CLOSEST, FURTHEST);
  }

  opened({ maps }: ScreenContext): void {
    this.chart = null;
    maps.load();
  }

  back(context: ScreenContext): void {
    context.open('play');
  }

  build(context: ScreenContext): Screen {
    const { layout, maps } = context;
    const { panel, chart, buttons } = layOut(context);
    const shown = (this.chart ??= maps.openChart(context, this))?.build(chart, buttons.slice(1, 3));
    const controls: Control[] = [
      iconButton('close', context.say('close'), buttons[0], TILES.icon_close, () => this.back(context)),
      {
        ...iconButton('zoom.more', '+', buttons[3], TILES.icon_plus, () => this.setScale(this.scale / 2)),
        key: 'Equal',
      },
      {
        ...iconButton('zoom.less', '-', buttons[4], TILES.icon_minus, () => this.setScale(this.scale * 2)),
        key: 'Minus',
      },
    ];
    const [x, y] = [chart.x + chart.w / 2, chart.y + chart.h / 2];
    if (maps.hasFailed) {
      const retry = (): void => context.open('map');
      controls.push(
        button('retry', context.say('retry'), { x: x - 60, y: y + 10, w: 120, h: TARGET }, true, retry),
      );
    }
    const paint = (painter: Painter): void => {
      paintPanel(painter, panel, layout.width, layout.height);
      painter.box(inset(chart, -2), COLORS.paper, SILK);
      if (shown) return shown.paint(painter);
      const lines = painter.wrap(context.say(maps.hasFailed ? 'mapNotLoaded' : 'downloading'), chart.w - 24);
      lines.forEach((line, i) =>
        painter.text(line, x, y - (lines.length - i) * 20 + 10, CENTRE, COLORS.faintInk),
      );
    };
    return { ...shown, name: 'map', controls: controls.concat(shown?.controls ?? []), paint };
  }
}
