import fc from 'fast-check';
import '../../assets/bundles/wilds/wilds-bundle';

// Seeded, so that a run can be repeated. Set TEST_SEED to explore further.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 20260) });
