import { setFlagsFromString } from 'node:v8';

/** For the entry point of each process that unpacks. */
export function setProcessFlags(): void {
  // V8 counts passing buffers against our small heap, and would spend seconds on hundreds of full
  // collections. 300 is the most that it ever chooses by itself.
  setFlagsFromString('--heap-growing-percent=300');
  // A download makes only short-lived objects, for which the young heap would grow to 48 MB.
  setFlagsFromString('--semi-space-growth-factor=1');
}
