import { Check, Copy } from 'lucide-react';
import { use, useRef, useState, type ReactNode } from 'react';
import { Button } from '../widgets/buttons.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { useApp } from '../app.ts';
import { ErrorBoundary } from '../error-boundary.tsx';
import { copyText } from './files.ts';
import { toFragment } from './share-link.ts';

/** Chat programs begin to cut links at about this length. */
const LONG_LINK = 4000;
const ON_THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

function LinkField({ fragment }: { fragment: Promise<string> }): ReactNode {
  const link = location.origin + location.pathname + use(fragment);
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();

  async function copy(): Promise<void> {
    const copied = await copyText(link);
    if (!copied) field.current?.select();
    setOutcome(copied ? 'copied' : 'refused');
  }

  return (
    <>
      <div className="ui-line">
        <input
          ref={field}
          className="ui-input"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={(event) => event.target.select()}
        />
        <Button look="primary" icon={outcome === 'copied' ? Check : Copy} autoFocus onClick={copy}>
          {outcome === 'copied' ? 'Copied' : 'Copy'}
        </Button>
      </div>
      <p className="ui-muted" role="status">
        {outcome === 'refused' &&
          'The browser did not allow copying. The link is selected: copy it with the keyboard. '}
        {link.length > LONG_LINK &&
          `It has ${link.length.toLocaleString('en')} characters, which some chat programs cut short. `}
        {ON_THIS_MACHINE.test(location.hostname) &&
          'This editor runs on your own machine. Others can add the part from # onward to the address of theirs.'}
      </p>
    </>
  );
}

export function ShareDialog({ onClose }: { onClose(): void }): ReactNode {
  const { documents } = useApp();
  const [fragment] = useState(() => Promise.resolve().then(documents.portableText).then(toFragment));
  return (
    <Dialog title="Share this graph" onClose={onClose}>
      <p>
        The link holds the whole graph as it is now. Nothing is uploaded, and whoever opens it edits their own copy.
      </p>
      <ErrorBoundary>
        <LinkField fragment={fragment} />
      </ErrorBoundary>
    </Dialog>
  );
}
