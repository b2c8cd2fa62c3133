/** The mini-game's own files on the simulated phone. Those of a subpackage are missing until it has been loaded. */
import { allSubpackages, type GameJson, subpackageOf, type Subpackage } from '../../build/subpackages';

/** By path: text, or the bytes of a picture or a sound. */
export type PackageFiles = Readonly<Record<string, string | readonly number[]>>;

/** While it is `stalled`, downloads neither end nor fail. */
export type Network = 'up' | 'down' | 'stalled';

// Made before the runtime strips its class from the game's scope.
const encoder = new TextEncoder();

export class CodePackage {
  /** The subpackages that the game has asked for, oldest first, whether or not they came. */
  readonly requests: string[] = [];
  private readonly subpackages: readonly Subpackage[];
  private readonly loaded = new Set<Subpackage>();
  private readonly stalled: (() => void)[] = [];
  private network: Network = 'up';

  constructor(
    private readonly files: PackageFiles,
    /** Runs a script of the package, unless it has run before. */
    private readonly run: (path: string) => void,
  ) {
    this.subpackages = allSubpackages(JSON.parse(files['game.json'] as string) as GameJson);
  }

  read(path: string): PackageFiles[string] | undefined {
    const subpackage = subpackageOf(path, this.subpackages);
    return !subpackage || this.loaded.has(subpackage) ? this.files[path] : undefined;
  }

  readBytes(path: string): Uint8Array<ArrayBuffer> | undefined {
    const file = this.read(path);
    return typeof file === 'string' ? encoder.encode(file) : file && Uint8Array.from(file);
  }

  setNetwork(network: Network): void {
    this.network = network;
    for (const resume of this.stalled.splice(0)) resume();
  }

  loadSubpackage(option: WechatMinigame.LoadSubpackageOption): WechatMinigame.LoadSubpackageTask {
    this.requests.push(option.name);
    setTimeout(() => this.download(option, true));
    return { onProgressUpdate: () => undefined };
  }

  /** Only for the worker's subpackage, which is not listed in `requests`. */
  preDownloadSubpackage(
    option: WechatMinigame.PreDownloadSubpackageOption,
  ): WechatMinigame.PreDownloadSubpackageTask {
    setTimeout(() => this.download({ ...option, name: 'workers' }, false));
    return { onProgressUpdate: () => undefined };
  }

  /** Only for the package's own files, as is `readFile`. */
  access({ path, success, fail }: WechatMinigame.AccessOption): void {
    const exists = this.read(path) !== undefined;
    setTimeout(() => {
      if (exists) return success?.({ errMsg: 'access:ok', errCode: 0 });
      fail?.({ errMsg: `access:fail no such file or directory ${path}`, errCode: 1300002 });
    });
  }

  readFile({ filePath, encoding, success, fail }: WechatMinigame.ReadFileOption): void {
    const data = encoding ? this.read(filePath)?.toString() : this.readBytes(filePath)?.buffer;
    setTimeout(() => {
      if (data !== undefined) return success?.({ data, errMsg: 'readFile:ok' });
      fail?.({ errMsg: `readFile:fail no such file or directory ${filePath}`, errCode: 1300002 });
    });
  }

  private download(option: WechatMinigame.LoadSubpackageOption, runsScript: boolean): void {
    const { name, success, fail } = option;
    const subpackage = this.subpackages.find((each) => each.name === name || each.root === name);
    if (!subpackage) return void fail({ errMsg: `loadSubpackage:fail no subpackage is named ${name}` });
    if (!this.loaded.has(subpackage)) {
      if (this.network === 'stalled') return void this.stalled.push(() => this.download(option, runsScript));
      if (this.network === 'down') return void fail({ errMsg: 'loadSubpackage:fail network error' });
      this.loaded.add(subpackage);
      if (runsScript) this.run(`${subpackage.root}game.js`);
    }
    success({ errMsg: 'loadSubpackage:ok' });
  }
}
