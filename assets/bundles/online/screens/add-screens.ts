import type { Ui } from '../../../scripts/ui/ui';
import { FriendsMenu } from './friends-screen';
import { InvitationMenu } from './invitation-screen';
import { FriendLabels } from './labels';
import { MemberMenu, MembersMenu } from './member-screens';
import { PointMenu } from './point-screen';
import { ProfileMenu } from './profile-screen';
import { DaysMenu, ServerWorldMenu } from './server-world-screens';

/** Fills the places that the interface keeps for this bundle. */
export function addScreens({ screens, layers }: Ui): void {
  const { menus } = screens;
  const members = new MembersMenu();
  menus.invitation = new InvitationMenu();
  menus.serverWorld = new ServerWorldMenu(menus.worlds);
  menus.members = members;
  menus.member = new MemberMenu(members);
  menus.days = new DaysMenu();
  menus.profile = new ProfileMenu(menus.worlds);
  menus.friends = new FriendsMenu();
  menus.point = new PointMenu();
  layers.useLabels(
    new FriendLabels(layers.labelPainter, layers.font, screens, () => layers.overlay?.ghosts ?? []),
  );
}
