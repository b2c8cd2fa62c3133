import type { Rect } from '../../../scripts/ports/platform';
import type { Member, ServerWorld } from '../../../scripts/protocol/online/server-api';
import { button, type Control, type Screen, type ScreenName } from '../../../scripts/ui/drawing/widgets';
import { fillIn, type StringKey } from '../../../scripts/ui/strings/strings';
import type { Menu, ScreenContext } from '../../../scripts/ui/screens/context';
import { listRow } from '../../../scripts/ui/screens/list-row';
import { partOf, Sheet } from '../../../scripts/ui/screens/sheet';

const PER_PAGE = 4;
const PORTRAIT = 36;

/** How far back a rollback can be asked to reach, in minutes. */
const SPANS = [
  ['lastMinutes', 10],
  ['lastHour', 60],
  ['lastHours', 6 * 60],
  ['lastDay', 24 * 60],
] as const;

function memberRow(
  context: ScreenContext,
  id: string,
  member: Member,
  rect: Rect,
  tap?: () => void,
): Control {
  const { name, look, role, status, isOnline } = member;
  const facts = [context.say(`${status === 'member' ? role : status}Member` as const)];
  return listRow(context, id, rect, tap, {
    title: name,
    facts: isOnline ? facts.concat(context.say('isOnline')) : facts,
    isMarked: false,
    pictureWidth: PORTRAIT + 2,
    paintPicture: (painter, { x, y, w, h }) => painter.portrait(look, x + w / 2, y + h / 2, PORTRAIT),
  });
}

/** Everybody in a shared world. Its owner can tap one. */
export class MembersMenu implements Menu<'members'> {
  page = 0;
  world: ServerWorld | null = null;

  opened(_context: ScreenContext, from: ScreenName, argument?: { readonly world: ServerWorld }): void {
    this.world = argument?.world ?? this.world;
    if (from !== 'member') this.page = 0;
  }

  back(context: ScreenContext): void {
    context.open('serverWorld', { id: this.world?.id ?? '' });
  }

  build(context: ScreenContext): Screen {
    const { members } = context.online.worlds;
    const sheet = new Sheet(context, PER_PAGE + 1);
    const header = sheet.header(() => this.back(context));
    const first = sheet.pager(this, header, members.length, PER_PAGE);
    sheet.label(context.say('members'), header);
    members.slice(first, first + PER_PAGE).forEach((member, i) => {
      const manage = (): void => context.open('member', { id: member.id });
      const mayManage = this.world?.role === 'owner' && member.role !== 'owner';
      sheet.controls.push(
        memberRow(context, `member.${first + i}`, member, sheet.row(i + 1), mayManage ? manage : undefined),
      );
    });
    if (members.length === 1) sheet.paragraph(context.say('noMembers'), sheet.row(2));
    return sheet.finish('members');
  }
}

/** What the owner can do about one player. */
export class MemberMenu implements Menu<'member'> {
  private id = '';

  constructor(private readonly list: MembersMenu) {}

  opened(_context: ScreenContext, _from: ScreenName, { id }: { readonly id: string }): void {
    this.id = id;
  }

  back(context: ScreenContext): void {
    context.open('members');
  }

  build(context: ScreenContext): Screen {
    const { worlds } = context.online;
    const { world } = this.list;
    const member = worlds.members.find(({ id }) => id === this.id);
    if (!member || !world) return this.list.build(context);
    const { id, name: subject, status } = member;
    const role = member.role === 'builder' ? 'builder' : 'visitor';
    const sheet = new Sheet(context, 5);
    const ask = (text: string, label: StringKey, act: () => void) => (): void =>
      context.tell({ subject, text, confirm: { label, act } });
    sheet.controls.push(
      memberRow(
        context,
        'member',
        member,
        sheet.header(() => this.back(context)),
      ),
    );
    if (status === 'member') {
      sheet.choices('role', sheet.labelled(1, 'role'), ['builder', 'visitor'], role, (chosen) =>
        worlds.setRole(world, id, chosen),
      );
    } else {
      sheet.paragraph(context.say(status === 'banned' ? 'bannedHelp' : 'goneHelp'), sheet.row(1));
    }
    sheet.paragraph(context.say('rollBackHelp'), sheet.row(2));
    SPANS.forEach(([key, minutes], i) => {
      const text = fillIn(context.say('rollBackQuestion'), context.say(key));
      const tap = ask(text, 'rollBack', () => worlds.rollBack(world, id, minutes));
      sheet.controls.push(
        button(`rollBack.${minutes}`, context.say(key), partOf(sheet.row(3), i, SPANS.length), false, tap),
      );
    });
    sheet.offers(4, [
      [
        'removeMember',
        status === 'member',
        ask(context.say('removeQuestion'), 'removeMember', () => worlds.removeMember(world, id)),
      ],
      [
        'ban',
        status !== 'banned',
        ask(context.say('banQuestion'), 'ban', () => worlds.setRole(world, id, 'banned')),
      ],
      ['liftBan', status === 'banned', (): void => worlds.setRole(world, id, role)],
    ]);
    return sheet.finish('member');
  }
}
