import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Field } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { hostKey } from './client.js';
import { useStored } from './stored.js';

/** Shown once the service has turned a request away for want of an API key. Each refusal shows it. */
export function KeyGate({ refusal }: { readonly refusal?: unknown }): JSX.Element {
  const refusedKey = useStored(hostKey);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.scrollIntoView({ block: 'center' }), [refusal]);
  return (
    <Form
      class="sheet stack highlighted"
      label="Host’s key"
      harmless
      onSubmit={(fields) => {
        hostKey.set((fields.get('key') as string).trim());
      }}
    >
      <h2 ref={heading}>This host asks for a key</h2>
      <p role="alert">
        {refusedKey
          ? 'The host does not accept that key. Check it with whoever runs this service.'
          : 'Whoever runs this service can give you one. Invited players need only their link.'}
      </p>
      <div class="row">
        <Field label="API key">
          {(ids) => <input {...ids} name="key" type="password" pattern="\s*[!-~]+\s*" required />}
        </Field>
        <button class="primary">Use this key</button>
      </div>
    </Form>
  );
}
