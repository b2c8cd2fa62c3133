import type { Rect } from '../../../scripts/ports/platform';
import { LOOK_COUNT } from '../../../scripts/protocol/online/membership';
import { LONGEST_PLAYER_NAME, TRANSFER_CODE_LENGTH } from '../../../scripts/protocol/online/server-api';
import type { Painter } from '../../../scripts/ui/drawing/painter';
import { COLORS, type Control, type Screen, type ScreenName } from '../../../scripts/ui/drawing/widgets';
import { inset } from '../../../scripts/ui/layout';
import type { StringKey } from '../../../scripts/ui/strings/strings';
import type { Menu, ScreenContext } from '../../../scripts/ui/screens/context';
import { partOf, Sheet, trimmed } from '../../../scripts/ui/screens/sheet';

const NEW_NAME_WIDTH = 124;

function lookButton(context: ScreenContext, look: number, isChosen: boolean, rect: Rect): Control {
  const paint = (painter: Painter, pressed: boolean): void => {
    const inside = pressed ? COLORS.pressed : isChosen ? COLORS.gold : COLORS.field;
    painter.box(inset(rect, 2), inside, isChosen ? COLORS.red : COLORS.pressed);
    painter.portrait(look, rect.x + rect.w / 2, rect.y + rect.h / 2, 32);
  };
  const tap = (): void => context.online.profile.change({ look });
  return { id: `look.${look}`, text: String(look + 1), rect, paint, tap };
}

function askForCode(context: ScreenContext): void {
  const { profile, worlds } = context.online;
  const ask = (): void =>
    context.askText('enterCode', '', TRANSFER_CODE_LENGTH * 2, (typed) => {
      if (typed.trim() !== '') profile.redeemTransferCode(typed);
    });
  if (worlds.list.length === 0) ask();
  else
    context.tell({ text: context.say('replaceAccountQuestion'), confirm: { label: 'enterCode', act: ask } });
}

/** The player's name and look, and the moving and deleting of their account. */
export class ProfileMenu implements Menu<'profile'> {
  private parent: 'worlds' | 'pause' = 'worlds';

  /** `list` is shown instead if the account is gone. */
  constructor(private readonly list: Menu<'worlds'>) {}

  opened(_context: ScreenContext, from: ScreenName): void {
    this.parent = from === 'pause' ? from : 'worlds';
  }

  back(context: ScreenContext): void {
    context.open(context.worlds.isOpen ? this.parent : 'worlds');
  }

  build(context: ScreenContext): Screen {
    const { profile } = context.online;
    const { account } = profile;
    if (!account) return this.list.build(context);
    // Eight looks in one row would be too narrow for a thumb on an upright phone.
    const lookRows = context.layout.isUpright ? 2 : 1;
    const perRow = Math.ceil(LOOK_COUNT / lookRows);
    const sheet = new Sheet(context, 4 + lookRows);
    sheet.label(
      context.say(profile.isGuest ? 'guestProfile' : 'profile'),
      sheet.header(() => this.back(context)),
    );

    const rename = (typed: string): void => {
      if (typed.trim() !== '' && typed !== account.name) profile.change({ name: typed });
    };
    sheet.field('name', trimmed(sheet.row(1), 0, NEW_NAME_WIDTH), account.name, '', () =>
      account.mayType
        ? context.askText('name', account.name, LONGEST_PLAYER_NAME * 2, rename)
        : context.tell({ text: context.say('onlyGeneratedNames') }),
    );
    sheet.button('anotherName', trimmed(sheet.row(1), sheet.row(1).w - NEW_NAME_WIDTH), false, () =>
      profile.generateName(),
    );
    for (let look = 0; look < LOOK_COUNT; look++) {
      const place = partOf(sheet.row(2 + Math.floor(look / perRow)), look % perRow, perRow);
      sheet.controls.push(lookButton(context, look, look === account.look, place));
    }

    const ask = (question: StringKey, label: StringKey, act: () => void) => (): void =>
      context.tell({ text: context.say(question), confirm: { label, act } });
    sheet.paragraph(context.say(profile.isGuest ? 'guestHelp' : 'transferHelp'), sheet.row(2 + lookRows));
    sheet.offers(3 + lookRows, [
      ['getCode', true, (): void => profile.showTransferCode()],
      ['enterCode', !profile.isGuest, (): void => askForCode(context)],
      [
        'stopBeingGuest',
        profile.isGuest,
        ask('stopBeingGuestQuestion', 'stopBeingGuest', () => profile.stopBeingGuest()),
      ],
      ['deleteAccount', true, ask('deleteAccountQuestion', 'deleteAccount', () => profile.deleteAccount())],
    ]);
    return sheet.finish('profile');
  }
}
