import { readFile } from 'node:fs/promises';
import createLzma from 'node-liblzma/wasm/liblzma.js';
import { assertStarted, LZMA, type OpenXz } from './stream';

/** Where an `lzma_stream` has its fields in 32-bit WebAssembly, in words. */
const FIELDS = { nextIn: 0, availIn: 1, nextOut: 4, availOut: 5 };
const STREAM_BYTES = 136;
const ROOM_BYTES = 1 << 20;

interface Instance {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  _malloc(bytes: number): number;
  _lzma_stream_decoder(stream: number, limitLow: number, limitHigh: number, flags: number): number;
  _lzma_code(stream: number, action: number): number;
  _lzma_end(stream: number): void;
}

/** The same liblzma as WebAssembly, which runs everywhere and is slower. */
export const openPortable: OpenXz = async (memoryLimit) => {
  const wasmBinary = await readFile(require.resolve('node-liblzma/wasm/liblzma.wasm'));
  const lzma = (await createLzma({ wasmBinary, locateFile: String })) as Instance;
  const stream = lzma._malloc(STREAM_BYTES);
  const [inputAt, outputAt] = [lzma._malloc(ROOM_BYTES), lzma._malloc(ROOM_BYTES)];
  const word = (field: keyof typeof FIELDS): number => stream / 4 + FIELDS[field];
  lzma.HEAPU8.fill(0, stream, stream + STREAM_BYTES);
  assertStarted(lzma._lzma_stream_decoder(stream, memoryLimit, 0, LZMA.concatenated));
  return {
    code(input, output, action) {
      const given = input.subarray(0, ROOM_BYTES);
      const room = Math.min(output.length, ROOM_BYTES);
      lzma.HEAPU8.set(given, inputAt);
      lzma.HEAPU32.set([inputAt, given.length], word('nextIn'));
      lzma.HEAPU32.set([outputAt, room], word('nextOut'));
      const status = lzma._lzma_code(stream, action);
      const written = room - Number(lzma.HEAPU32[word('availOut')]);
      output.set(lzma.HEAPU8.subarray(outputAt, outputAt + written));
      return { status, read: given.length - Number(lzma.HEAPU32[word('availIn')]), written };
    },
    end: () => lzma._lzma_end(stream),
  };
};
