import type { GraphicsContext } from '../../ports/diagnostics';
import type { Platform } from '../../ports/platform';
import type { Diagnostics } from '../../ui/screens/context';
import type { Settings } from '../../ui/settings';
import type { Stats } from '../script/api';
import type { FrameCapture } from '../sharing/frame-capture';
import type { SessionParts } from '../sharing/session-parts';
import type { ClientWorld } from '../streaming/client-world';

export interface TestedSession extends SessionParts {
  readonly sharing: { readonly capture: FrameCapture };
  readonly settings: Settings;
  readonly clientWorld: ClientWorld;
  stats(): Stats;
}

/** What the session and its host tell the device test. */
export interface LoadedDeviceTest {
  /** From the tap until the report. No frame may be skipped meanwhile. */
  readonly isRunning: boolean;
  /** The test's own world is open, and runs although a menu is showing. */
  readonly isFlying: boolean;
  /** Call as each frame begins. */
  update(ms: number): void;
  /** The host calls this straight after drawing. */
  frameDrawn(gl: GraphicsContext): void;
  hidden(): void;
}

// It is declared here, since the session's parts ask for bundles themselves, and no two files may import each other.
declare module './bundle-exports' {
  interface BundleExports {
    readonly diagnostics: {
      readonly addDeviceTest: (platform: Platform, session: TestedSession) => LoadedDeviceTest;
    };
  }
}

/** Fetches the device test when its screen is first opened. */
export class DiagnosticsGateway implements Diagnostics {
  test: LoadedDeviceTest | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly session: TestedSession,
  ) {}

  whenLoaded(act: () => void): void {
    const bundle = this.session.bundlePrompt.request('diagnostics', () => this.whenLoaded(act));
    if (!bundle) return;
    this.test ??= bundle.addDeviceTest(this.platform, this.session);
    act();
  }
}
