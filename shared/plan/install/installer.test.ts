import { describe, expect, it } from 'vitest';
import { installerFailure } from '../../parse/installer-log';
import { identifyInstaller } from '../../parse/installer-name';
import { choosePackages } from './installer-packages';

describe('an installer’s name', () => {
  it.each([
    ['cuda_12.3.2_546.12_windows.exe', null, '12.3.2', '546.12'],
    ['CUDA_12.3.2_546.12_Windows (1).EXE', '12.3', '12.3.2', '546.12'],
    ['cuda_11.5.0_win10_network.exe', null, '11.5.0', null],
    ['cuda_10.2.89_440.33.01_linux.run', null, '10.2.89', '440.33.01'],
    ['cuda_13.4.1_windows_x86_64.exe', null, '13.4.1', null],
    ['安装包.exe', '11.2.2', '11.2.2', null],
  ])('%s with --cuda %s', (file, wanted, cuda, driver) => {
    expect(identifyInstaller(file, wanted)).toEqual({ cuda, driver });
  });

  it.each([
    ['setup.exe', null, /say which version it is/],
    ['cuda_12.3.2_546.12_windows.exe', '12.4', /12\.3\.2, not 12\.4/],
    ['cudnn_9.1.0_windows.exe', '12.3', /not the CUDA Toolkit/],
    ['cuda_9.0.176_win10.exe', null, /Run it yourself/],
  ])('%s with --cuda %s is refused', (file, wanted, reason) => {
    expect(() => identifyInstaller(file, wanted)).toThrow(reason);
  });
});

describe('subpackages', () => {
  it('go by every spelling that the archives’ components do', () => {
    const components = ['Nsight-Compute', 'cccl', 'nvml-dev', 'cuBLAS'];
    const choice = { components, withCudnn: false, withVisualStudio: false };
    expect(choosePackages('12.4.1', choice).packages).toEqual(
      expect.arrayContaining([
        'nsight_compute_12.4',
        'thrust_12.4',
        'nvml_dev_12.4',
        'cublas_12.4',
      ]),
    );
  });

  const packages = (cuda, choice) =>
    choosePackages(cuda, { withCudnn: false, withVisualStudio: true, ...choice }).packages.join(
      ' ',
    );

  it.each([
    ['11.2.2', 'nvcc_11.2 cudart_11.2'],
    ['12.3.2', 'nvcc_12.3 cudart_12.3 thrust_12.3'],
    ['13.0.2', 'nvcc_13.0 cudart_13.0 crt_13.0 nvvm_13.0 thrust_13.0'],
    ['13.5.0', 'nvcc_13.5 cudart_13.5 crt_13.5 nvvm_13.5 cccl_13.5'],
  ])('of the compiler in %s', (cuda, expected) => {
    expect(packages(cuda, { preset: 'compiler' })).toBe(expected);
  });

  it('hold Nsight Visual Studio Edition only when it is named', () => {
    expect(packages('12.3', { preset: 'everything' })).toMatch(/^(?!.*nsight_vse).*nsight_compute/);
    expect(packages('12.3', { components: [' NSIGHT_VSE_12.3'] })).toContain('nsight_vse_12.3');
  });

  it('hold what a library and cuDNN need', () => {
    expect(packages('12.3', { components: ['cusolver'] })).toMatch(
      /nvjitlink.*cublas_dev.*cusparse/,
    );
    expect(packages('12.3', { preset: 'compiler', withCudnn: true })).toMatch(/nvrtc.*cublas/);
  });

  it('leave out the integration where no Visual Studio can use it', () => {
    expect(packages('12.3', {})).toContain('visual_studio_integration_12.3');
    expect(packages('12.3', { withVisualStudio: false })).not.toContain('visual_studio');
  });

  it('are refused where the release lacks them', () => {
    expect(() => packages('11.2', { components: ['libnvjitlink'] })).toThrow(
      /has no “libnvjitlink”/,
    );
  });
});

it.each([
  [
    1,
    'INFO: reboot not required\nERROR: [NVI2] CheckConstraints : Constraints blocked install.',
    /Another installation/,
  ],
  [
    -522190823,
    'ERROR: Package "Nsight Visual Studio Edition" failed',
    /0xE0E00019.*Nsight or Visual/,
  ],
  [1, 'Extraction failed.\ntar: write: No space left on device', /disk space/],
  [2, 'Error in MD5 checksums: 1 is different from 2', /damaged/],
  [0xe06d7363, '', /does not know one of the components/],
  [5, 'ERROR: something new', /no reason that we know[^]*Its log says: ERROR: something new/],
])('explains the exit code %d with the log %j', (code, log, explanation) => {
  expect(installerFailure(code, log).message).toMatch(explanation);
});
