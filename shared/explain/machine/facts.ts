import { formatGpuMemory } from '../../gpu-memory';
import { explainMessages as messages } from '../../messages/explain';
import type { Gpu, Snapshot, Toolkit } from '../../model/snapshot';
import { listOf, sentences, type Text } from '../../text';
import type { Topic } from '../cause';

function describeGpu({ name, computeCapability: capability, memoryBytes }: Gpu): Text | string {
  const facts = [
    ...(capability ? [messages.capability({ capability })] : []),
    ...(memoryBytes ? [formatGpuMemory(memoryBytes)] : []),
  ];
  return facts.length > 0 ? messages.gpu({ name, facts: listOf(facts) }) : name;
}

function describeToolkit({ version, prefix, cudnn, isActive }: Toolkit): Text {
  const facts = [
    prefix,
    ...(cudnn ? [`cuDNN ${cudnn}`] : []),
    ...(isActive ? [messages.inUse()] : []),
  ];
  return messages.toolkit({ version, facts: listOf(facts) });
}

function toolkitFacts({ toolkits }: Snapshot): Text {
  if (toolkits.length === 0) return messages.noToolkit();
  return messages.toolkitsAre({ toolkits: listOf(toolkits.map(describeToolkit)) });
}

export const factsAbout: Record<Topic, (snapshot: Snapshot) => Text> = {
  toolkit: toolkitFacts,
  driver: ({ driver: { version, cuda } }) =>
    version && cuda ? messages.driverIs({ version, cuda }) : messages.noDriver(),
  gpu: ({ gpus }) =>
    gpus.length > 0 ? messages.gpusAre({ gpus: listOf(gpus.map(describeGpu)) }) : messages.noGpu(),
  compiler(snapshot) {
    const names = snapshot.compilers.map(({ kind, version }) => `${kind.toUpperCase()} ${version}`);
    const compilers =
      names.length > 0
        ? messages.compilersAre({ compilers: listOf(names) })
        : messages.noCompiler();
    return sentences(compilers, toolkitFacts(snapshot));
  },
};
