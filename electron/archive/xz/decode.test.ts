import { Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { noise, sha256Of, xzOf } from '../../../e2e/support/archives';
import { decodeXz } from './decode';
import { carriedLibrary, loadNative } from './native';
import { openPortable } from './portable';

const plain = Buffer.concat([noise(300_000), Buffer.alloc(900_000, 'CUDA ')]);

describe.each([
  ['ours', () => loadNative(carriedLibrary())],
  ["the system's", () => loadNative('/lib/x86_64-linux-gnu/liblzma.so.5')],
  ['WebAssembly', async () => openPortable],
])('liblzma: %s', (_, load) => {
  async function decode(packed: Buffer, chunkBytes = 100_000) {
    const chunks = [...Array(Math.ceil(packed.length / chunkBytes)).keys()].map((index) =>
      packed.subarray(index * chunkBytes, (index + 1) * chunkBytes),
    );
    const pieces = [];
    for await (const piece of decodeXz(Readable.from(chunks), await load())) {
      pieces.push(Buffer.from(piece));
    }
    // The tar parser would keep a part of a block, which the next piece overwrites.
    expect(pieces.slice(0, -1).filter(({ length }) => length % 512)).toEqual([]);
    return sha256Of(Buffer.concat(pieces));
  }

  it.each([
    ['--check=none'],
    ['--check=crc32'],
    ['--check=crc64'],
    ['--check=sha256'],
    ['--x86', '--lzma2=preset=0'],
    ['--lzma2=preset=0,dict=64MiB'],
    ['--block-size=100KiB'],
  ])('decodes what xz made with %s', async (...options) => {
    expect(await decode(xzOf(plain, ...options))).toBe(sha256Of(plain));
  });

  it('decodes joined streams, in chunks of any size', async () => {
    const part = Buffer.alloc(1 << 20, 'a');
    const packed = Buffer.concat([xzOf(part), Buffer.alloc(4), xzOf(part)]);
    for (const size of [1, 7, packed.length]) {
      expect(await decode(packed, size)).toBe(sha256Of(Buffer.concat([part, part])));
    }
  });

  it('names what is wrong', async () => {
    const packed = xzOf(plain);
    await expect(decode(packed.subarray(0, -1))).rejects.toThrow('ends too early');
    await expect(decode(plain)).rejects.toThrow('not in the xz format');
    await expect(decode(xzOf(plain, '--lzma2=preset=0,dict=256MiB'))).rejects.toThrow('memory');
    packed[100_000]! ^= 1;
    await expect(decode(packed)).rejects.toThrow('corrupt');
  });
});
