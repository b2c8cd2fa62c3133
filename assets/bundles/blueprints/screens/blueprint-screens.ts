import { TILES } from '../../../scripts/baked/tiles';
import type { Rect } from '../../../scripts/ports/platform';
import { blockId } from '../../../scripts/registry/blocks/block-table';
import { BUILD_FORMATS, LEFT_OUT, type StandIn } from '../../../scripts/storage/exchange/imported';
import { LONGEST_NAME, tidyName } from '../../../scripts/storage/names';
import { LEFT, NORMAL, type Painter, RIGHT, SMALL } from '../../../scripts/ui/drawing/painter';
import { COLORS, iconButton, type Screen, type ScreenName } from '../../../scripts/ui/drawing/widgets';
import { inset, TARGET } from '../../../scripts/ui/layout';
import { fillIn } from '../../../scripts/ui/strings/strings';
import type { Menu, Paged, ScreenContext } from '../../../scripts/ui/screens/context';
import type { CatalogEntry } from '../../../scripts/ui/screens/sharing-context';
import { type Offer, partOf, Sheet, trimmed } from '../../../scripts/ui/screens/sheet';
import { isLocked } from '../library/blueprint-catalog';
import { blueprintCard, paintThumbnail, summaryOf, titleOf } from './blueprint-card';

const LEAST_CARD = { w: 230, h: 62 };
const SIX_ROW_HEIGHT = 310;
const STAND_INS_A_PAGE = 4;

/** The library as pages of cards, above a footer. `add` puts the controls of one entry into its cell. */
function librarySheet(
  context: ScreenContext,
  name: 'blueprints' | 'attach',
  state: Paged,
  add: (sheet: Sheet, entry: CatalogEntry, index: number, cell: Rect) => void,
): { sheet: Sheet; footer: Rect } {
  const all = context.sharing.blueprints.list;
  const locked = all.filter((entry) => isLocked(context.game, entry));
  const list = all.filter((entry) => !locked.includes(entry)).concat(name === 'attach' ? [] : locked);
  const rows = context.layout.belowCapsule.h >= SIX_ROW_HEIGHT ? 6 : 5;
  const sheet = new Sheet(context, rows, 740);
  const grid = sheet.row(1, rows - 2);
  const columns = Math.max(1, Math.floor(grid.w / LEAST_CARD.w));
  const lines = Math.floor(grid.h / LEAST_CARD.h);
  const h = Math.floor(grid.h / lines);
  const header = sheet.header(() => context.goBack());
  sheet.label(context.say(name), header);
  const first = sheet.pager(state, header, list.length, columns * lines);
  list.slice(first, first + columns * lines).forEach((entry, i) => {
    const line = { ...grid, y: grid.y + Math.floor(i / columns) * h, h };
    add(sheet, entry, first + i, partOf(line, i % columns, columns));
  });
  return { sheet, footer: sheet.row(rows - 1) };
}

export class BlueprintsMenu implements Menu<'blueprints'> {
  page = 0;

  opened(_context: ScreenContext, from: ScreenName): void {
    if (from !== 'blueprint') this.page = 0;
  }

  back(context: ScreenContext): void {
    context.open('play');
  }

  build(context: ScreenContext): Screen {
    const { blueprints } = context.sharing;
    const { sheet, footer } = librarySheet(
      context,
      'blueprints',
      this,
      ({ controls }, entry, index, cell) => {
        const rect = trimmed(cell, 0, TARGET + 2);
        const manage = (): void => context.open('blueprint', { id: entry.id });
        const use = entry.card ? (): void => blueprints.use(entry.id) : manage;
        controls.push(blueprintCard(context, `blueprint.${index}`, entry, rect, use));
        if (isLocked(context.game, entry)) return;
        controls.push(
          iconButton(
            `manage.${index}`,
            context.say('manage'),
            trimmed(cell, rect.w, 2),
            TILES.icon_more,
            manage,
          ),
        );
      },
    );
    sheet.button('importFile', partOf(footer, 0, 2), false, () => blueprints.pickFile());
    sheet.button('pasteCode', partOf(footer, 1, 2), false, () => blueprints.pasteCode());
    return sheet.finish('blueprints');
  }
}

/** Chooses the blueprint that goes with a share. */
export class AttachMenu implements Menu<'attach'> {
  page = 0;

  opened(): void {
    this.page = 0;
  }

  back(context: ScreenContext): void {
    context.open('share');
  }

  build(context: ScreenContext): Screen {
    const { outbox } = context.sharing;
    const { sheet, footer } = librarySheet(context, 'attach', this, ({ controls }, entry, index, cell) => {
      controls.push(blueprintCard(context, `blueprint.${index}`, entry, cell, () => outbox.attach(entry.id)));
    });
    sheet.button('attachNothing', footer, false, () => outbox.attach(null));
    return sheet.finish('attach');
  }
}

