/** Each game's house rules start from its rule text, or from Warcouncil's own pitched battle. */
export const PRESETS = ['as_written', 'pitched'] as const;
export type Preset = (typeof PRESETS)[number];

/** A preset's house rules, with any that were chosen beside it in their place. */
export function fromPreset<HouseRules extends { readonly preset: Preset }>(
  presets: Readonly<Record<Preset, HouseRules>>,
  chosen?: Partial<HouseRules>,
): HouseRules {
  return { ...presets[chosen?.preset ?? 'as_written'], ...chosen };
}
