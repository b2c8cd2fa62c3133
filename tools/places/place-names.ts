/** The parts from which places are named. Each reads well before any ending of its list, in both languages. */
import type { Label } from '../../assets/scripts/registry/pack-api';

/** Each word is its Chinese and then its English, as in `青溪 Clearbrook`. */
export function words(list: string): Label[] {
  return list.split(',').map((word) => {
    const [zh, ...en] = word.trim().split(' ');
    return { en: en.join(' '), zh };
  });
}

export const WATERSIDE =
  words(`青溪 Clearbrook, 杏花 Apricot Blossom, 柳湾 Willow Bend, 荷塘 Lotus Pond, 白鹤 White Crane,
  烟雨 Misty Rain, 月泉 Moonspring, 梅溪 Plum Creek, 桃源 Peach Spring, 枫林 Maplewood, 墨池 Inkpool, 石桥 Stonebridge,
  兰溪 Orchid Creek, 燕归 Swallow's Return, 桂香 Cassia, 双泉 Twin Springs`);

export const WOODLAND =
  words(`翠竹 Green Bamboo, 云脚 Cloudfoot, 松风 Pinewind, 鹿鸣 Deercall, 青藤 Greenvine,
  茶山 Tea Hill, 听雨 Rainsong, 竹影 Bamboo Shade, 雾溪 Mistbrook, 凤尾 Phoenix Tail, 萤火 Firefly, 银杏 Ginkgo`);

export const FARMLAND =
  words(`稻香 Sweet Rice, 金穗 Golden Ear, 丰年 Good Harvest, 桑园 Mulberry, 牧笛 Shepherd's Flute,
  春雨 Spring Rain, 长乐 Longjoy, 芦花 Reedflower, 东篱 East Hedge, 青禾 Greenshoot, 太平 Peaceful, 老槐 Old Locust`);

export const DRYLAND = words(`丹霞 Red Cloud, 赤岩 Redrock, 落日 Sunset, 甘泉 Sweetwater, 黄沙 Yellow Sand,
  长风 Longwind, 红柳 Red Willow, 驼铃 Camel Bell, 石门 Stonegate, 枣林 Date Grove`);

export const HEIGHTS =
  words(`白云 White Cloud, 栖霞 Rosy Dawn, 凌霄 Skyreach, 听松 Whispering Pine, 望月 Moongazing,
  紫烟 Purple Mist, 归鹤 Returning Crane, 清风 Clear Wind, 摘星 Starpicker, 卧龙 Sleeping Dragon, 飞雪 Flying Snow,
  天镜 Sky Mirror, 晚钟 Evening Bell, 静心 Quiet Heart`);

export const FRONTIER = words(`镇远 Farwatch, 望乡 Homegaze, 落雁 Wild Goose, 长风 Longwind, 孤烟 Lone Smoke,
  迎晖 Sunrise, 定边 Border, 飞鹰 Eagle, 守月 Moonguard, 望川 Riverview, 寒星 Cold Star, 石门 Stonegate`);

export const FORGOTTEN =
  words(`青苔 Mossgrown, 无名 Nameless, 残月 Waning Moon, 秋草 Autumn Grass, 寒鸦 Jackdaw,
  古藤 Old Vine, 落叶 Fallen Leaf, 空庭 Empty Court, 断碑 Broken Stele, 忘归 Lost Way, 旧梦 Old Dream, 夕照 Afterglow`);

export const SHIPS = words(`顺风 Fair Wind, 海燕 Petrel, 明珠 Bright Pearl, 远帆 Far Sail, 金鲤 Golden Carp,
  破浪 Wavebreaker, 归潮 Turning Tide, 白鸥 White Gull, 青龙 Azure Dragon, 平安 Safe Return`);

export const DEPARTED =
  words(`将军 General's, 公主 Princess's, 太守 Prefect's, 琴师 Lutenist's, 星官 Astronomer's,
  巧匠 Artisan's, 隐士 Hermit's, 王侯 Marquis's, 方士 Alchemist's, 织女 Weaver's`);
