import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { dismissNotice } from '../ui/notices.js';
import { hostKey } from './client.js';
import { useStored } from './stored.js';

/** Shown once the service has turned a request away for want of an API key. */
export function KeyGate(): JSX.Element {
  const refusedKey = useStored(hostKey);
  const [typed, setTyped] = useState('');
  return (
    <Form
      class="sheet stack key-gate"
      label="Host’s key"
      harmless
      onSubmit={() => {
        dismissNotice();
        hostKey.set(typed);
      }}
    >
      <h2>This host asks for a key</h2>
      <p role="alert">
        {refusedKey
          ? 'The host does not accept that key. Check it with whoever runs this service.'
          : 'Whoever runs this service can give you one. Invited players need only their link.'}
      </p>
      <div class="row">
        <Field label="API key">
          {(ids) => (
            <input
              {...ids}
              type="password"
              pattern="\s*[!-~]+\s*"
              required
              onInput={({ currentTarget }) => {
                setTyped(currentTarget.value.trim());
              }}
            />
          )}
        </Field>
        <button class="primary">Use this key</button>
      </div>
    </Form>
  );
}
