export { connectRapier, type RapierConnection, type RapierOptions } from './connect.ts';
export type { RapierModule } from './shapes.ts';
