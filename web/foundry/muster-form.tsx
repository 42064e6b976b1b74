import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { MAX_ARMIES, MAX_HEROES } from '../../src/rules/limits.js';
import type { Ruleset } from '../table/service/shapes.js';
import { Form } from './form.js';
import { type Rank, SHEETS } from './sheets.js';
import type { Character } from './vtt.js';

const GAMES: Record<Ruleset, { name: string; maxArmies: number }> = {
  exalted: { name: 'Exalted', maxArmies: 2 },
  openquest: { name: 'OpenQuest', maxArmies: MAX_ARMIES },
};

const NO_ONE: Rank = { heroes: [] };

const PLAYED_BY = [
  { id: '', name: 'A person' },
  { id: 'balanced', name: 'A general, who waits for the heroes' },
];

function Row(props: { label: string; children: (id: string) => ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <div class="form-group">
      <label for={id}>{props.label}</label>
      <div class="form-fields">{props.children(id)}</div>
    </div>
  );
}

interface SelectProps {
  readonly label: string;
  readonly options: readonly Pick<Character, 'id' | 'name'>[];
  readonly value: string;
  readonly onChange: (id: string) => void;
}

function Select({ label, options, value, onChange }: SelectProps): JSX.Element {
  return (
    <Row label={label}>
      {(id) => (
        <select
          id={id}
          value={value}
          onChange={({ currentTarget }) => {
            onChange(currentTarget.value);
          }}
        >
          {options.map((option) => (
            <option key={option.id} value={option.id}>
              {option.name}
            </option>
          ))}
        </select>
      )}
    </Row>
  );
}

interface RankProps {
  readonly rank: Rank;
  /** The actors that no army has yet. */
  readonly free: readonly Character[];
  readonly onChange: (rank: Rank) => void;
}

function RankFields({ rank, free, onChange }: RankProps): JSX.Element {
  const pick = (
    label: string,
    picked: Character | undefined,
    rankWith: (actor?: Character) => Rank,
  ): JSX.Element => (
    <Select
      label={label}
      options={[{ id: '', name: 'No actor' }, ...(picked ? [picked] : []), ...free]}
      value={picked?.id ?? ''}
      onChange={(chosen) => {
        onChange(rankWith(free.find(({ id }) => id === chosen)));
      }}
    />
  );
  return (
    <>
      {pick('Commander', rank.commander, (commander) => ({ ...rank, commander }))}
      <Select
        label="Played by"
        options={PLAYED_BY}
        value={rank.doctrine ?? ''}
        onChange={(id) => {
          onChange({ ...rank, doctrine: id || undefined });
        }}
      />
      {[...rank.heroes, undefined].slice(0, MAX_HEROES).map((hero, index) =>
        pick(`Hero ${index + 1}`, hero, (actor) => ({
          ...rank,
          heroes: rank.heroes.toSpliced(index, 1, ...(actor ? [actor] : [])),
        })),
      )}
    </>
  );
}

function BringIn({ onLink }: Pick<Props, 'onLink'>): JSX.Element {
  return (
    <details>
      <summary data-keyboard-focus="true">Or bring in a battle that has begun</summary>
      <Form
        onSubmit={(fields) => {
          onLink(fields.get('link') as string);
        }}
      >
        <Row label="Game master’s link">
          {(id) => <input id={id} name="link" type="text" autocomplete="off" />}
        </Row>
        <button type="submit">Bring it in</button>
      </Form>
    </details>
  );
}

interface Props {
  readonly system: string;
  readonly actors: readonly Character[];
  readonly onMuster: (ruleset: Ruleset, ranks: readonly Rank[]) => void;
  readonly onLink: (link: string) => void;
}

export function MusterForm({ system, actors, onMuster, onLink }: Props): JSX.Element {
  const [ruleset, setRuleset] = useState(SHEETS[system]?.ruleset ?? 'exalted');
  const [allRanks, setRanks] = useState([NO_ONE, NO_ONE]);
  const { maxArmies } = GAMES[ruleset];
  const ranks = allRanks.slice(0, maxArmies);
  const picked = new Set(ranks.flatMap(({ commander, heroes }) => [commander, ...heroes]));
  const free = actors
    .filter((actor) => !picked.has(actor))
    .sort((one, other) => one.name.localeCompare(other.name));
  return (
    <div class="standard-form">
      <Form
        onSubmit={() => {
          onMuster(ruleset, ranks);
        }}
      >
        <Select
          label="Rules"
          options={Object.entries(GAMES).map(([id, { name }]) => ({ id, name }))}
          value={ruleset}
          onChange={(id) => {
            setRuleset(id as Ruleset);
          }}
        />
        {ranks.map((rank, index) => (
          <fieldset>
            <legend>Army {index + 1}</legend>
            <RankFields
              rank={rank}
              free={free}
              onChange={(changed) => {
                setRanks(ranks.with(index, changed));
              }}
            />
          </fieldset>
        ))}
        {ranks.length < maxArmies && (
          <button
            type="button"
            onClick={() => {
              setRanks([...ranks, NO_ONE]);
            }}
          >
            Add an army
          </button>
        )}
        <p class="hint">Each seat goes to the owners of its actor. Everyone else watches.</p>
        <button type="submit">Open the setup</button>
      </Form>
      <BringIn onLink={onLink} />
    </div>
  );
}
