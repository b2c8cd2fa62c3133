import type { Bitmap } from '../../../scripts/ports/frame';
import type { Rect } from '../../../scripts/ports/platform';
import { LEFT, NORMAL, type Painter, SMALL } from '../../../scripts/ui/drawing/painter';
import { COLORS, type Screen } from '../../../scripts/ui/drawing/widgets';
import { inset } from '../../../scripts/ui/layout';
import type { Menu, ScreenContext } from '../../../scripts/ui/screens/context';
import { PauseMenu } from '../../../scripts/ui/screens/menus/pause-screen';
import type { CatalogEntry, Outbox, PreparedShare } from '../../../scripts/ui/screens/sharing-context';
import { type Offer, partOf, Sheet, trimmed } from '../../../scripts/ui/screens/sheet';
import { blueprintCard } from './blueprint-card';

const CHANGE_WIDTH = 84;
const WAY_WIDTH = 112;

function attachmentRow(
  context: ScreenContext,
  sheet: Sheet,
  attachment: CatalogEntry | null,
  row: Rect,
): void {
  const choose = (): void => context.sharing.outbox.chooseAttachment();
  if (!attachment) return sheet.button('attach', row, false, choose);
  sheet.controls.push(
    blueprintCard(context, 'attachment', attachment, trimmed(row, 0, CHANGE_WIDTH), choose),
  );
  sheet.button('changeAttachment', trimmed(row, row.w - CHANGE_WIDTH), false, choose);
}

function paintPreview(painter: Painter, preview: Bitmap, body: Rect, w: number, isCentred: boolean): void {
  const frame = { x: isCentred ? body.x + (body.w - w) / 2 : body.x, y: body.y, w, h: w * 0.8 };
  painter.box(frame, COLORS.ink, COLORS.ink);
  painter.picture(preview, preview, inset(frame, 2));
}

function offersOf(outbox: Outbox, { preview, cargo }: PreparedShare): Offer[] {
  return [
    ['savePicture', preview !== null, (): void => outbox.savePicture()],
    ['copyCode', cargo === 'inLink' || cargo === 'asCode', (): void => outbox.copyCode()],
    ['copyLink', outbox.hasLinks, (): void => outbox.copyLink()],
    ['send', outbox.sends, (): void => outbox.send()],
  ];
}

export class ShareMenu implements Menu<'share'> {
  back(context: ScreenContext): void {
    const from = context.sharing.outbox.prepared?.from ?? 'pause';
    if (from === 'photo') context.open('play', { photo: true });
    else context.open(from);
  }

  build(context: ScreenContext): Screen {
    const { outbox } = context.sharing;
    if (!outbox.prepared) return new PauseMenu().build(context);
    const { preview, attachment, cargo, note, from } = outbox.prepared;
    if (context.online.hasServer && from !== 'blueprint')
      return this.buildWithServer(context, outbox.prepared);
    // On an upright phone the picture stands above the words, and otherwise beside them.
    const pictureRows = preview && context.layout.isUpright ? 3 : 0;
    const sheet = new Sheet(context, 5 + pictureRows, 640);
    const header = sheet.header(() => this.back(context));
    const body = inset(sheet.row(1, 3), 2);
    const w = preview ? Math.min(body.h * 1.25, body.w * (pictureRows > 0 ? 1 : 0.3)) : 0;
    const indent = pictureRows > 0 || !preview ? 0 : w + 12;
    const words = trimmed(inset(sheet.row(1 + pictureRows, 2), 2), indent);
    sheet.label(context.say('share'), header);
    attachmentRow(context, sheet, attachment, trimmed(sheet.row(3 + pictureRows), indent));
    sheet.decorate((painter) => {
      if (preview) {
        paintPreview(painter, preview, body, w, pictureRows > 0);
      }
      const texts = [context.say(note ?? 'shareHelp'), context.say(`${cargo}Cargo`)];
      const lines = texts.reduce((count, text) => count + painter.wrap(text, words.w).length, 0);
      const [size, pitch] = lines > 3 ? [SMALL, 17] : [NORMAL, 22];
      let y = words.y + 10;
      const write = (text: string, color: number): void => {
        for (const line of painter.wrap(text, words.w, size)) {
          painter.text(line, words.x, y, LEFT, color, size);
          y += pitch;
        }
        y += 4;
      };
      write(texts[0], note === 'copyByHand' ? COLORS.red : note ? COLORS.darkLeaf : COLORS.ink);
      write(texts[1], cargo === 'none' ? COLORS.faintInk : COLORS.ink);
    });

    // When the player is sharing a blueprint that is too large for the link, copying its code is the main action.
    const main = from === 'blueprint' && cargo === 'asCode' ? 'copyCode' : outbox.sends ? 'send' : 'copyLink';
    sheet.offers(4 + pictureRows, offersOf(outbox, outbox.prepared), main);
    return sheet.finish('share');
  }

  /** Show and Invite come first. What needs no server is at the bottom. */
  private buildWithServer(context: ScreenContext, prepared: PreparedShare): Screen {
    const { preview, attachment, cargo, note } = prepared;
    const { invitations } = context.online;
    const { isUpright } = context.layout;
    const pictureRows = preview && isUpright ? 3 : 0;
    const last = (isUpright ? 5 : 4) + pictureRows;
    const sheet = new Sheet(context, last + 1, 640);
    const header = sheet.header(() => this.back(context));
    const body = inset(sheet.row(1, 3), 2);
    const w = preview ? Math.min(body.h * 1.25, body.w * (isUpright ? 1 : 0.26)) : 0;
    const row = (index: number): Rect =>
      trimmed(sheet.row(index + pictureRows), isUpright || !preview ? 0 : w + 12);
    sheet.label(context.say('share'), header);
    if (preview) sheet.decorate((painter) => paintPreview(painter, preview, body, w, isUpright));
    const ways = [
      ['show', invitations.canShow, 'showHelp', 'cannotShow', (): void => invitations.show()],
      ['invite', invitations.canInvite, 'inviteHelp', 'cannotInvite', (): void => invitations.invite()],
    ] as const;
    ways.forEach(([key, isOffered, help, refusal, act], i) => {
      const place = row(1 + i);
      if (isOffered) sheet.button(key, { ...place, w: WAY_WIDTH }, true, act);
      sheet.paragraph(context.say(isOffered ? help : refusal), trimmed(place, isOffered ? WAY_WIDTH + 4 : 0));
    });
    // The button that attaches a blueprint fits beside the words, but a blueprint's card needs more room.
    const attachWidth = isUpright || attachment ? 0 : WAY_WIDTH;
    const help = note ?? (cargo === 'none' ? 'landOnlyHelp' : (`${cargo}Cargo` as const));
    const beside = attachment ? partOf(header, 1, 2) : trimmed(row(3), row(3).w - attachWidth);
    sheet.paragraph(context.say(help), trimmed(row(3), 0, attachWidth));
    attachmentRow(context, sheet, attachment, isUpright ? row(4) : beside);
    sheet.offers(last, offersOf(context.sharing.outbox, prepared));
    return sheet.finish('share');
  }
}
