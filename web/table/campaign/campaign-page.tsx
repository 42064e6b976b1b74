import type { JSX } from 'preact';
import type { Battle } from 'warcouncil/client';
import { MenChart } from '../chronicle/men-chart.js';
import { save } from '../ui/save.js';
import { useClient } from '../service/client.js';
import { explain } from '../service/failure.js';
import { useKeyring } from '../service/kept-battles.js';
import { Answered, useAgain, useAnswer } from '../service/use-answer.js';
import { POLL_MS } from '../pace/use-polled-battle.js';
import { DeadEnd } from '../shell/dead-end.js';
import { links } from '../shell/route.js';
import { Title } from '../shell/title.js';
import { Button } from '../ui/button.js';
import { Figures } from '../ui/figures.js';
import { counted, figure } from '../ui/words.js';
import { type Campaign, campaignName, chapterName } from './campaign.js';
import { useCampaign } from './use-campaign.js';

interface Props {
  readonly campaign: Campaign;
  readonly seat: string;
}

function Battles({ campaign, seat }: Props): JSX.Element {
  return (
    <section class="sheet stack" aria-label="Battles">
      <h2>Battles</h2>
      <ol class="stack tight">
        {campaign.battles.map((battle, index) => (
          <li key={battle.id}>
            {index + 1}. <a href={links.battle(battle.id, seat)}>{chapterName(campaign, battle)}</a>
            {battle.yourMove && <b> · Your move</b>}
            <p class="hint">{battle.summary}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Men({ campaign, battles }: { campaign: Campaign; battles: Battle[] }): JSX.Element {
  const lines = campaign.armies.map(({ key, name }) => {
    const served = battles.flatMap(({ armies }, place) =>
      armies.flatMap((army) => (army.key === key ? { ...army, place } : [])),
    );
    return {
      name,
      points: served.flatMap(({ place, startingStrength, strength }) => [
        { step: place, men: startingStrength },
        { step: place + 1, men: strength },
      ]),
      told: served.map(
        ({ place, startingStrength, strength }) =>
          `${figure(startingStrength)} to ${figure(strength)} in battle ${place + 1}`,
      ),
    };
  });
  return <MenChart title="Men after each battle" steps={battles.length} lines={lines} />;
}

function Heroes({ heroes }: Campaign): JSX.Element {
  return (
    <section class="sheet stack tight" aria-label="Heroes">
      <h2>Heroes</h2>
      <Figures
        lines={heroes.map(({ name, condition, deeds }) => [
          name,
          `${condition}, ${counted(deeds, 'deed', 'deeds')}`,
        ])}
      />
    </section>
  );
}

function Story({ campaign, seat }: Props): JSX.Element {
  const client = useClient();
  const token = useKeyring(campaign.id)[seat];
  const name = campaignName(campaign);
  const fought = useAnswer(campaign, (_client, { battles }, options) =>
    Promise.all(battles.map(({ id }) => client.battle(id, token).get(options))),
  );

  async function download(): Promise<void> {
    const api = client.battle(campaign.battles[0]?.id ?? campaign.id, token);
    save(`${name}.md`, 'text/markdown', await api.campaignReport());
  }

  return (
    <div class="stack">
      <Title>{name}</Title>
      <div class="columns">
        <div class="stack">
          <Battles campaign={campaign} seat={seat} />
          <Button action={download}>Download the whole story</Button>
        </div>
        <div class="stack">
          <Answered answer={fought}>{(all) => <Men campaign={campaign} battles={all} />}</Answered>
          {campaign.heroes.length > 0 && <Heroes {...campaign} />}
        </div>
      </div>
    </div>
  );
}

export function CampaignPage({ id }: { readonly id: string }): JSX.Element {
  const answer = useCampaign(id);
  useAgain(answer, POLL_MS);
  if (!answer.value) return <p role="status">Unrolling the map…</p>;
  const { campaign, seat, error } = answer.value;
  if (campaign && seat) return <Story campaign={campaign} seat={seat} />;
  return (
    <DeadEnd title="The campaign cannot be read">
      {seat
        ? explain(error)
        : 'This browser holds no link to it that works. Ask the game master for one.'}
    </DeadEnd>
  );
}
