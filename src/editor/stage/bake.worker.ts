import type { Level } from '../../world/level.ts';
import { bakeNavigation } from '../../world/navigation/bake.ts';
import type { Agent } from '../../world/navigation/mesh.ts';

self.onmessage = ({ data: [level, agent] }: MessageEvent<[Level, Agent]>) => {
  try {
    self.postMessage(bakeNavigation(level, agent));
  } catch (error) {
    self.postMessage((error as Error).message);
  }
};
