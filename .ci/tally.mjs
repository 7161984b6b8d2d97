// The closing line: each test counts once, and so does each of the other checks. A skipped test is a failure here.
import { readFileSync } from 'node:fs';

const [report, suite, ...checks] = process.argv.slice(2);
const { numPassedTests = 0, numTotalTests = 0 } = JSON.parse(readFileSync(report, 'utf8') || '{}');
const count = (result) => checks.filter((check) => check === result).length;

// The suite can fail with no test to blame, as when a file does not load.
const failed = Math.max(numTotalTests - numPassedTests, suite === 'failed' ? 1 : 0) + count('failed');
console.log(`${numPassedTests + count('passed')} passed, ${failed} failed`);
process.exit(failed > 0 ? 1 : 0);
