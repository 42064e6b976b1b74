import type { JSX } from 'preact';
import type { ArmyDraft } from '../armies/common-fields.js';
import { act } from '../service/act.js';
import { failedWith } from '../service/failure.js';
import { useBound } from '../service/stored.js';
import { Answered, useAnswer } from '../service/use-answer.js';
import { sideOf } from '../setup/drafts.js';
import type { GameSetup } from '../setup/game-setup.js';
import { binder, type Bound } from '../ui/bind.js';
import { type Option, SelectField } from '../ui/choices.js';
import { CheckField } from '../ui/fields.js';
import { figure } from '../ui/words.js';
import type { Campaign } from './campaign.js';
import { asGameMaster } from './sequel.js';

type Hero = Campaign['heroes'][number];

interface Props extends Bound<ArmyDraft[]> {
  readonly campaign: Campaign;
}

const CONTINUES =
  'This battle continues it, so whoever has served keeps their seat. For a new enemy, leave the ' +
  'old one out: a renamed army is still the same player’s. A hero’s wounds are healed under its army.';
const ORPHANED = 'The battle before this one was deleted. Fight on from another, or do without:';

const isBlank = ({ name, heroes }: ArmyDraft): boolean => !name && !heroes?.length;

/** An army as its latest battle left it. One that was destroyed has its men still to be given. */
async function veteranIn(
  game: GameSetup,
  { battles, armies }: Campaign,
  wanted: string,
): Promise<ArmyDraft> {
  for (const { id } of battles.toReversed()) {
    const fielded = (await asGameMaster(id).get()).armies;
    const army = fielded.find(({ key }) => key === wanted);
    if (!army) continue;
    const { key, name, strength, breakingPoint, dice, doctrine, commander } = army;
    const common = { key, name, breakingPoint, dice, doctrine, commander };
    const side = sideOf(army, [...armies, ...fielded]);
    return { ...common, ...game.veteranOf(army), side, strength: strength || null } as ArmyDraft;
  }
  throw new Error('That army’s battles have been deleted.');
}

function Armies({ game, campaign, value, onChange }: Props & { game: GameSetup }): JSX.Element {
  async function bringBack(key: string): Promise<void> {
    const blank = value.findIndex(isBlank);
    if (blank < 0 && value.length >= game.maxArmies) {
      throw new Error(`A battle has room for ${game.maxArmies} armies. Leave one out first.`);
    }
    onChange(
      value.toSpliced(blank < 0 ? value.length : blank, 1, await veteranIn(game, campaign, key)),
    );
  }

  function leaveOut(key: string): void {
    const standIn = value.length > 2 ? [] : [game.recruit];
    onChange(value.flatMap((army) => (army.key === key ? standIn : army)));
  }

  return (
    <fieldset class="field">
      <legend>Armies that fight</legend>
      {campaign.armies.map(({ key, name, status, strength }) => {
        const mustered = value.find((army) => army.key === key);
        const men = figure(mustered?.strength ?? strength);
        return (
          <CheckField
            key={key}
            label={`${name} (${men} men${status === 'fighting' ? '' : `, ${status}`})`}
            value={mustered !== undefined}
            onChange={(fights) => {
              if (fights) void act(() => bringBack(key));
              else leaveOut(key);
            }}
          />
        );
      })}
    </fieldset>
  );
}

function Posting({ hero, value, onChange }: Bound<ArmyDraft[]> & { hero: Hero }): JSX.Element {
  const isThis = ({ key }: { key: string }): boolean => key === hero.key;
  const place = value.findIndex(({ heroes }) => heroes?.some(isThis));
  const { key, name, condition } = { ...hero, ...value[place]?.heroes?.find(isThis) };

  function post(to: number): void {
    const posted = value.map((army, index) => {
      const others = army.heroes?.filter((each) => !isThis(each)) ?? [];
      return { ...army, heroes: index === to ? [...others, { key, name, condition }] : others };
    });
    onChange(posted);
  }

  const armies = value.map((army, at): Option<number> => [at, army.name ?? `Army ${at + 1}`]);
  return (
    <SelectField
      label={`${hero.name}${condition === 'fit' ? '' : ` (${condition})`} serves in`}
      options={[[-1, 'None: left out'], ...armies]}
      value={place}
      onChange={post}
    />
  );
}

/** In a sequel's setup: all who have served, and the part that each is to have. */
export function RollCall({ game, follows }: { game: GameSetup; follows: string }): JSX.Element {
  const bind = binder(useBound(game.draft));
  const answer = useAnswer(follows, (_client, id, options) => asGameMaster(id).campaign(options));
  const isOrphaned = failedWith(answer.error, 'not_found');
  return (
    <section class="sheet stack" aria-label="The campaign">
      <h2>The campaign</h2>
      <p class="hint">
        {isOrphaned ? ORPHANED : CONTINUES}{' '}
        <button
          type="button"
          class="link"
          onClick={() => {
            game.draft.set({ ...game.draft.value, follows: undefined });
          }}
        >
          Set it apart
        </button>
      </p>
      {!isOrphaned && (
        <Answered answer={answer}>
          {(campaign) => (
            <>
              <Armies game={game} campaign={campaign} {...bind('armies')} />
              {campaign.heroes.map((hero) => (
                <Posting key={hero.key} hero={hero} {...bind('armies')} />
              ))}
            </>
          )}
        </Answered>
      )}
    </section>
  );
}
