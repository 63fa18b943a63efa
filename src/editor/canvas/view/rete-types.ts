import type { ClassicPreset, GetSchemes } from 'rete';
import type { RenderSignal } from 'rete-area-plugin';
import type { Side } from '../../../layout/node-view-model.ts';

export type ClassicScheme = GetSchemes<
  ClassicPreset.Node,
  ClassicPreset.Connection<ClassicPreset.Node, ClassicPreset.Node>
>;

/** How the connection plugin is told of a socket's element. */
export type SocketSignal = RenderSignal<'socket', { nodeId: string; side: Side; key: string }>;
