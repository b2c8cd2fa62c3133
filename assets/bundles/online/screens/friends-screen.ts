import type { Rect } from '../../../scripts/ports/platform';
import type { Command } from '../../../scripts/protocol/commands';
import { POSE_FLAGS } from '../../../scripts/protocol/online/pose-flags';
import { PHRASES } from '../../../scripts/protocol/social';
import type { FriendView } from '../../../scripts/protocol/views';
import { distanceBetween } from '../../../scripts/voxel/coordinates';
import { LEFT, type Painter, SMALL } from '../../../scripts/ui/drawing/painter';
import { button, COLORS, type Screen } from '../../../scripts/ui/drawing/widgets';
import { inset, TARGET } from '../../../scripts/ui/layout';
import { fillIn } from '../../../scripts/ui/strings/strings';
import type { Menu, Paged, ScreenContext } from '../../../scripts/ui/screens/context';
import { partOf, Sheet, trimmed } from '../../../scripts/ui/screens/sheet';
import { roughDistance } from './label-art';

const TABS = ['phrasesTab', 'friendsTab'] as const;
const LIST_ROWS = 3;
const PHRASE_COLUMNS = PHRASES.length / LIST_ROWS;
const GO_WIDTH = 58;

/** Sends a command and goes back to play, where its result shows. */
function sendFrom(context: ScreenContext, command: Command): void {
  context.open('play');
  context.game.send(command);
}

function paintFriend(painter: Painter, context: ScreenContext, friend: FriendView, rect: Rect): void {
  const { name, look } = friend.profile;
  const distance = roughDistance(distanceBetween(friend, context.game.player.movement.body));
  const notes = [fillIn(context.say('blocksAway'), distance)];
  if (friend.flags & POSE_FLAGS.away) notes.push(context.say('friendAway'));
  painter.box(inset(rect, 2), COLORS.field, COLORS.pressed, 1);
  painter.portrait(look, rect.x + 26, rect.y + rect.h / 2, 36);
  painter.playerText(name, rect.x + 50, rect.y + 15, rect.w - 56);
  painter.text(context.phrase(notes), rect.x + 50, rect.y + 33, LEFT, COLORS.faintInk, SMALL);
}

/** The set phrases and the friends who are here, with buttons to wave and to point. */
export class FriendsMenu implements Menu<'friends'>, Paged {
  tab: (typeof TABS)[number] = 'phrasesTab';
  page = 0;

  back(context: ScreenContext): void {
    context.open('play');
  }

  build(context: ScreenContext): Screen {
    const sheet = new Sheet(context, LIST_ROWS + 2);
    const header = sheet.header(() => this.back(context));
    const tabs = { ...header, w: Math.min(220, header.w - 3 * TARGET - 12) };
    sheet.choices('tab', tabs, TABS, this.tab, (tab) => context.setState<FriendsMenu>(this, { tab }));
    if (this.tab === 'phrasesTab') this.addPhrases(context, sheet);
    else this.addFriends(context, sheet, header);
    sheet.offers(LIST_ROWS + 1, [
      ['wave', true, () => sendFrom(context, { type: 'wave' })],
      ['point', true, () => context.open('point')],
    ]);
    return sheet.finish('friends');
  }

  private addPhrases(context: ScreenContext, sheet: Sheet): void {
    PHRASES.forEach((key, phrase) => {
      const rect = partOf(
        sheet.row(1 + Math.floor(phrase / PHRASE_COLUMNS)),
        phrase % PHRASE_COLUMNS,
        PHRASE_COLUMNS,
      );
      sheet.button(key, rect, false, () => sendFrom(context, { type: 'say', phrase }));
    });
  }

  private addFriends(context: ScreenContext, sheet: Sheet, header: Rect): void {
    const friends = context.game.online?.friends ?? [];
    const columns = context.layout.isUpright ? 1 : 2;
    const perPage = columns * LIST_ROWS;
    const first = sheet.pager(this, header, friends.length, perPage);
    if (friends.length === 0) sheet.paragraph(context.say('nobodyHere'), sheet.row(1, LIST_ROWS));
    friends.slice(first, first + perPage).forEach((friend, i) => {
      const cell = partOf(sheet.row(1 + Math.floor(i / columns)), i % columns, columns);
      const { id } = friend.profile;
      const go = (): void => sendFrom(context, { type: 'goTo', player: id });
      sheet.decorate((painter) => paintFriend(painter, context, friend, trimmed(cell, 0, GO_WIDTH)));
      sheet.controls.push(
        button(`goTo.${id}`, context.say('goToFriend'), trimmed(cell, cell.w - GO_WIDTH), false, go),
      );
    });
  }
}
