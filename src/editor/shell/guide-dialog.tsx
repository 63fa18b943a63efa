import type { ReactNode } from 'react';
import { Dialog } from '../widgets/dialog.tsx';

export function GuideDialog({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title="Quick guide" width={560} onClose={onClose}>
      <div className="guide">
        <p>
          A graph runs once a step, from left to right. The thick orange wire carries the <b>Character</b> through the
          nodes that change it, and ends in <b>Output</b>. Each edit takes effect while you play.
        </p>
        <h3>A first graph</h3>
        <ol>
          <li>
            Choose <b>File › New graph</b>. Press <kbd>Space</kbd> on the canvas and add <b>CharacterMove</b>. Drag from
            its Character output to Output.
          </li>
          <li>
            Add a <b>Formula</b>, type <code>vec(h * 4, fall, v * 4) * dt</code>, and wire its result into the motion.
          </li>
          <li>
            Wire <b>Gravity</b> into <code>fall</code>, and <b>IsGrounded</b> into Gravity. The character can now fall
            and land.
          </li>
          <li>
            Wire a <b>GetAxisRaw</b> for Horizontal into <code>h</code>, and one for Vertical into <code>v</code>. Move
            with <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd>.
          </li>
        </ol>
        <h3>Then</h3>
        <ul>
          <li>Promote a field to a parameter, and tune it with a slider while you play.</li>
          <li>To climb, swim or fly, open Third person and drag a mode from the Library onto its Movement node.</li>
          <li>Pick an animator under Animator, and feed it with SetAnimatorFloat.</li>
          <li>
            Press <kbd>P</kbd> to pause, and drag the track under the stage to rewind. Right-click a wire to plot it.
          </li>
          <li>Drop a .glb on the stage to use your own character or level.</li>
          <li>Export a TypeScript module for your game.</li>
        </ul>
      </div>
    </Dialog>
  );
}
