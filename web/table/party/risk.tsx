import type { ComponentChildren, JSX } from 'preact';
import { conditionAfter, type Hero } from '../../../src/rules/battle/party/party.js';
import { diceModeOf } from '../../../src/rules/battle/state.js';
import { type Table, useTable } from '../battle/table-context.js';
import { FacesField, facesOf, type Handful, type TypedFaces } from '../dice/faces.js';
import type { Army } from '../service/shapes.js';
import { Answered, useAnswer } from '../service/use-answer.js';
import { binder, type Bound } from '../ui/bind.js';
import { CheckField } from '../ui/fields.js';
import { percent } from '../ui/words.js';
import type { DeedCheck } from './game-deeds.js';

/** A deed's check as it is being typed. Its figures are kept while the deed is not risky. */
export interface Risk {
  readonly risky: boolean;
  readonly check: DeedCheck;
  readonly faces: TypedFaces;
}

export function riskOf({ game }: Table, check?: DeedCheck | null): Risk {
  return {
    risky: Boolean(check),
    check: check ?? game.deeds.firstCheck,
    faces: check?.faces ?? [],
  };
}

function realDice({ game }: Table, army: Army, { check }: Risk): Handful | undefined {
  const handful = game.deeds.handfulOf(check);
  return diceModeOf(army) === 'table' && handful.labels.length > 0 ? handful : undefined;
}

/** The check as the service takes it. */
export function checkOf(table: Table, army: Army, risk: Risk): DeedCheck | undefined {
  const handful = realDice(table, army, risk);
  return risk.risky ? { ...risk.check, faces: handful && facesOf(handful, risk.faces) } : undefined;
}

interface Props extends Bound<Risk> {
  readonly army: Army;
  /** The check can be changed, but not dropped. */
  readonly required?: boolean;
  /** Goes beside the choice. */
  readonly children?: ComponentChildren;
}

export function RiskFields({ army, required, children, ...risk }: Props): JSX.Element {
  const table = useTable();
  const { CheckFields } = table.game.deeds;
  const bind = binder(risk);
  const handful = realDice(table, army, risk.value);
  return (
    <>
      {!required && (
        <div class="apart">
          <CheckField label="Make it risky" {...bind('risky')} />
          {children}
        </div>
      )}
      {risk.value.risky && (
        <>
          <CheckFields {...bind('check')} />
          {handful && <FacesField handful={handful} {...bind('faces')} />}
        </>
      )}
    </>
  );
}

function tellPeril({ game, seat }: Table, { name, condition }: Hero): string {
  const failed = conditionAfter(condition, 'failure');
  const botched = conditionAfter(condition, 'botch');
  const worse = botched === failed ? '' : `, a ${game.deeds.botch} ${botched}`;
  return `A failure leaves ${seat.role === 'hero' ? 'you' : name} ${failed}${worse}.`;
}

type Wager = Readonly<{ hero: Hero; check: DeedCheck; worth: number }>;

export function RiskOdds({ hero, check, worth }: Wager): JSX.Element {
  const table = useTable();
  const { game, battle } = table;
  const { chancesOf, tellWorth, botch } = game.deeds;
  const answer = useAnswer({ check, houseRules: battle.houseRules }, chancesOf);
  return (
    <Answered answer={answer}>
      {(chances) => (
        <p aria-live="polite">
          It comes off <b>{percent(chances.success)}</b> of the time, for {tellWorth(worth)}. Chance
          of a {botch}, for {tellWorth(-worth)}: <b>{percent(chances.botch)}</b>.{' '}
          {battle.stakes === 'perilous' && <b class="hurt">{tellPeril(table, hero)}</b>}
        </p>
      )}
    </Answered>
  );
}
