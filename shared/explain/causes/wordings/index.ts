import type { Wording } from '../../cause';
import { buildWordings } from './builds';
import { containerWordings } from './containers';
import { driverStartWordings } from './driver-start';
import { halfToldWordings } from './half-told';
import { installWordings } from './installs';
import { otherProgramWordings } from './other-programs';
import { pytorchWordings } from './pytorch';
import { releaseWordings } from './releases';
import { torchImportWordings } from './torch-import';
import { typedCommandWordings } from './typed-commands';

export const wordings: readonly Wording[] = [
  ...buildWordings,
  ...containerWordings,
  ...driverStartWordings,
  ...halfToldWordings,
  ...installWordings,
  ...otherProgramWordings,
  ...pytorchWordings,
  ...releaseWordings,
  ...torchImportWordings,
  ...typedCommandWordings,
];
