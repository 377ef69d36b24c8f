// Lets `npm start` and `npm test` work on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.package-lock.json')) {
  console.log('Installing the dependencies with `npm ci`.');
  execSync('npm ci', { stdio: 'inherit' });
}
