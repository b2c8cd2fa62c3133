import type { Rect } from '../../../scripts/ports/platform';
import type { ServerWorld } from '../../../scripts/protocol/online/server-api';
import { rgba } from '../../../scripts/render/sprite-batch';
import { LEFT, NORMAL, type Painter, SMALL, WHITE } from '../../../scripts/ui/drawing/painter';
import {
  checkbox,
  COLORS,
  type Control,
  type Screen,
  type ScreenName,
} from '../../../scripts/ui/drawing/widgets';
import { inset } from '../../../scripts/ui/layout';
import type { Menu, ScreenContext } from '../../../scripts/ui/screens/context';
import { PauseMenu } from '../../../scripts/ui/screens/menus/pause-screen';
import { partOf, Sheet, trimmed } from '../../../scripts/ui/screens/sheet';
import type { Invitation } from '../../../scripts/ui/screens/online/online-context';

const BLACK = rgba(0x000000);

/** Each run of dark modules is one quad. */
function paintQrCode(painter: Painter, modules: Invitation['modules'], { x, y, w }: Rect): void {
  const side = w / modules.length;
  painter.fill(x, y, w, w, WHITE);
  modules.forEach((row, down) => {
    for (let start = row.indexOf(true); start >= 0;) {
      // The border is light, so every run ends before the row does.
      const end = row.indexOf(false, start);
      painter.fill(x + start * side, y + down * side, (end - start) * side, side, BLACK);
      start = row.indexOf(true, end);
    }
  });
}

/** What the owner lets newcomers do. */
function permissionBox(
  context: ScreenContext,
  { kind, allowsCopy, joinRole }: ServerWorld,
  rect: Rect,
): Control {
  const { invitations } = context.online;
  if (kind === 'snapshot')
    return checkbox('allowCopy', context.say('allowCopy'), rect, allowsCopy, () =>
      invitations.change({ allowsCopy: !allowsCopy }),
    );
  const mayBuild = joinRole === 'builder';
  return checkbox('newcomersBuild', context.say('newcomersBuild'), rect, mayBuild, () =>
    invitations.change({ joinRole: mayBuild ? 'visitor' : 'builder' }),
  );
}

/** The link to a shared world or a snapshot, as a card to send, a text to copy and a QR code. */
export class InvitationMenu implements Menu<'invitation'> {
  private isFromWorldScreen = false;

  opened(_context: ScreenContext, from: ScreenName): void {
    if (from !== 'invitation') this.isFromWorldScreen = from === 'serverWorld';
  }

  back(context: ScreenContext): void {
    const world = context.online.invitations.prepared?.world;
    if (world && this.isFromWorldScreen) context.open('serverWorld', { id: world.id });
    else context.open('play');
  }

  build(context: ScreenContext): Screen {
    const { invitations } = context.online;
    if (!invitations.prepared) return new PauseMenu().build(context);
    const { world, url, modules, note } = invitations.prepared;
    const { sends } = context.sharing.outbox;
    const isOwner = world.role === 'owner';
    // On an upright phone the code stands above the words, and otherwise beside them.
    const codeRows = context.layout.isUpright ? 5 : 0;
    const sheet = new Sheet(context, 5 + codeRows, 640);
    const area = inset(codeRows > 0 ? sheet.row(1, codeRows) : sheet.row(0, 5), 2);
    const side = Math.min(area.h, area.w * (codeRows > 0 ? 1 : 0.4));
    const x = codeRows > 0 ? area.x + (area.w - side) / 2 : area.x + area.w - side;
    const code = { x, y: area.y + (area.h - side) / 2, w: side, h: side };
    const row = (index: number, count = 1): Rect =>
      trimmed(sheet.row(index + codeRows, count), 0, codeRows > 0 ? 0 : side + 12);

    sheet.label(
      context.say(`${world.kind === 'shared' ? 'invite' : world.race ? 'race' : 'show'}Title` as const),
      sheet.header(() => this.back(context)),
    );
    sheet.controls.push({
      id: 'link',
      text: url,
      rect: code,
      paint: (painter) => paintQrCode(painter, modules, code),
    });
    sheet.decorate((painter) => {
      const words = inset(row(1, 2), 4);
      const text = context.say(
        note ?? (world.kind === 'shared' ? 'invitationHelp' : world.race ? 'raceHelp' : 'snapshotHelp'),
      );
      const color = note === 'copyByHand' ? COLORS.red : note ? COLORS.darkLeaf : COLORS.ink;
      const [size, pitch] = painter.wrap(text, words.w).length > 3 ? [SMALL, 17] : [NORMAL, 22];
      const lines = painter.wrap(text, words.w, size);
      const top = words.y + words.h / 2 - ((lines.length - 1) * pitch) / 2;
      lines.forEach((line, i) => painter.text(line, words.x, top + i * pitch, LEFT, color, size));
    });
    if (isOwner) {
      const renewWidth = Math.min(120, row(3).w * 0.36);
      const confirm = { label: 'renewLink', act: () => invitations.renew() } as const;
      sheet.controls.push(permissionBox(context, world, trimmed(row(3), 2, renewWidth)));
      sheet.button('renewLink', trimmed(row(3), row(3).w - renewWidth), false, () =>
        context.tell({
          text: context.say(world.kind === 'shared' ? 'renewQuestion' : 'renewSnapshotQuestion'),
          confirm,
        }),
      );
    }
    sheet.button('copyLink', partOf(row(4), 0, sends ? 2 : 1), !sends, () => invitations.copyLink());
    if (sends) sheet.button('send', partOf(row(4), 1, 2), true, () => invitations.send());
    return sheet.finish('invitation');
  }
}
