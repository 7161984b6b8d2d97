import { setFlagsFromString } from 'node:v8';

/**
 * Once V8 has seen a few objects from one place in the code live long, it makes the next ones old from birth. Those of
 * a query then keep its answer alive, and an export or an import fills the old heap and lengthens every collection.
 */
export const keepCollectionsShort = (): void => setFlagsFromString('--no-allocation-site-pretenuring');
