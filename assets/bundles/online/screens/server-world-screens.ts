import { formatMoment } from '../../../scripts/core/dates';
import type { ServerWorld } from '../../../scripts/protocol/online/server-api';
import { LONGEST_NAME, tidyName } from '../../../scripts/storage/names';
import { button, type Screen, type ScreenName } from '../../../scripts/ui/drawing/widgets';
import type { StringKey } from '../../../scripts/ui/strings/strings';
import type { Menu, ScreenContext } from '../../../scripts/ui/screens/context';
import { type Offer, partOf, Sheet } from '../../../scripts/ui/screens/sheet';
import { serverWorldFacts, serverWorldTitle } from '../../../scripts/ui/screens/online/server-world-rows';

const DAYS_PER_PAGE = 6;

/** What taking a world off the list is called, which depends on whose it is and what kind. */
function removalOf({ kind, role }: ServerWorld): readonly [label: StringKey, question: StringKey] {
  if (role !== 'owner') return ['leaveWorld', 'leaveQuestion'];
  if (kind === 'snapshot') return ['withdraw', 'withdrawQuestion'];
  return ['delete', kind === 'shared' ? 'deleteSharedQuestion' : 'deleteBackupQuestion'];
}

/** A shared world, a snapshot or a backup, with all that this player may do with it. */
export class ServerWorldMenu implements Menu<'serverWorld'> {
  private id = '';
  private parent: 'worlds' | 'pause' = 'worlds';

  /** `list` is shown instead if the world is gone. */
  constructor(private readonly list: Menu<'worlds'>) {}

  opened(_context: ScreenContext, from: ScreenName, { id }: { readonly id: string }): void {
    this.id = id;
    if (from === 'worlds' || from === 'pause') this.parent = from;
  }

  back(context: ScreenContext): void {
    context.open(this.parent);
  }

  build(context: ScreenContext): Screen {
    const { worlds, rooms, invitations } = context.online;
    const world = worlds.list.find(({ id }) => id === this.id);
    if (!world) return this.list.build(context);
    const { kind, link } = world;
    const isOwner = world.role === 'owner';
    const isShared = kind === 'shared';
    const subject = serverWorldTitle(context, world);
    const rows = kind === 'backup' || (isShared && !isOwner) ? 4 : 5;
    const sheet = new Sheet(context, rows);
    sheet.playerLabel(
      subject,
      sheet.header(() => this.back(context)),
    );
    sheet.paragraph(context.phrase(serverWorldFacts(context, world)), sheet.row(1));

    const [label, question] = removalOf(world);
    const confirm = { label, act: (): void => worlds.remove(world) };
    const remove: Offer = [
      label,
      true,
      (): void => context.tell({ subject, text: context.say(question), confirm }),
    ];
    const rename = (typed: string): void => {
      if (tidyName(typed) && tidyName(typed) !== world.name) worlds.rename(world, tidyName(typed));
    };
    const first: Offer[] = [
      [isShared ? 'invite' : 'sendLink', link !== null, (): void => invitations.open(world)],
      ['members', isShared, (): void => worlds.showMembers(world)],
      ['rename', isOwner, (): void => context.askText('name', subject, LONGEST_NAME * 2, rename)],
    ];
    const second: Offer[] = [
      ['earlierDays', isShared, (): void => worlds.showDays(world)],
      ['copyToDevice', true, (): void => worlds.download(world)],
      remove,
    ];
    sheet.offers(2, rows === 5 ? first : first.concat([remove]));
    if (rows === 5) sheet.offers(3, second);
    if (kind === 'backup') sheet.button('restoreToDevice', sheet.row(3), true, () => worlds.download(world));
    else
      sheet.button(isShared ? 'enter' : 'viewSnapshot', sheet.row(rows - 1), true, () => rooms.play(world));
    return sheet.finish('serverWorld');
  }
}

/** The daily snapshots of a shared world. A tap on one offers to go back to it. */
export class DaysMenu implements Menu<'days'> {
  page = 0;
  private world: ServerWorld | null = null;

  opened(_context: ScreenContext, _from: ScreenName, { world }: { readonly world: ServerWorld }): void {
    this.world = world;
    this.page = 0;
  }

  back(context: ScreenContext): void {
    context.open('serverWorld', { id: this.world?.id ?? '' });
  }

  build(context: ScreenContext): Screen {
    const { world } = this;
    const { worlds } = context.online;
    const sheet = new Sheet(context, 5);
    const header = sheet.header(() => this.back(context));
    const first = sheet.pager(this, header, worlds.days.length, DAYS_PER_PAGE);
    sheet.label(context.say('earlierDays'), header);
    worlds.days.slice(first, first + DAYS_PER_PAGE).forEach(({ id, takenAt }, i) => {
      const subject = formatMoment(takenAt);
      const confirm = { label: 'restoreDay', act: () => world && worlds.restoreDay(world, id) } as const;
      const ask = (): void => context.tell({ subject, text: context.say('restoreDayQuestion'), confirm });
      sheet.controls.push(
        button(`day.${first + i}`, subject, partOf(sheet.row(1 + (i >> 1)), i & 1, 2), false, ask),
      );
    });
    sheet.paragraph(context.say(worlds.days.length > 0 ? 'daysHelp' : 'noDays'), sheet.row(4));
    return sheet.finish('days');
  }
}
