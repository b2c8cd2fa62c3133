/** What the device test asks of the platform and of the host. */

/** The system in its own words, for a report. */
export interface SystemFacts {
  readonly model: string;
  readonly system: string;
  /** Only WeChat has this. */
  readonly wechat?: {
    readonly version: string;
    readonly library: string;
    /** iOS's high-performance mode. */
    readonly performanceMode: 'off' | 'on' | 'plus';
  };
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** As much of a WebGL context as says what it is, and whether a call has failed. */
export interface GraphicsContext {
  getParameter(name: number): unknown;
  getExtension(name: string): unknown;
  getError(): number;
}
