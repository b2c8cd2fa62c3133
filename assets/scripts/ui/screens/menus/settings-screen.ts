import { DIFFICULTIES } from '../../../protocol/world-rules';
import { MODES } from '../../../registry/definitions/common';
import { button, checkbox, type Screen } from '../../drawing/widgets';
import { LANGUAGES, RANGES, SCHEMES, TIERS } from '../../settings';
import type { Menu, ScreenContext } from '../context';
import { partOf, Sheet } from '../sheet';
import { addSkyRows, maySetSky } from './sky-rows';

const TABS = ['controlsTab', 'viewTab', 'otherTab', 'skyTab', 'worldTab', 'dangerTab'] as const;

/** What the owner can switch in the world that is being played. */
function addWorldRows(context: ScreenContext, sheet: Sheet): void {
  const { game } = context;
  sheet.choices('mode', sheet.labelled(1, 'mode'), MODES, game.mode, (mode) =>
    game.send({ type: 'setMode', mode }),
  );
  (['pondsFill', 'wiredDoors'] as const).forEach((rule, i) => {
    const flip = (): void => game.send({ type: 'setRules', rules: { [rule]: !game.rules[rule] } });
    sheet.controls.push(checkbox(rule, context.say(rule), sheet.row(2 + i), game.rules[rule], flip));
  });
  sheet.paragraph(context.say('switchForgets'), sheet.row(4));
}

function addDangerRows(context: ScreenContext, sheet: Sheet): void {
  const { game } = context;
  const { keepsThings } = game.rules;
  DIFFICULTIES.forEach((difficulty, i) => {
    const text = context.say(difficulty === 'normal' ? 'normalDanger' : difficulty);
    const rect = partOf(sheet.row(1), i, DIFFICULTIES.length);
    const choose = (): void => game.send({ type: 'setRules', rules: { difficulty } });
    sheet.controls.push(
      button(`difficulty.${difficulty}`, text, rect, difficulty === game.rules.difficulty, choose),
    );
  });
  const flip = (): void => game.send({ type: 'setRules', rules: { keepsThings: !keepsThings } });
  sheet.controls.push(checkbox('keepsThings', context.say('keepsThings'), sheet.row(2), keepsThings, flip));
  sheet.paragraph(context.say('dangerHelp'), sheet.row(3));
}

function offersTab({ game }: ScreenContext, tab: (typeof TABS)[number]): boolean {
  if (tab === 'skyTab') return maySetSky(game);
  if (tab === 'dangerTab') return game.player.isOwner && game.mode === 'survival';
  return tab !== 'worldTab' || game.player.isOwner;
}

export class SettingsMenu implements Menu<'settings'> {
  tab: (typeof TABS)[number] = 'controlsTab';

  back(context: ScreenContext): void {
    context.open('pause');
  }

  build(context: ScreenContext): Screen {
    const { settings } = context;
    const sheet = new Sheet(context, 5);
    const stepper = (
      row: number,
      key: 'sensitivity' | 'viewAngle' | 'volume' | 'musicVolume',
      text: string,
    ): void =>
      sheet.stepper(key, sheet.labelled(row, key), settings[key], text, RANGES[key], (value, keep) =>
        context.change({ [key]: value }, keep),
      );
    const percent = (share: number): string => `${Math.round(share * 100)}%`;
    const tabs = TABS.filter((each) => offersTab(context, each));
    const shown = tabs.includes(this.tab) ? this.tab : tabs[0];
    sheet.choices(
      'tab',
      sheet.header(() => context.open('pause')),
      tabs,
      shown,
      (tab) => context.setState<SettingsMenu>(this, { tab }),
    );

    if (shown === 'controlsTab') {
      sheet.choices('controls', sheet.labelled(1, 'scheme'), SCHEMES, settings.scheme, (scheme) =>
        context.change({ scheme }),
      );
      stepper(2, 'sensitivity', percent(settings.sensitivity));
      sheet.switches(3, ['autoJump', 'leftHanded']);
      sheet.button('arrange', sheet.row(4), false, () => context.open('arrange'));
    } else if (shown === 'skyTab') {
      addSkyRows(context, sheet, () => context.setState<SettingsMenu>(this, {}));
    } else if (shown === 'worldTab') {
      addWorldRows(context, sheet);
    } else if (shown === 'dangerTab') {
      addDangerRows(context, sheet);
    } else if (shown === 'viewTab') {
      sheet.choices(
        'quality',
        sheet.labelled(1, 'quality'),
        ['auto', ...TIERS],
        settings.quality,
        (quality) => context.change({ quality }),
      );
      stepper(2, 'viewAngle', String(settings.viewAngle));
      sheet.switches(3, ['cameraBob', 'batterySaver']);
      sheet.switches(4, ['overlay'], 2);
      sheet.button('deviceTest', partOf(sheet.row(4), 1, 2), false, () => context.open('deviceTest'));
    } else {
      sheet.choices('language', sheet.labelled(1, 'language'), LANGUAGES, settings.language, (language) =>
        context.change({ language }),
      );
      stepper(2, 'volume', percent(settings.volume));
      stepper(3, 'musicVolume', percent(settings.musicVolume));
      // A room keeps its own rules, so the switch would do nothing there.
      sheet.switches(4, context.game.online ? ['vibration'] : ['vibration', 'peaceful']);
    }
    return sheet.finish('settings');
  }
}
