import { TILES } from '../../../baked/tiles';
import type { Rect } from '../../../ports/platform';
import { rgba } from '../../../render/sprite-batch';
import type { Painter } from '../../drawing/painter';
import { BARS, COLORS, type Control, paintBar, roundButton, type Screen, smoke } from '../../drawing/widgets';
import type { Actions } from '../../input/actions';
import { type Fingers, WALK_ONLY } from '../../input/fingers';
import type { StringKey } from '../../strings/strings';
import type { ScreenContext } from '../context';
import { statusLine } from '../online/status-line';
import { handControls } from './hand-controls';
import { mirrorCard } from './mirror-card';
import { partCard, type PartReport } from './part-card';
import { paintGoal, paintHurt } from './status';
import { historyButtons, toolBar } from './tool-bar';
import { friendsButton, viewButton } from './view-buttons';
import { WayPointer } from './way-pointer';

interface PlayControls {
  readonly actions: Actions;
  readonly fingers: Fingers;
  /** The stick, with the buttons that jump, sneak and fly. */
  readonly movement: boolean;
  /** The buttons that dig and place. */
  readonly building: boolean;
  /** The buttons at the top of the screen. */
  readonly corners: boolean;
  /** The buttons at the ends of the hotbar. */
  readonly hand: boolean;
  readonly goal: boolean;
  /** Whether there is a figure for a third-person view to show. */
  readonly hasFigure: boolean;
  readonly crosshair: boolean;
  readonly usesTouch: boolean;
  readonly part: PartReport | null;
}

/** What lies over the world during play, apart from the hotbar. */
export function playScreen(context: ScreenContext, shown: PlayControls): Screen {
  const { layout, game } = context;
  const { actions, fingers } = shown;
  const { isVisitor, mayFly } = game.player;
  const { flying, mount } = game.player.movement;
  const round = (id: string, key: StringKey, rect: Rect, icon: number, isOn?: () => boolean): Control =>
    roundButton(id, context.say(key), rect, icon, isOn);

  const controls = shown.corners ? cornerButtons(context, shown.hasFigure) : [];
  if (shown.movement) {
    const sneakIcon = flying || mount ? TILES.icon_down : TILES.icon_sneak;
    controls.push(
      {
        id: 'stick',
        text: context.say('move'),
        rect: layout.stick,
        isSeeThrough: true,
        paint: (painter) => paintStick(painter, layout.stick, fingers),
      },
      {
        ...round('jump', flying ? 'rise' : 'jump', layout.buttons.jump, TILES.icon_up),
        press: () => actions.jump(),
        turnsView: true,
      },
      {
        ...round(
          'sneak',
          flying ? 'descend' : mount ? 'getOff' : 'sneak',
          layout.buttons.sneak,
          sneakIcon,
          () => actions.sneakLocked,
        ),
        press(): void {
          actions.isGettingOff = mount !== 0;
          actions.sneakLocked = !flying && !mount && !actions.sneakLocked;
        },
      },
    );
    if (mayFly) {
      controls.push({
        ...round('fly', 'fly', layout.buttons.fly, TILES.icon_fly, () => flying),
        press: () => actions.toggleFlight(),
      });
    }
  }
  if (shown.building && !isVisitor) {
    controls.push(
      {
        ...round('dig', 'dig', layout.buttons.dig, TILES.icon_dig),
        press: () => actions.dig(),
        turnsView: true,
      },
      {
        ...round('place', 'place', layout.buttons.place, TILES.icon_place),
        press: () => actions.use(),
        turnsView: true,
      },
    );
  }

  controls.push(...statusLine(context));
  controls.push(...mirrorCard(context, shown.usesTouch, controls));
  controls.push(...toolBar(context, shown.usesTouch, controls));
  controls.push(...context.sharing.planControls(shown.usesTouch, controls));
  if (shown.part) controls.push(...partCard(context, shown.part, shown.crosshair, shown.usesTouch, controls));
  if (shown.hand) controls.push(...handControls(context, shown, controls));

  const pointer = new WayPointer(game);
  const paint = (painter: Painter): void => {
    if (game.mode === 'survival' && !isVisitor) {
      paintHurt(painter, context);
      if (shown.goal && !context.settings.overlay && !context.online.status) paintGoal(painter, context);
    }
    if (!context.settings.overlay) pointer.paint(painter, context);
    if (shown.crosshair) painter.icon(TILES.icon_crosshair, layout.width / 2, layout.height / 2, 22);
    // The finger hides the cracks, so progress is also shown above it.
    const { digger } = fingers;
    const { progress } = game.player.interaction;
    if (digger && progress > 0) {
      const bar = { x: digger.x - 30, y: Math.max(4, digger.y - 64), w: 60, h: 10 };
      paintBar(painter, bar, progress, BARS.overWorld);
    }
  };
  return { name: 'play', controls, paint, update: () => pointer.update() };
}

function cornerButtons(context: ScreenContext, hasFigure: boolean): Control[] {
  const { layout, game } = context;
  const controls: Control[] = [
    {
      ...(game.online
        ? roundButton('pause', context.say('menu'), layout.pause, TILES.icon_more)
        : roundButton('pause', context.say('pause'), layout.pause, TILES.icon_pause)),
      tap: () => context.open('pause'),
    },
    { ...roundButton('map', context.say('map'), layout.map, TILES.icon_map), tap: () => context.open('map') },
  ];
  if (game.mode === 'creative' && !game.player.isVisitor) controls.push(...historyButtons(context));
  if (game.mode === 'survival' && !game.player.isVisitor) {
    const rect = { ...layout.map, x: 2 * layout.map.x - layout.pause.x };
    const journal = roundButton('journal', context.say('journal'), rect, TILES.icon_journal);
    const beside = { ...rect, x: rect.x + layout.map.x - layout.pause.x };
    const library = roundButton('blueprints', context.say('blueprints'), beside, TILES.icon_blueprint);
    controls.push(
      { ...journal, tap: () => context.open('journal') },
      { ...library, key: 'KeyB', tap: () => context.sharing.blueprints.browse() },
    );
  }
  if (hasFigure) controls.push(viewButton(context));
  if (game.online) controls.push(friendsButton(context));
  return controls;
}

function paintStick(painter: Painter, home: Rect, fingers: Fingers): void {
  // A finger that may still be a tap or a hold leaves the stick at home.
  const stick = fingers.stick?.role === WALK_ONLY ? fingers.stick : null;
  const radius = home.w / 2;
  const x = stick ? stick.startX : home.x + radius;
  const y = stick ? stick.startY : home.y + radius;
  const pullX = stick ? stick.x - x : 0;
  const pullY = stick ? stick.y - y : 0;
  const shorten = Math.min(1, (radius - 8) / Math.max(1, Math.hypot(pullX, pullY)));
  painter.disc(TILES.disc, x, y, radius, smoke(stick ? 0.3 : 0.18));
  painter.disc(TILES.ring, x, y, radius, stick?.sprinting ? COLORS.gold : rgba(0xffffff, stick ? 0.5 : 0.32));
  painter.disc(TILES.disc, x + pullX * shorten, y + pullY * shorten, 22, rgba(0xffffff, stick ? 0.8 : 0.45));
}
