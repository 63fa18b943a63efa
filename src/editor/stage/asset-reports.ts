import type { PreparedCharacter, PreparedLevel } from './assets.ts';
import type { Action, Report } from './hud.ts';
import type { StageEdits } from './types.ts';

/** A person's, where the default capsule is Unity's. */
const HUMAN_CAPSULE = { height: 1.75, radius: 0.22, skin: 0.03 };

/** `added` names the files of clips that have just joined a character that was already there. */
export function characterReport(
  character: PreparedCharacter,
  added: string[],
  edits: StageEdits,
  more: Action[],
): Report {
  const { name, lines, measured, isMannequin } = character;
  const { writeMotions, showClips } = edits;
  const actions: Action[] = showClips
    ? [{ label: 'Clips…', title: 'See and choose the clip of each motion', run: showClips }]
    : [];
  if (writeMotions && !isMannequin && Object.keys(measured).length > 0) {
    const speeds = Object.entries(measured).map(
      ([motion, { velocity = [0, 0, 0] }]) => `${motion} ${Math.hypot(...velocity).toFixed(2)} m/s`,
    );
    const title = `Write into the graph what its clips measure: ${speeds.join(', ')}. A graph that moves by root motion will move differently.`;
    actions.push({ label: 'Write root motion', title, closes: true, run: () => writeMotions(measured) });
  }
  const title = added.length > 0 ? `${added.join(', ')} added to ${name}` : `${name} is the character`;
  return { title, lines, actions: [...actions, ...more] };
}

/** `reload` loads the level again, this many times as large. */
export function levelReport(
  level: PreparedLevel,
  { setCapsule }: StageEdits,
  reload: (scale: number) => void,
  more: Action[],
): Report {
  const actions: Action[] = [];
  if (level.cramped && setCapsule && level.radius > HUMAN_CAPSULE.radius) {
    const title = `Makes the graph's capsule ${HUMAN_CAPSULE.height} m high and ${2 * HUMAN_CAPSULE.radius} m wide`;
    const run = (): void => {
      setCapsule(HUMAN_CAPSULE);
      reload(1);
    };
    actions.push({ label: 'Use a human-sized capsule', title, run });
  }
  if (level.cramped) actions.push({ label: 'Scale the level × 2', title: 'On this stage only', run: () => reload(2) });
  return { title: `${level.name} is the level`, lines: level.lines, actions: [...actions, ...more] };
}
