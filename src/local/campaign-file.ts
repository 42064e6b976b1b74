import { FORMAT_VERSION } from '../engine/battle.js';
import { noSuchBattle } from '../engine/host/admit.js';
import { Problem } from '../engine/problem.js';
import { digest } from '../rules/dice/seeded.js';
import {
  addJournal,
  dropPast,
  type Journal,
  journalsOn,
  namesOf,
  type Row,
  rowsIn,
} from './journal.js';
import { alone, checkFormat, Damage, type Head, Shelf } from './shelf.js';
import type { OpenedCampaign, TextStore } from './types.js';

const KIND = 'warcouncil-campaign';

interface Campaign extends Pick<Head, 'id' | 'tokens'> {
  /** Each with all its rows in its tail. */
  readonly battles: readonly Journal[];
}

interface CampaignFile {
  readonly kind: string;
  readonly formatVersion: number;
  readonly checksum: string;
  readonly campaign: Campaign;
  readonly extra: unknown;
}

const checksumOf = (campaign: unknown, extra: unknown): string =>
  digest(JSON.stringify([campaign, extra]));

async function campaignOn(shelf: Shelf): Promise<Campaign> {
  const { id, tokens } = shelf.head;
  const battles: Journal[] = [];
  for (const journal of await journalsOn(shelf)) {
    const tail: Row[] = [];
    for await (const row of rowsIn(shelf, journal)) tail.push(row);
    battles.push({ ...journal, pages: [], tail });
  }
  return { id, tokens, battles };
}

export async function saveCampaign(
  store: TextStore,
  battleId: string,
  extra: unknown,
): Promise<string> {
  const campaign = await alone(store, async () => {
    const shelf = await Shelf.named(store, battleId);
    if (!shelf?.head.battles.some(({ id }) => id === battleId)) throw noSuchBattle();
    return campaignOn(shelf);
  });
  const checksum = checksumOf(campaign, extra);
  return JSON.stringify({ kind: KIND, formatVersion: FORMAT_VERSION, checksum, extra, campaign });
}

function parsed(text: string): Partial<CampaignFile> {
  try {
    return Object(JSON.parse(text.trim())) as Partial<CampaignFile>;
  } catch {
    return text.includes(`"${KIND}"`) ? { kind: KIND } : {};
  }
}

function fileIn(text: string): CampaignFile {
  const file = parsed(text);
  if (file.kind !== KIND)
    throw new Problem('invalid_input', 'This is not a saved Warcouncil campaign.');
  checkFormat(Number(file.formatVersion) || 0, 'invalid_input');
  if (file.checksum === checksumOf(file.campaign, file.extra)) return file as CampaignFile;
  const detail = 'This saved campaign is damaged: it was cut short or changed. Use another copy.';
  throw new Problem('invalid_input', detail);
}

/** What is damaged must not keep a saved copy out. */
function unlessDamaged(error: unknown): null {
  if (error instanceof Damage) return null;
  throw error;
}

export async function openCampaign(
  store: TextStore,
  text: string,
  replace: boolean,
): Promise<OpenedCampaign> {
  const { campaign, extra } = fileIn(text);
  await alone(store, async () => {
    const found = await Shelf.of(store, campaign.id).catch(unlessDamaged);
    const shelf = found ?? new Shelf(store, campaign.id);
    const held = shelf.head.battles;
    if ((!found || held.length > 0) && !replace) {
      const here = found && (await campaignOn(found).catch(unlessDamaged));
      if (JSON.stringify(here) === JSON.stringify(campaign)) return;
      const detail = `This campaign is here already, ${here ? 'at another point' : 'but damaged'}. Replacing it loses what the file lacks.`;
      throw new Problem('invalid_input', detail, {
        errors: [{ field: 'replace', message: 'must be true' }],
      });
    }
    for (const { item } of held) {
      shelf.drop(item);
      const journal = await shelf.read<Journal>(item).catch(unlessDamaged);
      if (journal) dropPast(shelf, journal);
    }
    // Above any that a command under way has loaded, so that it cannot be saved on the file's battle.
    const revision = Math.max(0, ...held.map((each) => each.revision)) + 1;
    const battles = campaign.battles.map((journal) => {
      for (const name of namesOf(journal)) shelf.name(name);
      return { id: journal.battle.record.id, revision, item: addJournal(shelf, journal, []) };
    });
    await shelf.commit({ battles, tokens: campaign.tokens });
  });
  return { battleIds: campaign.battles.map(({ battle }) => battle.record.id), extra };
}
