import { change, command, look } from '../model/remedy';
import { defineMessages } from '../text';

export const tuneMessages = defineMessages({
  title: {
    en: 'Turn on: {names}',
    zh: '开启：{names}',
  },
  titleOff: {
    en: 'Take back the performance settings',
    zh: '撤销性能调整',
  },
  powerPlan: { en: 'High performance power plan', zh: '高性能电源计划' },
  powerPlanAbout: {
    en: 'Keeps the processor and the PCIe link from saving power. A laptop runs warmer, and not as long.',
    zh: '阻止处理器和 PCIe 链路进入节能状态。笔记本会更热，续航也会缩短。',
  },
  setPowerPlan: {
    en: 'Make High performance the active power plan',
    zh: '将当前电源计划设为“高性能”',
  },
  noSuchPowerPlan: {
    en: 'Windows did not switch to that power plan. Many laptops offer only Balanced; there, set Settings › System › Power › Power mode to Best performance. Windows said: “{output}”',
    zh: 'Windows 未能切换到该电源计划。许多笔记本只提供“平衡”计划，这时请在“设置 › 系统 › 电源 › 电源模式”中选择“最佳性能”。Windows 的提示是：“{output}”',
  },
  powerPlanUnread: {
    en: 'powercfg did not name the active power plan, so it was left as it is: {output}',
    zh: 'powercfg 没有给出当前的电源计划，因此未作改动：{output}',
  },
  tdrDelay: { en: 'Longer display time-out (TdrDelay)', zh: '延长显示超时（TdrDelay）' },
  tdrDelayAbout: {
    en: 'Lets a kernel run for {seconds} {seconds:second|seconds}, not 2, before Windows resets the GPU; a hung one freezes the screen that long. Microsoft says that TdrDelay is for testing and debugging only, so use it only if you get launch time-outs.',
    zh: '核函数运行超过 {seconds} 秒（默认 2 秒），Windows 才会重置 GPU；核函数卡死时，画面也会卡住同样长的时间。微软指出 TdrDelay 仅供测试和调试使用，请只在遇到核函数超时报错时开启。',
  },
  setTdrDelay: {
    en: 'Set TdrDelay to {seconds} {seconds:second|seconds}',
    zh: '将 TdrDelay 设为 {seconds} 秒',
  },
  tdrKept: {
    en: 'TdrDelay is {seconds} {seconds:second|seconds} already, and stays so.',
    zh: 'TdrDelay 已经是 {seconds} 秒，保持不变。',
  },
  restartForTdr: {
    en: 'Restart Windows for TdrDelay to take effect.',
    zh: '重启 Windows 后 TdrDelay 才会生效。',
  },
  persistence: { en: 'Persistence mode', zh: '持久模式' },
  persistenceAbout: {
    en: 'Keeps the driver ready between programs, so that each starts sooner. An idle GPU draws more power.',
    zh: '让驱动在没有程序运行时也保持就绪，从而加快程序启动。GPU 空闲时的功耗会升高。',
  },
  persist: { en: 'Switch persistence mode on for {name}', zh: '为 {name} 开启持久模式' },
  persistAtBoot: {
    en: 'Create {path}, to switch it on at each start',
    zh: '创建 {path}，以便每次开机时自动开启',
  },
  needsDriver: {
    en: 'Persistence mode needs a working NVIDIA driver.',
    zh: '持久模式需要正常工作的 NVIDIA 驱动。',
    remedies: [change({ kind: 'driver' })],
  },
  needsGpu: {
    en: 'No NVIDIA GPU was found, so there is nothing to set.',
    zh: '未发现 NVIDIA GPU，因此无需设置。',
  },
  unsupported: {
    en: 'This GPU does not offer it.',
    zh: '这块 GPU 不支持此项。',
  },
  persistenceRefused: {
    en: 'The driver did not change persistence mode. CUDA works either way. The driver said: “{output}”',
    zh: '驱动没有更改持久模式，但这不影响使用 CUDA。驱动的提示是：“{output}”',
  },
  unavailable: {
    en: 'This system has no such setting: {title}. Choose one of those that it has.',
    zh: '这个系统没有“{title}”这项设置。请从可用的设置中选择。',
    remedies: [look('tune')],
  },
  restore: { en: 'Put back as it was: {title}', zh: '恢复原样：{title}' },
  controlPanel: {
    en: 'In NVIDIA Control Panel, open Manage 3D settings › Global Settings, set Power management mode to “Prefer maximum performance”, and press Apply. This is optional, and “Normal” takes it back.',
    zh: '在 NVIDIA 控制面板中打开“管理 3D 设置 › 全局设置”，将“电源管理模式”设为“最高性能优先”，然后点击“应用”。此项可选，改回“正常”即可恢复。',
  },
  tuneInWindows: {
    en: 'Under WSL the GPU belongs to Windows: tune it with GPUwright there.',
    zh: '在 WSL 中，GPU 由 Windows 管理：请在 Windows 中用 GPUwright 调整。',
    remedies: [command('tune')],
  },
  command: {
    en: 'List the optional tuning, or apply it; all of it can be taken back',
    zh: '列出或应用可选的性能调整项；全部都可以撤销',
  },
  offOption: {
    en: 'take back the named tweaks, or all of them',
    zh: '撤销指定的性能调整项；未指定则全部撤销',
  },
  onWindows: { en: 'Windows: {title}', zh: 'Windows：{title}' },
  onLinux: { en: 'Linux: {title}', zh: 'Linux：{title}' },
  on: { en: 'on', zh: '已开启' },
  off: { en: 'off', zh: '未开启' },
  howTo: {
    en: 'Name an option to apply it, and add --off to take it back. We promise no speed-up: measure your own program.',
    zh: '加上对应选项即可应用，再加 --off 则撤销。我们不承诺任何提速，请以你自己程序的实测为准。',
  },
});
