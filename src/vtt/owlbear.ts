import { VERSION } from '../platform/package.js';

/** Crossed swords, in one colour on nothing, as an icon in a toolbar must be. */
export const OWLBEAR_ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">' +
  '<path fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" ' +
  'd="M4 4l16 16M20 4L4 20M14 20l6-6M10 20l-6-6"/></svg>';

export function owlbearManifest(address: string): object {
  const icon = `${address}/owlbear/icon.svg`;
  return {
    manifest_version: 1,
    name: 'Warcouncil',
    description: 'Mass combat for Exalted and OpenQuest, at one table.',
    version: VERSION,
    homepage_url: `${address}/`,
    icon,
    action: { title: 'Warcouncil', icon, popover: `${address}/`, width: 420, height: 760 },
  };
}
