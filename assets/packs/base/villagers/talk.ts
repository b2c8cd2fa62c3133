/** What a villager says, and the choices that lead from one screen of it to the next. */

import type { Choice, CreatureAccess, Label, PlayerAccess } from '../../../scripts/registry/pack-api';
import { across } from '../points';
import {
  describeErrand,
  endsAt,
  type Errand,
  errandOf,
  finishErrand,
  isDoneForToday,
  listOffers,
  PAY,
  rowOf,
  setErrand,
  wantOf,
} from './errands';
import { faceOf, nameOf } from './looks';
import { PLAN_STARS } from './plans';
import { faceGuest } from './routine';
import { say, type Trade, TRADES } from './trades';
import { showStars, starsOf } from './trust';

const TEXTS = {
  trade: say('Trade', '做买卖'),
  work: say('Can I help?', '要帮忙吗？'),
  errand: say('About that errand', '那件差事……'),
  chat: say('Chat', '聊两句'),
  leave: say('Goodbye', '告辞'),
  back: say('Back', '返回'),
  accept: say('Leave it to me', '包在我身上'),
  other: say('Anything else?', '有别的活吗？'),
  guide: say('Show the way', '给我指路'),
  giveUp: say('Give it up', '不做了'),
  night: say('It is late. Shut the door behind you.', '这么晚了，进来记得把门带上。'),
  unhoused: say(
    'My house is not sound, and I cannot stay long. Tap its plaque to see why.',
    '我的房子住不得了，再不修我就要走了。点一下门牌就知道缺什么。',
  ),
  shop: say(
    'Have a look. Errands earn stars, and stars open more.',
    '随便看。多帮我们跑腿，好东西才拿出来。',
  ),
  rest: say('Nothing more today. Come again tomorrow!', '今天没事了，明天再来吧！'),
  thanks: say('Just what I needed!', '正是我要的，多谢！'),
  news: say('So that is how it looks now. Thank you!', '原来那儿如今是这样，多谢你跑一趟！'),
  delivered: say('For us? Thank you for bringing it!', '是捎给我们的？辛苦你了！'),
  plan: say(' At two stars I will give you a blueprint.', '到两颗星，我送你一张蓝图。'),
};

const join = (first: Label, second: Label): Label => say(first.en + second.en, first.zh + second.zh);

/** One player's talk with one villager. All that must last is in their memories, so it can end at any moment. */
export class Meeting {
  constructor(
    private readonly villager: CreatureAccess,
    private readonly player: PlayerAccess,
    private readonly trade: Trade,
  ) {}

  begin(): void {
    const { villager, player, trade } = this;
    faceGuest(villager, player);
    villager.playSound('hum');
    player.did('base:met_villager');
    const usual = villager.world.isDay ? trade.lines[0] : TEXTS.night;
    this.greet(this.endJourney() ?? (villager.recall('unhoused') ? TEXTS.unhoused : usual));
  }

  private show(text: Label, choices: readonly Choice[]): void {
    const { villager, player, trade } = this;
    const name = nameOf(villager);
    const stars = showStars(starsOf(player, trade));
    const title = say(`${name.en}, ${trade.label.en} ${stars}`, `${name.zh} · ${trade.label.zh} ${stars}`);
    player.talk({ title, portrait: faceOf(villager.state.look), text, choices });
  }

  private back(): Choice {
    return { label: TEXTS.back, act: () => this.greet(this.trade.lines[0]) };
  }

  /** `line` is the one of their lines that was last said. */
  private greet(text: Label, line = 0): void {
    const { player, trade } = this;
    const next = (line + 1) % trade.lines.length;
    this.show(text, [
      { label: TEXTS.trade, item: 'coin', act: () => this.showGoods() },
      {
        label: errandOf(player, trade) ? TEXTS.errand : TEXTS.work,
        item: 'writing_set',
        act: () => this.askForWork(),
      },
      { label: TEXTS.chat, item: 'tea_set', act: () => this.greet(trade.lines[next], next) },
      { label: TEXTS.leave },
    ]);
  }

