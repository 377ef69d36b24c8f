import { memo } from '../../util/memo.js';
import { ProgramError } from './language/program-error.js';
import { parseProgram, type Program } from './language/program.js';

/** Runs one text after another, and keeps the last program that had no error. */
export class Runner {
  program?: Program;
  /** Of the latest text. */
  error?: ProgramError;

  readonly run = memo((text: string): void => {
    try {
      this.program = parseProgram(text, this.program);
      this.error = undefined;
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      this.error = error;
    }
  });
}
