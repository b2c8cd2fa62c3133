/** The list of what the blueprint that is being built needs. A tap on a material opens its page of the recipe book. */
import { TILES } from '../../../scripts/baked/tiles';
import type { Rect } from '../../../scripts/ports/platform';
import { ITEMS } from '../../../scripts/registry/items';
import { LEFT, RIGHT, SMALL } from '../../../scripts/ui/drawing/painter';
import { COLORS, type Control, type Screen, type ScreenName } from '../../../scripts/ui/drawing/widgets';
import { inset, TARGET } from '../../../scripts/ui/layout';
import type { Menu, ScreenContext } from '../../../scripts/ui/screens/context';
import { partOf, Sheet, trimmed } from '../../../scripts/ui/screens/sheet';
import { fillIn } from '../../../scripts/ui/strings/strings';
import type { Planner } from '../plan/planner';
import { type Material, type Site, STATES } from '../plan/site';

const LEAST_CARD_WIDTH = 230;
const SIX_ROW_HEIGHT = 310;

function materialCard(context: ScreenContext, site: Site, material: Material, rect: Rect): Control {
  const { item, needed, placed } = material;
  const carried = context.game.player.inventory.countOf(item);
  const short = needed - placed - carried;
  const name = context.nameOf(item);
  const counts = fillIn(
    context.say('planCounts'),
    site.counts[STATES.unseen] > 0 ? '?' : placed,
    needed,
    carried,
  );
  const face = inset(rect, 2);
  const [left, right] = [face.x + TARGET - 2, face.x + face.w - 6];
  return {
    id: `material.${ITEMS[item].name}`,
    text: context.phrase([name, counts]),
    rect,
    tap: () => context.open('about', { item }),
    paint(painter, pressed): void {
      const isDone = placed === needed;
      const verdict =
        short > 0 ? fillIn(context.say('planShort'), short) : isDone ? '' : context.say('planEnough');
      painter.box(
        face,
        pressed ? COLORS.pressed : isDone ? COLORS.paleLeaf : COLORS.field,
        COLORS.faintInk,
        1,
      );
      painter.item(item, face.x + 21, face.y + face.h / 2, 28);
      painter.playerText(
        name,
        left,
        face.y + 13,
        right - left - painter.textWidth(verdict, SMALL) - 4,
        COLORS.ink,
        SMALL,
      );
      painter.text(verdict, right, face.y + 13, RIGHT, short > 0 ? COLORS.red : COLORS.darkLeaf, SMALL);
      painter.text(counts, left, face.y + 30, LEFT, COLORS.faintInk, SMALL);
      if (isDone) painter.icon(TILES.icon_check, right - 8, face.y + 13, 16, COLORS.darkLeaf);
    },
  };
}

function summaryOf(context: ScreenContext, { placed, needed, leftOut, counts }: Site): string {
  const wrong = counts[STATES.wrong];
  const parts = [
    counts[STATES.unseen] > 0
      ? context.say('planUnseen')
      : fillIn(context.say('planProgress'), placed, needed),
    wrong > 0 ? fillIn(context.say('planWrong'), wrong) : '',
    leftOut > 0 ? fillIn(context.say('planLeftOut'), leftOut) : '',
  ];
  return context.phrase(parts.filter((part) => part !== ''));
}

export class MaterialsMenu implements Menu<'materials'> {
  page = 0;

  constructor(private readonly planner: Planner) {}

  opened(_context: ScreenContext, from: ScreenName): void {
    if (from !== 'about') this.page = 0;
  }

  back(context: ScreenContext): void {
    context.open('play');
  }

  build(context: ScreenContext): Screen {
    const { planner } = this;
    const { plan } = planner;
    const { isUpright, belowCapsule } = context.layout;
    const rows = isUpright ? 9 : belowCapsule.h >= SIX_ROW_HEIGHT ? 6 : 5;
    const sheet = new Sheet(context, rows, 740);
    const header = sheet.header(() => this.back(context));
    if (!plan) return sheet.finish('materials');

    const { site } = plan;
    // An upright phone has no room for the summary beside the page arrows.
    const firstRow = isUpright ? 2 : 1;
    const columns = Math.max(1, Math.floor(sheet.row(1).w / LEAST_CARD_WIDTH));
    const perPage = columns * (rows - firstRow - 1);
    const first = sheet.pager(this, header, site.materials.length, perPage);
    sheet.label(context.say('planMaterials'), header);
    sheet.paragraph(
      summaryOf(context, site),
      isUpright ? sheet.row(1) : trimmed(header, 84, 3 * TARGET + 12),
      true,
    );
    site.materials.slice(first, first + perPage).forEach((material, i) => {
      const rect = partOf(sheet.row(firstRow + Math.floor(i / columns)), i % columns, columns);
      sheet.controls.push(materialCard(context, site, material, rect));
    });

    const toggle = (): void => {
      planner.isHidden = !planner.isHidden;
      context.open('play');
    };
    const abandon = (): void => {
      planner.abandon();
      context.open('play');
    };
    const question = {
      text: context.say('planDropQuestion'),
      confirm: { label: 'planDrop', act: abandon },
    } as const;
    sheet.offers(rows - 1, [
      ['planDrop', true, (): void => context.tell(question)],
      ['planMove', true, (): void => planner.beginPlacing(plan.id, plan.blueprint)],
      [planner.isHidden ? 'planShow' : 'planHide', true, toggle],
    ]);
    return sheet.finish('materials');
  }
}
