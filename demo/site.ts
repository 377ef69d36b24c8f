import '../src/index.js';
import { copyFrom } from './copy.ts';

addEventListener('click', ({ target }) => {
  if (target instanceof HTMLButtonElement && target.matches('.listing .copy'))
    void copyFrom(target, target.previousElementSibling!.textContent);
});
