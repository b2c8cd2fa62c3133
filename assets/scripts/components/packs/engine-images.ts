import { type ImageAsset, sys } from 'cc';
import { readWebImage } from '../../platform/web/web-pack-files';
import { readWeChatImage } from '../../platform/wechat/wechat-pack-files';
import type { Bitmap } from '../../ports/frame';

/** The pixels of an image that the engine has loaded, and so has had decoded by the system. */
export function readImageAsset({ data, isCompressed }: ImageAsset): Bitmap {
  if (isCompressed || !data || ArrayBuffer.isView(data))
    throw new Error('its pixels are not at hand. Turn off texture compression for it.');
  return sys.platform === sys.Platform.WECHAT_GAME ? readWeChatImage(data) : readWebImage(data);
}
