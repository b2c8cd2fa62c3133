import { TILES } from '../../../baked/tiles';
import type { Rect } from '../../../ports/platform';
import { freeName } from '../../../storage/names';
import type { WorldEntry } from '../../../storage/worlds/world-library';
import { button, type Control, iconButton, type Screen, type ScreenName } from '../../drawing/widgets';
import { TARGET } from '../../layout';
import { fillIn } from '../../strings/strings';
import type { Menu, ScreenContext } from '../context';
import { serverWorldRow } from '../online/server-world-rows';
import { partOf, Sheet, trimmed } from '../sheet';
import { titleOf, worldRow } from './world-rows';

const PER_PAGE = 3;
const PROFILE_WIDTH = 92;

/** Coming back from one of these screens, the list of worlds stays on its page. */
const KEEP_PAGE: readonly ScreenName[] = ['worlds', 'world', 'serverWorld', 'create', 'loading'];

/** The groups of the list, in order. Within one, the last played comes first. */
const GROUPS = { playable: 0, fallback: 1, snapshot: 2, backup: 3 };

/** A world of the device or of the server. */
interface ListedWorld {
  readonly group: number;
  readonly time: number;
  row(rect: Rect): Control;
  readonly manageId: string;
  readonly manage: () => void;
}

export function unusedName({ worlds }: ScreenContext, wanted: string): string {
  const taken = worlds.list.map(({ state }) => state?.name);
  return freeName(wanted, taken);
}

/** Opens the example garden, which is downloaded and made first if the player has none. */
export function tourGarden(context: ScreenContext): void {
  context.worlds.playExample(unusedName(context, context.say('gardenName')), 'garden');
}

/** The copy that was left when a world was shared is opened only after a warning. */
export function enterWorld(context: ScreenContext, entry: WorldEntry): void {
  const { worlds, online } = context;
  const { id } = entry;
  const act = (): void => (id === worlds.currentId ? context.open('play') : worlds.play(id));
  if (!online.worlds.isFallback(id)) return act();
  const shared = online.worlds.sharedWorldOf(id);
  const openCopy = { label: 'openCopy', act } as const;
  context.tell({
    subject: titleOf(context, entry),
    text: context.say('fallbackQuestion'),
    other: shared ? openCopy : undefined,
    confirm: shared ? { label: 'sharedWorld', act: () => online.rooms.play(shared) } : openCopy,
  });
}

/** A control's id counts among the worlds of its own kind, so those of the device have the same ids with any server. */
function listWorlds(context: ScreenContext): ListedWorld[] {
  const { worlds, online } = context;
  const local = worlds.list.map((entry, index): ListedWorld => ({
    group: online.worlds.isFallback(entry.id) ? GROUPS.fallback : GROUPS.playable,
    time: entry.state?.playedAt ?? 0,
    row: (rect) => worldRow(context, `world.${index}`, entry, rect, () => enterWorld(context, entry)),
    manageId: `manage.${index}`,
    manage: () => context.open('world', { id: entry.id }),
  }));
  if (online.worlds.list.length === 0) return local;
  const counts = { shared: 0, snapshot: 0, backup: 0 };
  const remote = online.worlds.list.map((world): ListedWorld => {
    const { id, kind } = world;
    const rowId = `${kind}.${counts[kind]++}`;
    const manage = (): void => context.open('serverWorld', { id });
    const tap = kind === 'shared' ? (): void => online.rooms.play(world) : manage;
    return {
      group: kind === 'shared' ? GROUPS.playable : GROUPS[kind],
      time: online.rooms.isIn(id) ? Number.MAX_SAFE_INTEGER : world.savedAt,
      row: (rect) => serverWorldRow(context, rowId, world, rect, tap),
      manageId: `manage.${rowId}`,
      manage,
    };
  });
  return local.concat(remote).sort((a, b) => a.group - b.group || b.time - a.time);
}

function canResume({ worlds, game }: ScreenContext): boolean {
  return worlds.isOpen && game.online?.state !== 'closed';
}

export class WorldsMenu implements Menu<'worlds'> {
  page = 0;

  opened(context: ScreenContext, from: ScreenName): void {
    if (!KEEP_PAGE.includes(from)) this.page = 0;
    if (from !== 'world' && from !== 'serverWorld') context.online.worlds.refresh();
  }

