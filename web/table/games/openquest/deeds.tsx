import type { JSX } from 'preact';
import type { OpenQuestArmy, OpenQuestBattle, Schemas } from 'warcouncil/client';
import { deedsToSpend } from '../../../../src/rules/battle/party/roster.js';
import { heroicsOf, openQuestDeeds } from '../../../../src/rules/openquest/deeds.js';
import type { Claims } from '../../../../src/rules/openquest/modifiers.js';
import { RANGES } from '../../../../src/rules/openquest/ranges.js';
import type { GameDeeds } from '../../party/game-deeds.js';
import { binder, type Bound } from '../../ui/bind.js';
import { NumberField } from '../../ui/fields.js';
import { signed } from '../../ui/words.js';
import { PERCENTILE } from './dice.js';
import { MODIFIER } from './modifiers.js';

type Check = Schemas['OpenQuestDeedCheck'];

/** A clash knows no heroes, so it is told of their granted deeds as circumstances. */
export function withDeeds(battle: OpenQuestBattle, army: OpenQuestArmy, claims?: Claims): Claims {
  const deeds = deedsToSpend(battle, army).map(heroicsOf);
  return {
    heroics: claims?.heroics ?? [],
    situational: [...(claims?.situational ?? []), ...deeds],
  };
}

function CheckFields(check: Bound<Check>): JSX.Element {
  const bind = binder(check);
  return (
    <div class="row">
      <NumberField label="Hero’s skill, %" required {...RANGES.skill} {...bind('skill')} />
      <NumberField label="Modifier, %" {...MODIFIER} {...bind('modifier')} />
    </div>
  );
}

export const DEEDS: GameDeeds<OpenQuestBattle, Check> = {
  rules: openQuestDeeds,
  worthField: { label: 'Worth, %', ...RANGES.deedWorth },
  tellWorth: (worth) => `${signed(worth)}%`,
  botch: 'fumble',
  firstCheck: { skill: 50 },
  CheckFields,
  tellCheck: ({ skill, modifier }) => `a check against ${skill + (modifier ?? 0)}%`,
  handfulOf: () => PERCENTILE,

  async chancesOf(client, { check, houseRules: { criticals } }, options) {
    const attempt = { skill: check.skill || 0, modifier: check.modifier ?? 0, criticals };
    const { critical, success, fumble } = await client.checkOdds(attempt, options);
    return { success: critical + success, botch: fumble };
  },
};
