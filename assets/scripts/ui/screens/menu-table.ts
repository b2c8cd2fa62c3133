import type { ScreenName } from '../drawing/widgets';
import type { Menu } from './context';
import { AboutMenu } from './journal/about-screen';
import { JournalMenu } from './journal/journal-screen';
import { TalkMenu } from './journal/talk-screen';
import { BagMenu } from './items/bag-screen';
import { ContainerMenu } from './items/container-screen';
import { CraftMenu } from './items/craft-screen';
import { TradeMenu } from './items/trade-screen';
import { ArrangeMenu } from './menus/arrange-screen';
import { GuideMenu } from './menus/guide-screen';
import { MapMenu } from './menus/map-screen';
import { PauseMenu } from './menus/pause-screen';
import { SettingsMenu } from './menus/settings-screen';
import { ToolsMenu } from './menus/tools-screen';
import { WelcomeMenu } from './worlds/welcome-screen';
import { BinMenu, WorldsMenu } from './worlds/world-list-screens';
import { CreateMenu, WorldMenu } from './worlds/world-screens';

type MenuName = Exclude<ScreenName, 'loading' | 'play' | 'photo' | 'waiting' | 'dialog'>;

export const SHARING_MENUS: readonly ScreenName[] = [
  'blueprints',
  'blueprint',
  'standIns',
  'materials',
  'share',
  'attach',
];

/** One of each menu. A new screen needs a name in `ScreenName`, and a line here. */
export class MenuTable implements Menus {
  readonly welcome = new WelcomeMenu();
  readonly pause = new PauseMenu();
  readonly bag = new BagMenu();
  readonly craft = new CraftMenu();
  readonly container = new ContainerMenu();
  readonly trade = new TradeMenu();
  readonly talk = new TalkMenu();
  readonly about = new AboutMenu();
  readonly journal = new JournalMenu();
  readonly map = new MapMenu();
  readonly tools = new ToolsMenu();
  readonly guide = new GuideMenu();
  readonly settings = new SettingsMenu();
  readonly arrange = new ArrangeMenu();
  readonly worlds = new WorldsMenu();
  readonly world = new WorldMenu(this.worlds);
  readonly bin = new BinMenu();
  readonly create = new CreateMenu();
  // These are null until the bundle of blueprints has come.
  blueprints: Menu<'blueprints'> | null = null;
  blueprint: Menu<'blueprint'> | null = null;
  standIns: Menu<'standIns'> | null = null;
  materials: Menu<'materials'> | null = null;
  share: Menu<'share'> | null = null;
  attach: Menu<'attach'> | null = null;
  // These are null until the online bundle has come.
  invitation: Menu<'invitation'> | null = null;
  serverWorld: Menu<'serverWorld'> | null = null;
  members: Menu<'members'> | null = null;
  member: Menu<'member'> | null = null;
  days: Menu<'days'> | null = null;
  profile: Menu<'profile'> | null = null;
  friends: Menu<'friends'> | null = null;
  point: Menu<'point'> | null = null;
  times: Menu<'times'> | null = null;
  // This is null until the bundle of diagnostics has come.
  deviceTest: Menu<'deviceTest'> | null = null;
}

type Menus = { readonly [Name in MenuName]: Menu<Name> | null };
