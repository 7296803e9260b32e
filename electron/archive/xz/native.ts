import { assertStarted, LZMA, type OpenXz } from './stream';

/**
 * We call the liblzma inside node-liblzma's binary, whose own binding cannot limit the decoder's
 * memory. It needs x86-64 Linux with glibc 2.34.
 */
export function carriedLibrary(): string {
  return require.resolve('../../../node_modules/node-liblzma/prebuilds/linux-x64/node-liblzma.node');
}

/** liblzma as machine code. */
export async function loadNative(file: string): Promise<OpenXz> {
  const { default: koffi } = await import('koffi');
  // Electron has the system's liblzma loaded, to which ours must not bind its own calls.
  const library = koffi.load(file, { deep: true });
  const layout = koffi.struct({
    nextIn: 'const uint8_t *',
    availIn: 'size_t',
    totalIn: 'uint64_t',
    nextOut: 'uint8_t *',
    availOut: 'size_t',
    totalOut: 'uint64_t',
    rest: koffi.array('uint8_t', 88),
  });
  const pointer = koffi.inout(koffi.pointer(layout));
  const start = library.func('lzma_stream_decoder', 'int', [pointer, 'uint64_t', 'uint32_t']);
  const code = library.func('lzma_code', 'int', [pointer, 'int']);
  const end = library.func('lzma_end', 'void', [pointer]);

  return async (memoryLimit) => {
    const stream = { availIn: 0, availOut: 0 };
    assertStarted(start(stream, memoryLimit, LZMA.concatenated) as number);
    return {
      code(input, output, action) {
        Object.assign(stream, { nextIn: input, availIn: input.length });
        Object.assign(stream, { nextOut: output, availOut: output.length });
        const status = code(stream, action) as number;
        const read = input.length - stream.availIn;
        return { status, read, written: output.length - stream.availOut };
      },
      end: () => void end(stream),
    };
  };
}
