import type { Program } from '../program';
import { detection } from './detection';
import { meshes } from './meshes';
import { native } from './native';
import { pointClouds } from './point-clouds';
import { projectOps } from './project-ops';
import { splatting } from './splatting';

export const vision: Program[] = [
  ...splatting,
  ...meshes,
  ...pointClouds,
  ...detection,
  ...native,
  ...projectOps,
];
