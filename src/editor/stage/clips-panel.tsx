import { useCallback, useSyncExternalStore, type ReactNode } from 'react';
import { editAnimator } from '../../graph/edits/animator.ts';
import { withEntry, withField } from '../../graph/edits/tables.ts';
import type { MotionMatch } from '../../viewport/rig/types.ts';
import { useSession } from '../app.ts';
import { useGraph, usePanelServices } from '../panel-context.ts';
import { Select } from '../widgets/fields.tsx';
import { Row, Section } from '../widgets/form.tsx';
import type { StageModel } from './types.ts';

function useStageModel(): StageModel | undefined {
  const stage = useSession((session) => session.stage);
  const subscribe = useCallback((listener: () => void) => stage?.on('model', listener) ?? (() => {}), [stage]);
  return useSyncExternalStore(subscribe, () => stage?.model);
}

/** What plays when no clip is chosen. */
function automatic({ source, clip }: MotionMatch, chosen: boolean): string {
  if (chosen && source === 'clip') return 'Automatic';
  return clip ? `${clip} (automatic)` : source === 'derived' ? 'Derived from the skeleton' : 'Not animated';
}

function MotionRow({ match, clips }: { match: MotionMatch; clips: readonly string[] }): ReactNode {
  const { motion: name } = match;
  const { edit } = usePanelServices().editing;
  const motion = useGraph((graph) => graph.animator?.motions[name]);
  const imported = useSession((session) => session.running?.analysis.graph.animator?.motions[name]);
  const declared = motion ?? imported;
  if (!declared) return null;
  // The graph's own declaration wins over an imported one, so choosing copies it in.
  const choose = (clip?: string): void => {
    const changed = withField(declared, 'clip', clip);
    edit(
      `Choose the clip of ${name}`,
      editAnimator((own) => ({ ...own, motions: withEntry(own.motions, name, changed) })),
    );
  };
  // A graph may name a clip loosely, as `run` for `Running_A`.
  const chosen = declared.clip !== undefined && clips.includes(declared.clip) ? declared.clip : undefined;
  return (
    <Row label={name}>
      <Select
        label={`Clip that plays ${name}`}
        value={chosen}
        options={clips}
        none={{ title: automatic(match, chosen !== undefined), choose: () => choose() }}
        onChange={choose}
      />
    </Row>
  );
}

/** Each of the animator's motions, with the clip of the stage's model that shows it. */
export default function ClipsPanel(): ReactNode {
  const model = useStageModel();
  if (!model) return <p className="ui-empty">The stage has no model yet.</p>;
  const { name, clips, report } = model;
  if (!report) return <p className="ui-empty">This graph has no animator. Add one in the Animator panel.</p>;
  const usable = [...new Set(clips)].filter((clip) => !report.unbound.includes(clip));
  const problems = [
    ['Clips that move no bone', report.unbound],
    ['Bones in a mask that the model lacks', report.unknownBones],
  ] as const;
  return (
    <Section title={`Clips of ${name}`} hint="Your choice is saved in the graph.">
      {report.matches.map((match) => (
        <MotionRow key={match.motion} match={match} clips={usable} />
      ))}
      {problems.map(
        ([title, names]) =>
          names.length > 0 && <p key={title} className="ui-hint">{`${title}: ${names.join(', ')}.`}</p>,
      )}
    </Section>
  );
}
