import { v7 as timeOrderedId } from 'uuid';
import { joinedAt, tallied } from '../../rules/battle/party/roster.js';
import { spentBy } from '../../rules/battle/play.js';
import { stepOf } from '../../rules/battle/round.js';
import { sum } from '../../rules/lists.js';
import { campaignIdOf, type PublicBattle } from '../battle.js';
import { sequelKeyOf } from '../changes.js';
import { MAX_CAMPAIGN } from '../commands/referee.js';
import {
  BegunSequelDto,
  type CampaignArmyDto,
  CampaignDto,
  type CampaignHeroDto,
} from '../dto/campaign.dto.js';
import { SETUP } from '../dto/kinds.js';
import type { Game } from '../game.js';
import { noSuchBattle } from '../host/admit.js';
import { issuedTokens, keyWasUsed } from '../host/execute.js';
import { type Admitted, type Host, viewIn } from '../host/host.js';
import { STRING } from '../input/kinds.js';
import { read, shape } from '../input/shapes.js';
import { invalidInput } from '../problem.js';
import { campaignReportOf } from '../report/campaign-report.js';
import { logOf } from '../report/report.js';
import { GAME_MASTER, playerSeats, type Seat, seatIn } from '../seats.js';
import { newSecret } from '../secrets.js';
import { battlePath, type BattleView, viewOf } from '../view.js';
import { commanding, reading, TAGS } from './operation.js';

/** A battle of a campaign, with how many deeds each hero had spent in it. */
interface Chapter {
  readonly battle: BattleView;
  readonly deedsSpent: ReadonlyMap<string, number>;
}

function isAwaitedIn(battle: BattleView, { role, army, hero }: Seat): boolean {
  if (role === 'gm') return battle.awaitsGameMaster;
  if (role === 'army') return battle.awaiting.some((each) => each.army === army);
  return battle.awaitingHeroes.some((each) => each.hero === hero);
}

/** It is worked out afresh each time, so that rewinds and deletions keep it true. */
function campaignOf(id: string, chapters: readonly Chapter[], holder: Seat): CampaignDto {
  const armies = new Map<string, CampaignArmyDto>();
  const heroes = new Map<string, CampaignHeroDto>();
  const deedsOf = (hero: string): number =>
    sum(chapters.map(({ deedsSpent }) => deedsSpent.get(hero) ?? 0));
  for (const { battle } of chapters) {
    for (const { key, name, status, strength, startingStrength, ...army } of battle.armies) {
      const { battles = 0, lost = 0 } = armies.get(key) ?? {};
      const losses = Math.max(0, startingStrength - strength);
      armies.set(key, { key, name, status, strength, battles: battles + 1, lost: lost + losses });
      for (const hero of army.heroes) {
        heroes.set(hero.key, {
          ...hero,
          army: key,
          deeds: heroes.get(hero.key)?.deeds ?? deedsOf(hero.key),
        });
      }
    }
  }
  const battles = chapters.map(({ battle }) => {
    const { name, status, outcome, summary, deadline } = battle;
    const seat = seatIn(battle, holder);
    return {
      id: battle.id,
      name,
      status,
      outcome,
      summary,
      deadline,
      seat,
      yourMove: isAwaitedIn(battle, seat),
    };
  });
  return { id, battles, armies: [...armies.values()], heroes: [...heroes.values()] };
}

/** A battle that an earlier release began has no count of its deeds, but its orders have them. */
async function deedsSpentIn(
  host: Host,
  { ruleset }: Game,
  record: PublicBattle,
): Promise<Chapter['deedsSpent']> {
  if (record.campaignId) return new Map(record.state.deedsSpent);
  const steps = Array.from({ length: stepOf(ruleset, record.state) + 1 }, (_, step) => step);
  const { stood } = await host.store.history(record.id, { stood: steps });
  const spent = spentBy([...stood.values()].flat());
  return tallied(spent.filter(({ id, hero }) => id > joinedAt(record.state, hero)));
}

async function readCampaign(
  host: Host,
  { game, loaded: { battle, token } }: Admitted,
): Promise<{ campaign: CampaignDto; battles: BattleView[] }> {
  const { battles } = await host.store.history(battle.record.id, { campaign: true });
  if (battles.length === 0) throw noSuchBattle();
  const chapters: Chapter[] = [];
  for (const record of battles) {
    const deedsSpent = await deedsSpentIn(host, game, record);
    chapters.push({ battle: viewOf(game.ruleset, record, null), deedsSpent });
  }
  const campaign = campaignOf(campaignIdOf(battle.record), chapters, token ?? GAME_MASTER);
  return { campaign, battles: chapters.map((chapter) => chapter.battle) };
}

export const GET_CAMPAIGN = reading({
  name: 'campaign',
  summary: "Read a battle's campaign",
  description:
    "Its battles, with the caller's seat in each and whether it is their move, and all the armies and heroes that have served.",
  tag: TAGS.campaigns,
  route: 'GET /v1/battles/{id}/campaign',
  field: 'query',
  returns: shape(CampaignDto),
  tagged: true,
  heavy: true,
  answer: async (admitted, host) => (await readCampaign(host, admitted)).campaign,
});

export const GET_CAMPAIGN_REPORT = reading({
  name: 'campaignReport',
  summary: 'Read a campaign as Markdown',
  description: "Its armies and heroes, and then each battle's report.",
  tag: TAGS.campaigns,
  route: 'GET /v1/battles/{id}/campaign/report',
  returns: STRING,
  mediaType: 'text/markdown',
  heavy: true,
  async answer(admitted, host) {
    const { campaign, battles } = await readCampaign(host, admitted);
    return campaignReportOf(admitted.game.ruleset, campaign, battles, (battle) =>
      logOf(host, battle),
    );
  },
});

const veteran = (key: string): object => ({
  key,
  strength: 3000,
  commander: { intelligence: 3, lore: 3 },
});

export const BEGIN_SEQUEL = commanding('beginSequel', {
  name: 'beginSequel',
  summary: "Begin the campaign's next battle",
  description:
    'It takes a setup of the same game, at any time. Every token of the campaign holds in it, so ' +
    'tokens come only for new keys. It starts with the active webhooks of this battle. A retry ' +
    `with the same key gets the same answer. A campaign holds ${MAX_CAMPAIGN} battles.`,
  errors: ['battle_full'],
  tag: TAGS.campaigns,
  route: 'POST /v1/battles/{id}/sequel',
  body: SETUP,
  examples: {
    'A duel of Exalted': { name: 'The pursuit', armies: ['legion', 'host'].map(veteran) },
  },
  returns: shape(BegunSequelDto),
  location: ({ battle }: BegunSequelDto) => battlePath(battle.id),
  command({ body }, game) {
    const setup = read(game.setup, body);
    if (setup.creationKey === undefined) return { id: timeOrderedId(), seed: newSecret(), setup };
    const message = 'is not for a sequel: send an idempotency key to make it safe to retry';
    throw invalidInput([{ field: 'creationKey', message }]);
  },
  async answer(executed, { setup }, host) {
    const { battle, changes, keyHash } = executed;
    const key = sequelKeyOf(battle.record.id, keyHash ?? '');
    const sequel = changes?.sequel?.battle ?? (await host.store.createdBy(key));
    if (!sequel) throw keyWasUsed();
    // By the time of a retry, a hero may have left it.
    const seats = playerSeats(setup.armies).filter(
      (seat) => seat.role === 'army' || seatIn(sequel.record.state, seat).role === 'hero',
    );
    const tokens = await issuedTokens(host, executed, seats, sequel.record);
    return { battle: viewIn(host, sequel.record), tokens };
  },
});
