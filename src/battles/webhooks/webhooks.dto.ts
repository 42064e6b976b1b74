import { isString, matches } from 'class-validator';
import { SEQ } from '../../engine/dto/kinds.js';
import { Is, Nullable, Optional } from '../../engine/input/fields.js';
import { PickedFrom } from '../../engine/input/derived.js';
import {
  BOOLEAN,
  choice,
  INT,
  KEY,
  type Kind,
  list,
  many,
  STRING,
} from '../../engine/input/kinds.js';
import { Input, Output, shape } from '../../engine/input/shapes.js';
import {
  type Mention,
  WEBHOOK_FORMATS,
  WEBHOOK_STATUSES,
  type WebhookFormat,
  type WebhookStatus,
} from '../../storage/webhook-store.js';

const FORMAT = choice('WebhookFormat', 'What a webhook is sent.', WEBHOOK_FORMATS);
const STATUS = choice('WebhookStatus', 'Whether a webhook is still called.', WEBHOOK_STATUSES);

/** With all of them pinged, a message still has room for news. */
const MAX_MENTIONS = 45;

const DIGITS = /^\d{1,20}$/;
const USER_ID: Kind = {
  ...STRING,
  schema: { type: 'string', pattern: DIGITS.source },
  expected: 'the digits that Discord gives with "Copy User ID", in quotes',
  accepts: (value) => isString(value) && matches(value, DIGITS),
  // People also paste a whole mention.
  read: (value) => (isString(value) ? value.trim().replace(/^<@!?(\d+)>$/, '$1') : value),
};

@Input("A Discord user to mention when it becomes a seat's turn. Give `army`, `hero` or `role`.")
class MentionInputDto implements Mention {
  @Optional(KEY, "The army's key.", 'legion')
  army?: string;

  @Optional(KEY, "The hero's key.")
  hero?: string;

  @Optional(choice('MentionRole', 'A seat that has no key.', ['gm']), 'The game master.')
  role?: 'gm';

  @Is(USER_ID, "The user's id.", '100000000000000001')
  userId!: string;
}

@Input("Where to send a battle's events.")
export class WebhookInputDto {
  @Is(
    STRING,
    'It must be https to a public address, and is never shown again.',
    'https://app.example/hooks/warcouncil',
  )
  url!: string;

  @Optional(FORMAT, 'Signed JSON, or messages for a Discord channel. The default is `standard`.')
  format?: WebhookFormat;

  @Optional(SEQ, "Sends the events after this `seq`. The default is the battle's `version`.")
  after?: number;

  @Optional(list(shape(MentionInputDto), 0, MAX_MENTIONS), 'For `discord` only.')
  mentions?: readonly Mention[];
}

@Output('A new webhook.')
export class AddedWebhookDto {
  @Is(STRING, "The webhook's id.")
  id!: string;

  @Is(FORMAT, 'What it is sent.')
  format!: WebhookFormat;

  @Nullable(STRING, 'Verifies its deliveries, and is shown only here. Null for `discord`.')
  secret!: string | null;
}

@Output('A webhook, without its URL, which is often a secret.')
class WebhookDto extends PickedFrom(AddedWebhookDto, ['id', 'format']) {
  @Is(STRING, "Its URL's host.")
  host!: string;

  @Is(STATUS, 'It is disabled for good once its receiver is gone, or has failed for three days.')
  status!: WebhookStatus;

  @Is(INT, 'The `seq` of the last event that it has been told.')
  deliveredSeq!: number;

  @Nullable(STRING, 'Why the last call failed, or null if it did not.')
  lastError!: string | null;
}

@Output("A battle's webhooks.")
export class WebhookListDto {
  @Is(many(shape(WebhookDto)), 'Oldest first.')
  webhooks!: readonly WebhookDto[];
}

@Output('What came of testing a webhook.')
export class WebhookTestDto {
  @Is(BOOLEAN, 'Whether the receiver took it.')
  delivered!: boolean;

  @Nullable(STRING, 'Why it did not.')
  error!: string | null;
}
