import type { Program } from '../program';
import { audioLibraries } from './audio-libraries';
import { ffmpeg } from './ffmpeg';
import { generators } from './generators';
import { insightFace } from './insightface';
import { minerU } from './mineru';
import { nunchaku } from './nunchaku';
import { speech } from './speech';
import { webUis } from './web-uis';

export const media: Program[] = [
  nunchaku,
  ffmpeg,
  insightFace,
  minerU,
  ...audioLibraries,
  ...webUis,
  ...generators,
  ...speech,
];
