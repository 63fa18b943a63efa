import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useObservable } from '../observable.ts';
import { Button, IconButton } from '../widgets/buttons.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { useApp } from '../app.ts';
import { ErrorBoundary } from '../error-boundary.tsx';

function Notices(): ReactNode {
  const { messages } = useApp();
  return (
    <div className="notices" aria-live="polite">
      {useObservable(messages.notices).map((notice) => (
        <div key={notice.text} className="notice" data-tone={notice.tone} role={notice.tone ? 'alert' : undefined}>
          <p>{notice.text}</p>
          {notice.action && <Button onClick={notice.action.run}>{notice.action.title}</Button>}
          <IconButton icon={X} label="Dismiss" onClick={() => messages.dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

function Question(): ReactNode {
  const [question] = useObservable(useApp().messages.questions);
  if (!question) return null;
  const { id, title, text, details, choices = [], answer } = question;
  const dismiss = (): void => answer(undefined);
  const actions = (
    <>
      {/* It has the focus, so that a Space meant as a jump chooses nothing. */}
      <Button data-autofocus onClick={dismiss}>
        {choices.length > 0 ? 'Cancel' : 'OK'}
      </Button>
      {choices.map((choice) => (
        <Button key={choice} look={choice === choices.at(-1) ? 'primary' : 'plain'} onClick={() => answer(choice)}>
          {choice}
        </Button>
      ))}
    </>
  );
  return (
    <Dialog key={id} title={title} actions={actions} onClose={dismiss}>
      <p>{text}</p>
      {details && (
        <ul className="ui-listing">
          {details.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}

function OpenDialog(): ReactNode {
  const { dialog } = useApp();
  const Content = useObservable(dialog);
  return (
    Content && (
      <ErrorBoundary>
        <Content onClose={() => dialog.set(undefined)} />
      </ErrorBoundary>
    )
  );
}

export function Dialogs(): ReactNode {
  return (
    <>
      <OpenDialog />
      <Question />
      <Notices />
    </>
  );
}
