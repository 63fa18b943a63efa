import fc from 'fast-check';

// Property tests repeat exactly. Set SEED to explore other cases.
const seed = Number(process.env.SEED || 1);
if (!Number.isInteger(seed)) throw new Error(`SEED must be a whole number, but is "${process.env.SEED}".`);
fc.configureGlobal({ seed });
