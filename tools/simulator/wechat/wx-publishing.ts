/** The simulated `wx`'s rewarded video, cloud scores and analytics. Only the example game uses them. */
type Wx = WechatMinigame.Wx;
type AdError = WechatMinigame.GridAdOnErrorListenerResult;

export class Publishing {
  /** The analytics events and the scores that the game has sent, oldest first. */
  readonly reports: Record<string, unknown>[] = [];
  /** Whether WeChat has a video for this player. Often it has none. */
  hasVideos = true;
  isOnline = true;
  private ad: WechatMinigame.RewardedVideoAd | null = null;
  private state: 'empty' | 'loaded' | 'showing' = 'empty';
  private readonly closeListeners = new Set<(result: { isEnded: boolean }) => void>();
  private readonly errorListeners = new Set<(error: AdError) => void>();
  private readonly loadListeners = new Set<(result: { errMsg: string }) => void>();

  /** The player leaves the video, at its end or before. The next is then fetched. */
  closeVideo(isEnded: boolean): void {
    if (this.state !== 'showing') throw new Error('No video is showing.');
    this.state = 'empty';
    for (const listener of [...this.closeListeners]) listener({ isEnded });
    this.ad?.load().catch(() => undefined);
  }

  createCalls(): Partial<Wx> {
    return {
      // A mini-game gets the same ad each time that it asks.
      createRewardedVideoAd: ({ adUnitId }) => (this.ad ??= this.createAd(adUnitId)),
      reportEvent: (event, data) => void this.reports.push({ event, ...data }),
      setUserCloudStorage: (({ KVDataList, success, fail }: WechatMinigame.SetUserCloudStorageOption) => {
        if (!this.isOnline) return fail?.({ errMsg: 'setUserCloudStorage:fail network error' });
        this.reports.push(...KVDataList.map((entry) => ({ ...entry })));
        success?.({ errMsg: 'setUserCloudStorage:ok' });
      }) as Wx['setUserCloudStorage'],
    };
  }

  private createAd(adUnitId: string): WechatMinigame.RewardedVideoAd {
    const off = <T>(listeners: Set<T>, listener?: T): void =>
      listener ? void listeners.delete(listener) : listeners.clear();
    const ad: WechatMinigame.RewardedVideoAd = {
      load: () => this.load(adUnitId),
      show: () => {
        if (this.state !== 'loaded') return Promise.reject(new Error('show:fail no video has been loaded'));
        this.state = 'showing';
        return Promise.resolve();
      },
      destroy: () => void (this.ad = null),
      onClose: (listener) => this.closeListeners.add(listener),
      offClose: (listener) => off(this.closeListeners, listener),
      onError: (listener) => this.errorListeners.add(listener),
      offError: (listener) => off(this.errorListeners, listener),
      onLoad: (listener) => this.loadListeners.add(listener),
      offLoad: (listener) => off(this.loadListeners, listener),
    };
    ad.load().catch(() => undefined);
    return ad;
  }

  private async load(adUnitId: string): Promise<void> {
    await Promise.resolve();
    const error = this.findError(adUnitId);
    if (error) {
      if (this.errorListeners.size === 0)
        console.error(`An ad failed with no onError listener: ${error.errMsg}`);
      for (const listener of [...this.errorListeners]) listener(error);
      throw Object.assign(new Error(error.errMsg), error);
    }
    if (this.state === 'empty') this.state = 'loaded';
    for (const listener of [...this.loadListeners]) listener({ errMsg: 'ok' });
  }

  /** The codes are those of WeChat's typings. */
  private findError(adUnitId: string): AdError | null {
    if (!adUnitId.startsWith('adunit-')) return { errCode: 1002, errMsg: 'the ad unit is not valid' };
    if (!this.isOnline) return { errCode: 1000, errMsg: 'the call to the back end failed' };
    return this.hasVideos ? null : { errCode: 1004, errMsg: 'no suitable ad' };
  }
}
