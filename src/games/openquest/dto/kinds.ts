import { DOCTRINE } from '../../../battles/dto/kinds.js';
import { choice, whole } from '../../../platform/shapes/kinds.js';
import { MORALE_SKILLS, OPENQUEST_DOCTRINES } from '../../../rules/openquest/army.js';
import { ENGAGEMENT_RESULTS } from '../../../rules/openquest/engagements.js';

export const SKILL = whole(0, 500);
export const MODIFIER = whole(-1000, 1000);
export const BREAKING_POINT = whole(0, 100);
export const RATING = whole(-1000, 1000);

export const OPENQUEST_DOCTRINE = DOCTRINE.among(OPENQUEST_DOCTRINES);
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
