/** Where ads, scores and analytics attach. It is the only file of this game that knows of WeChat. */
import { log, sys } from 'cc';

const isWeChat = sys.platform === sys.Platform.WECHAT_GAME;
const BEST_KEY = 'treasure.best';

export type VideoOutcome = 'watched' | 'skipped' | 'unavailable';

export class RewardedVideo {
  private readonly ad: WechatMinigame.RewardedVideoAd | null;
  private readonly onError = ({ errCode, errMsg }: WechatMinigame.GridAdOnErrorListenerResult): void =>
    track('video_error', { code: errCode, message: errMsg });

  /** Make it early, since WeChat then starts to fetch a video. */
  constructor(adUnitId: string) {
    this.ad = isWeChat && adUnitId !== '' ? wx.createRewardedVideoAd({ adUnitId }) : null;
    this.ad?.onError(this.onError);
  }

  get isOffered(): boolean {
    return this.ad !== null;
  }

  /** Resolves when the player is back in the game. Reward only `watched`. */
  show(): Promise<VideoOutcome> {
    const { ad } = this;
    return new Promise((resolve) => {
      if (!ad) return resolve('unavailable');
      // The game has one ad for life, so a listener that stayed would also hear of every later video.
      const finish = (outcome: VideoOutcome): void => {
        ad.offClose(onClose);
        resolve(outcome);
      };
      const onClose = ({ isEnded }: { isEnded: boolean }): void => finish(isEnded ? 'watched' : 'skipped');
      ad.onClose(onClose);
      // Showing fails if the last fetch did, so it gets one more try.
      ad.show()
        .catch(() => ad.load().then(() => ad.show()))
        .catch(() => finish('unavailable'));
    });
  }

  dispose(): void {
    this.ad?.offError(this.onError);
  }
}

export function bestScore(): number {
  return Number((sys.localStorage as Storage).getItem(BEST_KEY)) || 0;
}

/** Keeps a score if it is the best yet. WeChat's copy is what a leaderboard of friends would read. */
export function recordScore(score: number): void {
  if (score <= bestScore()) return;
  const value = String(score);
  (sys.localStorage as Storage).setItem(BEST_KEY, value);
  if (isWeChat)
    wx.setUserCloudStorage({ KVDataList: [{ key: BEST_KEY, value }], fail: ({ errMsg }) => log(errMsg) });
}

/** Each event must first be defined in WeChat's console. The call came with base library 2.14.4. */
export function track(event: string, data: Record<string, string | number> = {}): void {
  if (isWeChat) wx.reportEvent?.(event, data);
}
