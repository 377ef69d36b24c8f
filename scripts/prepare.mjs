// npm runs this before it packs, also for an install from a git URL, and these need dist/.
// It runs after `npm ci` too, which should stay quick and work while the source does not compile.
import { execSync } from 'node:child_process';

if (process.env.npm_command === 'ci') await import('./vendor.mjs');
else execSync('npm run build', { stdio: ['ignore', process.stderr, process.stderr] });
