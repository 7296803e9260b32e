import * as z from 'zod';
import { textSchema, type Text } from './text';

export const failureDataSchema = z.object({
  code: z.string(),
  message: textSchema,
  isUsage: z.boolean(),
  host: z.string().optional(),
});
export type FailureData = z.infer<typeof failureDataSchema>;

/** An expected error: it names the cause and says what to do next. `code` is stable. */
export class Failure extends Error {
  constructor(
    readonly code: string,
    readonly text: Text,
    readonly isUsage = false,
    /** The one of NVIDIA's hosts that could not be reached, by its name as a source. */
    readonly host?: string,
  ) {
    super(text.en);
  }

  static from(data: FailureData): Failure {
    return new Failure(data.code, data.message, data.isUsage, data.host);
  }

  toData(): FailureData {
    const { code, text: message, isUsage, host } = this;
    return { code, message, isUsage, ...(host !== undefined && { host }) };
  }
}

/** The request itself is wrong; the command line exits with 2. */
export function usageFailure(code: string, text: Text): Failure {
  return new Failure(code, text, true);
}