export class BlueprintMenu implements Menu<'blueprint'> {
  private id = '';

  /** `library` is shown instead if the blueprint has been deleted. */
  constructor(private readonly library: BlueprintsMenu) {}

  opened(_context: ScreenContext, _from: ScreenName, argument?: { readonly id: string }): void {
    this.id = argument?.id ?? this.id;
  }

  back(context: ScreenContext): void {
    context.open('blueprints');
  }

  build(context: ScreenContext): Screen {
    const { blueprints, outbox } = context.sharing;
    const entry = blueprints.list.find(({ id }) => id === this.id);
    if (!entry) return this.library.build(context);
    const { id, card, label } = entry;
    const title = titleOf(context, entry);
    const sheet = new Sheet(context, 5);
    const header = sheet.header(() => context.open('blueprints'));
    const body = sheet.row(1, 2);
    sheet.decorate((painter) => {
      const left = body.x + body.h + 10;
      painter.playerText(title, header.x + 4, header.y + header.h / 2, header.w - 8);
      paintThumbnail(painter, entry, inset({ ...body, w: body.h }, 2));
      painter.text(summaryOf(context, entry), left, body.y + 32, LEFT, COLORS.ink);
      if (card)
        painter.text(
          fillIn(context.say('blockTotal'), card.blocks),
          left,
          body.y + 60,
          LEFT,
          COLORS.faintInk,
        );
    });

    const rename = (typed: string): void => void (tidyName(typed) && blueprints.rename(id, tidyName(typed)));
    const remove = (): void => {
      blueprints.remove(id);
      context.open('blueprints');
    };
    const question = {
      subject: title,
      text: context.say('deleteBlueprintQuestion'),
      confirm: { label: 'delete', act: remove },
    } as const;
    const canExport = card !== null && blueprints.canExport;
    const exports = BUILD_FORMATS.map((format): Offer => [
      `${format}Export`,
      canExport,
      (): void => blueprints.export(id, title, format),
    ]);
    sheet.offers(3, [
      [
        'rename',
        card !== null && !label,
        (): void => context.askText('name', title, LONGEST_NAME * 2, rename),
      ],
      ...exports,
      ['delete', !label, (): void => context.tell(question)],
    ]);
    if (card) {
      sheet.button('share', partOf(sheet.row(4), 0, 2), false, () => outbox.pack('blueprint', id));
      sheet.button('useBlueprint', partOf(sheet.row(4), 1, 2), true, () => blueprints.use(id));
    }
    return sheet.finish('blueprint');
  }
}

/** After an import: the blocks and items that could not be kept, how many, and what became of them. */
export class StandInsMenu implements Menu<'standIns'> {
  page = 0;
  private standIns: readonly StandIn[] = [];

  opened(
    _context: ScreenContext,
    _from: ScreenName,
    { standIns }: { readonly standIns: readonly StandIn[] },
  ): void {
    this.standIns = standIns;
    this.page = 0;
  }

  back(context: ScreenContext): void {
    context.open('play');
  }

  build(context: ScreenContext): Screen {
    const { standIns } = this;
    const sheet = new Sheet(context, 5, 600);
    const header = sheet.header(null);
    const body = sheet.row(1, 3);
    const h = body.h / STAND_INS_A_PAGE;
    sheet.label(fillIn(context.say('standIns'), standIns.length), header);
    const first = sheet.pager(this, header, standIns.length, STAND_INS_A_PAGE);
    standIns.slice(first, first + STAND_INS_A_PAGE).forEach(({ name, count, standIn }, i) => {
      const rect = { ...body, y: body.y + i * h, h };
      const [middle, split] = [rect.y + h / 2, rect.x + rect.w * 0.62];
      const block = standIn === LEFT_OUT ? null : blockId(standIn);
      const outcome = block === null ? context.say('leftOut') : context.nameOf(block);
      const paint = (painter: Painter): void => {
        painter.fill(rect.x + 2, rect.y + 1, rect.w - 4, h - 2, COLORS.field);
        painter.playerText(name.replace(/^minecraft:/, ''), rect.x + 8, middle, split - rect.x - 84);
        painter.text(`×${count}`, split - 8, middle, RIGHT, COLORS.faintInk);
        const size = rect.w < 500 ? SMALL : NORMAL;
        if (block === null) return painter.text(outcome, split + 24, middle, LEFT, COLORS.darkRed, size);
        painter.icon(TILES.icon_right, split + 8, middle, 16, COLORS.faintInk);
        painter.item(block, split + 36, middle, 24);
        painter.text(outcome, split + 54, middle, LEFT, COLORS.ink, size);
      };
      const text = `${name} ×${count}: ${outcome}`;
      sheet.controls.push({ id: `standIn.${first + i}`, text, rect, paint, isSeeThrough: true });
    });
    sheet.button('ok', sheet.row(4), true, () => context.open('play'));
    return sheet.finish('standIns');
  }
}
