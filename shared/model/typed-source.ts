/** The settings that name where something is downloaded from. */
export const sourceKinds = ['source', 'packageIndex', 'frameworkIndex'] as const;
export type SourceKind = (typeof sourceKinds)[number];