  private showGoods(): void {
    const { player, trade } = this;
    const stars = starsOf(player, trade);
    const choices: Choice[] = [];
    trade.goods.forEach((rows, needed) => {
      const label = say(`Needs ${showStars(needed)}`, `需要信任 ${showStars(needed)}`);
      for (const row of rows)
        choices.push(
          needed > stars
            ? { trade: row, label, isLocked: true }
            : { trade: row, act: () => player.did('traded') },
        );
    });
    this.show(TEXTS.shop, choices.concat(this.back()));
  }

  private askForWork(): void {
    const { villager, player, trade } = this;
    const errand = errandOf(player, trade);
    if (errand) this.remind(errand);
    else if (isDoneForToday(player, trade, villager.world.day)) this.greet(TEXTS.rest);
    else this.offer(listOffers(villager, player, trade), 0);
  }

  private offer(offers: readonly Errand[], index: number): void {
    const { player, trade } = this;
    const errand = offers[index];
    const accept = (): void => {
      setErrand(player, trade, errand);
      if (errand.sort === 'fetch') this.remind(errand);
      else this.guide(errand);
    };
    const choices: Choice[] = [{ label: TEXTS.accept, item: 'coin', act: accept }];
    if (offers.length > 1)
      choices.push({ label: TEXTS.other, act: () => this.offer(offers, (index + 1) % offers.length) });
    const request = this.request(errand);
    this.show(
      starsOf(player, trade) < PLAN_STARS ? join(request, TEXTS.plan) : request,
      choices.concat(this.back()),
    );
  }

  private request({ sort, name, way }: Errand): Label {
    const { player, trade } = this;
    const pay = sort === 'fetch' ? wantOf(player, trade)[4] : PAY[sort];
    const far = Math.round(across({ x: way[0], z: way[1] }, { x: way[2], z: way[3] }) / 10) * 10;
    const { en, zh } = name;
    const asked = {
      fetch: say(`Could you bring me ${en}?`, `能帮我找来${zh}吗？`),
      visit: say(
        `Go and see ${en}, ${far} blocks away, and tell me of it. ${trade.reason.en}`,
        `替我去看看 ${far} 格外的${zh}，回来讲给我听。${trade.reason.zh}`,
      ),
      letter: say(
        `I have kin in ${en}, ${far} blocks away. Give this letter to anyone there.`,
        `我有亲戚在 ${far} 格外的${zh}。这封信交给那儿的谁都行。`,
      ),
      message: say(`Tell the ${en.toLowerCase()} to come for supper.`, `替我给${zh}捎句话，晚上来吃饭。`),
    }[sort];
    return join(asked, say(` It pays ${pay} coins.`, `酬劳 ${pay} 枚铜钱。`));
  }

  private guide(errand: Errand): void {
    this.player.guideTo(errand.way[0], errand.way[1]);
    this.player.tell(describeErrand(this.trade, errand));
  }

  private remind(errand: Errand): void {
    const { villager, player, trade } = this;
    const handOver = (): void =>
      this.greet(join(TEXTS.thanks, finishErrand(player, trade, villager.world.day)));
    const giveUp = (): void => {
      setErrand(player, trade, null);
      this.greet(trade.lines[0]);
    };
    this.show(this.request(errand), [
      errand.sort === 'fetch'
        ? { trade: rowOf(wantOf(player, trade)), act: handOver }
        : { label: TEXTS.guide, act: () => this.guide(errand) },
      this.back(),
      { label: TEXTS.giveUp, act: giveUp },
    ]);
  }

  /** Pays for every journey that ends here. Null if none does. */
  private endJourney(): Label | null {
    const { villager, player } = this;
    let words: Label | null = null;
    for (const trade of TRADES) {
      const errand = errandOf(player, trade);
      if (!errand || errand.sort === 'fetch' || !endsAt(villager, player, trade, errand)) continue;
      player.give('coin', PAY[errand.sort]);
      const thanks = errand.sort === 'visit' ? TEXTS.news : TEXTS.delivered;
      words = join(thanks, finishErrand(player, trade, villager.world.day));
    }
    return words;
  }
}
