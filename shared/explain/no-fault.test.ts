import { describe, expect, test } from 'vitest';
import { explain } from './explain';

const dying = (warning: string, exception: string) =>
  `${warning}\nTraceback (most recent call last):\n  File "/v/site-packages/hub.py", line 4, in load\n    read()\n${exception}`;

const TENSORFLOW =
  "W dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: not found";

describe.each([
  ['cuda-library-missing', TENSORFLOW],
  ['extension-mismatch', "WARNING: xFormers can't load C++/CUDA extensions"],
  ['cpu-only-build', 'UserWarning: bitsandbytes was compiled without GPU support'],
  ['driver-not-loaded', 'UserWarning: CUDA initialization: Found no NVIDIA driver'],
])('a warning of %s', (id, warning) => {
  test('is a fault by itself', () => {
    expect(explain(warning)).toMatchObject({ verdict: 'setup-fault', causes: [{ id }] });
  });

  test.each([
    "FileNotFoundError: [Errno 2] No such file or directory: 'a.json'",
    "KeyError: 'text'\nsubprocess.CalledProcessError: the command returned non-zero exit status 1",
  ])('is only a lead before %j', (exception) => {
    expect(explain(dying(warning, exception))).toMatchObject({ verdict: 'unknown', lead: { id } });
  });

  test.each([
    ['none', 'RuntimeError: the shapes cannot be multiplied'],
    ['out-of-memory', 'RuntimeError: CUDA error: out of memory'],
  ])('gives way to %s', (cause, exception) => {
    expect(explain(dying(warning, exception))).toMatchObject({
      verdict: 'no-setup-fault',
      causes: [{ id: cause }],
    });
  });

  test.each(["NameError: name '_C' is not defined", 'ValueError: this model needs a GPU'])(
    'stays a fault before its consequence %j',
    (exception) => {
      expect(explain(dying(warning, exception)).verdict).toBe('setup-fault');
    },
  );
});

test.each([
  `${TENSORFLOW}\nRunning on local URL: http://127.0.0.1:7860`,
  'Warning: the custom CUDA kernel failed to load, as nvcc was not found. Falling back to PyTorch',
  'Could not load the custom kernel: CUDA_HOME environment variable is not set',
  "UserWarning: cannot import name '_C' from 'sam2'\nIt is OK to ignore the error above",
  'Unable to load C:\\PhysX\\Common\\cudart64_60.dll: your nvidia driver is too old or missing',
])('%j is not blamed', (text) => {
  expect(explain(text).verdict).not.toBe('setup-fault');
});

test.each([
  'WARNING: No GPU/TPU found, falling back to CPU.',
  dying('sh: 1: nvcc: not found', 'IndexError: list index out of range'),
  'Could not load the custom kernel: CUDA_HOME environment variable is not set\nOSError: CUDA_HOME environment variable is not set',
])('%j is still blamed', (text) => {
  expect(explain(text).verdict).toBe('setup-fault');
});
