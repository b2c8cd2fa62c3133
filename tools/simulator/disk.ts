/** The simulated phone's user files and key-value storage, with WeChat's errors and a quota. */

/** Plain data, so that it can outlive the page. A folder is null. */
export interface DiskImage {
  files: Record<string, number[] | null>;
  storage: Record<string, string>;
}

export const USER_DATA_PATH = 'wxfile://usr';

function failure(call: string, errno: number, reason: string): Error {
  return Object.assign(new Error(`${call}:fail ${reason}`), { errno });
}

export class Disk {
  quota = 200 * 1024 * 1024;

  constructor(readonly image: DiskImage = { files: { [USER_DATA_PATH]: null }, storage: {} }) {}

  createManager(): Partial<WechatMinigame.FileSystemManager> {
    const { files } = this.image;
    const find = (call: string, path: string): number[] | null => {
      if (!(path in files)) throw failure(call, 1300002, `no such file or directory ${path}`);
      return files[path];
    };
    const under = (folder: string): string[] =>
      Object.keys(files).filter((path) => path.startsWith(`${folder}/`));
    const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/'));
    return {
      // The engine's adapter looks for its cache list at start, and warns if there is none.
      readFileSync: (path) =>
        path.endsWith('/gamecaches/cacheList.json')
          ? '{ "version": "1.1", "files": {} }'
          : new Uint8Array(find('readFileSync', path) ?? []).buffer,
      writeFileSync: (path, data) => {
        find('writeFileSync', parentOf(path));
        if (!(data instanceof ArrayBuffer))
          throw failure('writeFileSync', 1301001, 'data is not an ArrayBuffer');
        if (data.byteLength === 0) throw failure('writeFileSync', 1301002, 'data to write is empty');
        const used = Object.entries(files).reduce(
          (sum, [other, bytes]) => sum + (other === path ? 0 : (bytes?.length ?? 0)),
          0,
        );
        // A write that runs out of room leaves what fitted.
        files[path] = [...new Uint8Array(data).subarray(0, Math.max(0, this.quota - used))];
        if (used + data.byteLength > this.quota)
          throw failure('writeFileSync', 1300202, 'the maximum size of the file storage limit is exceeded');
      },
      mkdirSync(path, recursive) {
        if (path in files) throw failure('mkdirSync', 1301005, `file already exists ${path}`);
        if (!recursive) find('mkdirSync', parentOf(path));
        for (let folder = path; !(folder in files); folder = parentOf(folder)) files[folder] = null;
      },
      readdirSync(folder) {
        find('readdirSync', folder);
        return under(folder).flatMap((path) =>
          parentOf(path) === folder ? [path.slice(folder.length + 1)] : [],
        );
      },
      statSync(path) {
        const isFolder = find('statSync', path) === null;
        return { isDirectory: () => isFolder, isFile: () => !isFolder } as WechatMinigame.Stats;
      },
      unlinkSync(path) {
        if (find('unlinkSync', path) === null)
          throw failure('unlinkSync', 1300001, 'operation not permitted');
        delete files[path];
      },
      rmdirSync(folder, recursive) {
        find('rmdirSync', folder);
        if (!recursive && under(folder).length > 0)
          throw failure('rmdirSync', 1300066, 'directory not empty');
        for (const path of [folder, ...under(folder)]) delete files[path];
      },
    };
  }
}
