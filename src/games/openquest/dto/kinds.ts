import { DOCTRINE } from '../../../engine/dto/kinds.js';
import { among, choice, wholeIn } from '../../../engine/input/kinds.js';
import { MORALE_SKILLS, OPENQUEST_DOCTRINES } from '../../../rules/openquest/army.js';
import { ENGAGEMENT_RESULTS } from '../../../rules/openquest/engagements.js';
import { RANGES } from '../../../rules/openquest/ranges.js';

export const SKILL = wholeIn(RANGES.skill);
export const MODIFIER = wholeIn(RANGES.modifier);
export const BREAKING_POINT = wholeIn(RANGES.breakingPoint);
export const RATING = wholeIn(RANGES.rating);

export const OPENQUEST_DOCTRINE = among(DOCTRINE, OPENQUEST_DOCTRINES);
export const MORALE_SKILL = choice(
  'MoraleSkill',
  'A skill that morale is checked with.',
  MORALE_SKILLS,
);
export const ENGAGEMENT = choice(
  'Engagement',
  'How an attacker fared against its target.',
  ENGAGEMENT_RESULTS,
);
