import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { framed } from '../embed/host.js';
import { readInvitation } from '../invite/read-invitation.js';
import { links } from '../shell/route.js';
import { Field } from '../ui/fields.js';
import { Form } from '../ui/form.js';

const NO_INVITATION = 'That is no invitation. Copy a whole link from the battle’s Invite page.';
const FRAMES_FORGET = 'Keep the link: a browser may forget what a frame stores.';

/** A frame has no address bar, and shares no storage with the tab in which a link would open. */
export function PasteInvitation(): JSX.Element {
  const [fault, setFault] = useState<string>();

  function join(fields: FormData): void {
    const invitation = readInvitation(fields.get('link') as string);
    if (invitation) location.assign(links.join(invitation.id, invitation.token));
    else setFault(NO_INVITATION);
  }

  return (
    <Form class="sheet" label="Invitation" harmless onSubmit={join}>
      <Field
        label="Invited? Paste your link"
        hint={framed ? FRAMES_FORGET : undefined}
        fault={fault}
      >
        {(ids) => (
          <div class="with-button">
            <input
              {...ids}
              autocomplete="off"
              name="link"
              onInput={() => {
                setFault(undefined);
              }}
            />
            <button>Join</button>
          </div>
        )}
      </Field>
    </Form>
  );
}
