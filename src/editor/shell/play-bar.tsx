import { Pencil, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApp, useSession } from '../app.ts';
import { useLive } from '../panel-context.ts';
import { Button } from '../widgets/buttons.tsx';
import { RunStatus } from './status.tsx';

/** All that the Play layout shows of the editor: the way back, and the reason if the graph is not playing. */
export function PlayBar(): ReactNode {
  const { layout, session } = useApp();
  const hasErrors = useSession(({ compilation }) => compilation.program === undefined);
  const isPaused = useLive(() => session.stage?.paused);
  return (
    <div className="play-bar">
      <Button icon={Pencil} title="Back to the editor" onClick={() => layout.playOnly.set(false)}>
        Edit
      </Button>
      {isPaused && (
        <Button icon={Play} look="primary" onClick={() => session.stage && (session.stage.paused = false)}>
          Resume
        </Button>
      )}
      {hasErrors && <RunStatus />}
    </div>
  );
}
