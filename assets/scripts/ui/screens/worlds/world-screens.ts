import { NEW_WORLD_RULES } from '../../../protocol/world-rules';
import { MODES } from '../../../registry/definitions/common';
import { LONGEST_NAME, tidyName } from '../../../storage/names';
import type { WorldEntry } from '../../../storage/worlds/world-library';
import { LONGEST_SEED } from '../../../worldgen/seed';
import { heightsOf, type Preset } from '../../../worldgen/world-spec';
import { LEFT, SMALL } from '../../drawing/painter';
import { button, COLORS, type Screen, type ScreenName } from '../../drawing/widgets';
import { fillIn } from '../../strings/strings';
import type { Draft, Menu, ScreenContext } from '../context';
import { partOf, Sheet, trimmed } from '../sheet';
import { enterWorld, unusedName, type WorldsMenu } from './world-list-screens';
import { factsOf, paintThumbnail, titleOf } from './world-rows';

const NEW_DRAFT: Draft = { name: '', seed: '', mode: 'survival', preset: 'wilds', rules: NEW_WORLD_RULES };
const HEIGHT_WIDTH = 56;
const OFFERED_PRESETS: readonly Preset[] = ['wilds', 'normal', 'flat'];

/** The world's picture, beside its facts and its seed. */
function describe(context: ScreenContext, sheet: Sheet, entry: WorldEntry): void {
  const body = sheet.row(1, 2);
  const w = Math.min(160, Math.floor(body.w * 0.36));
  const words = trimmed(body, w + 12);
  sheet.decorate((painter) => {
    const facts = context.worlds.busy ? context.say('working') : context.phrase(factsOf(context, entry));
    paintThumbnail(painter, entry, { x: body.x + 2, y: body.y + 2, w, h: (w * 9) / 16 });
    painter
      .wrap(facts, words.w, SMALL)
      .forEach((line, i) => painter.text(line, words.x, body.y + 10 + i * 16, LEFT, COLORS.ink, SMALL));
    if (!entry.state) return;
    painter.text(context.say('seed'), words.x, body.y + 60, LEFT, COLORS.faintInk, SMALL);
    painter.playerText(entry.state.seed, words.x, body.y + 80, words.w - 4);
  });
}

export class WorldMenu implements Menu<'world'> {
  private id = '';

  /** `list` is shown instead if the world has been deleted. */
  constructor(private readonly list: WorldsMenu) {}

  opened(_context: ScreenContext, _from: ScreenName, { id }: { readonly id: string }): void {
    this.id = id;
  }

  back(context: ScreenContext): void {
    context.open('worlds');
  }

  build(context: ScreenContext): Screen {
    const { worlds } = context;
    const entry = worlds.list.find(({ id }) => id === this.id);
    if (!entry) return this.list.build(context);
    const { id, state } = entry;
    const title = titleOf(context, entry);
    const sheet = new Sheet(context, 5);
    const header = sheet.header(() => context.open('worlds'));
    sheet.playerLabel(title, header);
    describe(context, sheet, entry);

    const rename = (typed: string): void => void (tidyName(typed) && worlds.rename(id, tidyName(typed)));
    const leaveAfter = (act: () => void) => (): void => {
      act();
      context.open('worlds');
    };
    const confirm = { label: 'delete', act: leaveAfter(() => worlds.remove(id)) } as const;
    const actions = [
      ['rename', state !== null, (): void => context.askText('name', title, LONGEST_NAME * 2, rename)],
      ['copy', state !== null, leaveAfter(() => worlds.copy(id, unusedName(context, title)))],
      ['backUp', state !== null && worlds.canBackUp, (): void => worlds.backUp(id)],
      [
        'delete',
        true,
        (): void => context.tell({ subject: title, text: context.say('deleteQuestion'), confirm }),
      ],
    ] as const;
    sheet.offers(3, actions);
    const backsUpOnline = state !== null && context.online.hasServer;
    sheet.offers(
      4,
      [
        ['backUpOnline', backsUpOnline, (): void => context.online.worlds.backUp(id)],
        ['enter', true, (): void => enterWorld(context, entry)],
      ],
      'enter',
    );
    return sheet.finish('world');
  }
}

export class CreateMenu implements Menu<'create'> {
  draft = NEW_DRAFT;

  opened(context: ScreenContext): void {
    this.draft = { ...NEW_DRAFT, name: unusedName(context, context.say('defaultName')) };
  }

  back(context: ScreenContext): void {
    context.open('worlds');
  }

  build(context: ScreenContext): Screen {
    const { draft } = this;
    const sheet = new Sheet(context, 5);
    const edit = (changes: Partial<Draft>): void =>
      context.setState<CreateMenu>(this, { draft: { ...this.draft, ...changes } });
    const header = sheet.header(() => context.open('worlds'));
    sheet.label(context.say('newWorld'), header);
    sheet.button('create', partOf(header, 1, 2), true, () => context.worlds.create(draft));
    sheet.field('name', sheet.labelled(1, 'name'), draft.name, '', () =>
      context.askText('name', draft.name, LONGEST_NAME * 2, (typed) =>
        edit({ name: tidyName(typed) || draft.name }),
      ),
    );
    sheet.field('seed', sheet.labelled(2, 'seed'), draft.seed, context.say('randomSeed'), () =>
      context.askText('seed', draft.seed, LONGEST_SEED, (typed) => edit({ seed: typed.trim() })),
    );
    sheet.choices('mode', sheet.labelled(3, 'mode'), MODES, draft.mode, (mode) => edit({ mode }));
    const heights = heightsOf(draft.preset);
    const land = sheet.labelled(4, 'preset');
    // The smallest phone has no room for a sixth row, so a choice of heights shares this one.
    const kinds = trimmed(land, 0, heights.length > 1 ? HEIGHT_WIDTH : 0);
    sheet.choices('preset', kinds, OFFERED_PRESETS, draft.preset, (preset) =>
      edit({ preset, height: undefined }),
    );
    if (heights.length > 1) {
      const { height = heights[0] } = draft;
      const next = heights[(heights.indexOf(height) + 1) % heights.length];
      const text = fillIn(context.say('worldHeight'), height);
      sheet.controls.push(
        button('height', text, trimmed(land, kinds.w), false, () => edit({ height: next })),
      );
    }
    return sheet.finish('create');
  }
}