  back(context: ScreenContext): void {
    if (canResume(context)) context.open('pause');
  }

  build(context: ScreenContext): Screen {
    const { worlds, online } = context;
    const { bin } = worlds;
    const list = listWorlds(context);
    // The bin, when it holds anything, takes the row after the last world.
    const count = list.length + Math.min(1, bin.length);
    // On an upright phone the header has no room for the profile beside the page arrows.
    const hasProfileRow = online.hasServer && context.layout.isUpright;
    const sheet = new Sheet(context, PER_PAGE + (hasProfileRow ? 3 : 2));
    let header = sheet.header(canResume(context) ? (): void => context.open('pause') : null);
    sheet.label(context.say(worlds.busy ? 'working' : 'worlds'), header);
    if (online.hasServer) {
      const place = hasProfileRow ? sheet.row(PER_PAGE + 2) : trimmed(header, header.w - PROFILE_WIDTH);
      sheet.button('profile', place, false, () => online.profile.open());
      if (!hasProfileRow) header = trimmed(header, 0, PROFILE_WIDTH + 8);
    }
    const first = sheet.pager(this, header, count, PER_PAGE);
    list.slice(first, first + PER_PAGE).forEach((world, i) => {
      const row = sheet.row(i + 1);
      sheet.controls.push(
        world.row(trimmed(row, 0, TARGET + 4)),
        iconButton(
          world.manageId,
          context.say('manage'),
          trimmed(row, row.w - TARGET),
          TILES.icon_more,
          world.manage,
        ),
      );
    });
    if (bin.length > 0 && list.length < first + PER_PAGE) {
      const text = fillIn(context.say('binWithCount'), bin.length);
      const row = sheet.row(list.length - first + 1);
      sheet.controls.push(button('bin', text, row, false, () => context.open('bin')));
    }
    const footer = sheet.row(PER_PAGE + 1);
    sheet.button('restore', partOf(footer, 0, 4), false, () => worlds.restore());
    sheet.button('example', partOf(footer, 1, 4), false, () =>
      worlds.playExample(unusedName(context, context.say('exampleName'))),
    );
    sheet.button('garden', partOf(footer, 2, 4), false, () => tourGarden(context));
    sheet.button('newWorld', partOf(footer, 3, 4), true, () => context.open('create'));
    return sheet.finish('worlds');
  }
}

/** Deleted worlds. A tap on one offers to bring it back, and the button beside it erases it. */
export class BinMenu implements Menu<'bin'> {
  page = 0;

  opened(): void {
    this.page = 0;
  }

  back(context: ScreenContext): void {
    context.open('worlds');
  }

  build(context: ScreenContext): Screen {
    const { worlds } = context;
    const sheet = new Sheet(context, PER_PAGE + 2);
    const header = sheet.header(() => context.open('worlds'));
    sheet.label(context.say(worlds.busy ? 'working' : 'bin'), header);
    const first = sheet.pager(this, header, worlds.bin.length, PER_PAGE);
    worlds.bin.slice(first, first + PER_PAGE).forEach((entry, i) => {
      const row = sheet.row(i + 1);
      const subject = titleOf(context, entry);
      const act = (): void => {
        worlds.bringBack(entry.id);
        context.open('worlds');
      };
      const offerBack = (): void =>
        context.tell({
          subject,
          text: context.say('bringBackQuestion'),
          confirm: { label: 'bringBack', act },
        });
      const confirm = { label: 'eraseWorld', act: (): void => worlds.erase(entry.id) } as const;
      const offerErase = (): void => context.tell({ subject, text: context.say('eraseQuestion'), confirm });
      const corner = trimmed(row, row.w - TARGET);
      sheet.controls.push(
        worldRow(context, `binned.${first + i}`, entry, trimmed(row, 0, TARGET + 4), offerBack),
        iconButton(`erase.${first + i}`, context.say('eraseWorld'), corner, TILES.icon_close, offerErase),
      );
    });
    sheet.paragraph(context.say(worlds.bin.length > 0 ? 'binHelp' : 'binIsEmpty'), sheet.row(PER_PAGE + 1));
    return sheet.finish('bin');
  }
}
